// Variants without the steps that could change a real system.

import { rootName } from '../../core/template/syntax.ts';
import { toolError } from '../../drivers/gateway/faults.ts';
import type { Route } from '../../drivers/gateway/toolbox.ts';
import { BROWSER_TOOLS } from '../../steps/agent/browser-tools.ts';
import type { StepDeclaration } from '../../steps/define.ts';
import { isAction, needsOf, type Step, type Variant } from '../../suite/model.ts';
import { referencesOf, variablesOf } from '../../suite/references.ts';

const refuseCall: Route = async () => toolError('NOT_SENT', 501, 'passk doctor does not send this call on.');

/** Such a step may set a variable that a mock reads. */
export function actsBeyondConversation({ steps }: Variant): boolean {
  return steps.some((step) => isAction(step) && !step.declaration.converses);
}

/** For the real agent: the messages and mocks alone. Calls that would go to an endpoint or the page are refused. */
export function conversationOf(variant: Variant): Variant {
  const inBrowser = variant.settings.browser.agentTools ? BROWSER_TOOLS : [];
  const guarded = (declaration: StepDeclaration): StepDeclaration => ({
    ...declaration,
    act(fields, trial, site) {
      for (const { name } of inBrowser) trial.tools.addRoute(name, refuseCall);
      if (declaration.servesTool !== 'real') return declaration.act?.(fields, trial, site);
      trial.tools.addRoute(String(fields.tool), refuseCall);
    },
  });
  const steps = variant.steps
    .filter(({ declaration }) => declaration.converses)
    .map((step) => ({ ...step, loop: undefined, declaration: guarded(step.declaration) }));
  const tools = [
    ...inBrowser.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
    ...variant.tools,
  ];
  return { ...variant, steps, tools, fault: undefined, needs: new Set(['agent']) };
}

/** For the idle agent, where the whole case cannot be run: a message, and the checks that need no other step. */
export function selfContainedPartOf(variant: Variant): Variant {
  const variables = new Map(variablesOf(variant.place, Object.fromEntries(variant.declared)));
  const isKnown = (name: string): boolean =>
    name === 'trial' || variables.has(name) || variant.values.has(name);
  const isOfAgent = (step: Step): boolean =>
    needsOf(step).some((need) => need === 'agent' || need === 'turn' || need === 'world');
  const steps = variant.steps
    .filter((step) => !step.loop && isOfAgent(step))
    .map((step) =>
      step.declaration.phase === 'act' ? { ...step, fields: { ...step.fields, message: 'Hello' } } : step,
    )
    .filter((step) => [...referencesOf([step], variables).names].map(rootName).every(isKnown));
  return { ...variant, steps, needs: new Set([...variant.needs].filter((need) => need !== 'browser')) };
}
