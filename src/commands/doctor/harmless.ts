// Cases with whatever could change a real system taken out.

import { rootName } from '../../core/template/syntax.ts';
import { toolError } from '../../drivers/gateway/faults.ts';
import type { Route } from '../../drivers/gateway/toolbox.ts';
import { BROWSER_TOOLS } from '../../steps/agent/browser-tools.ts';
import type { StepDeclaration } from '../../steps/define.ts';
import type { Step, Variant } from '../../suite/model.ts';
import { referencesOf, variablesOf } from '../../suite/references.ts';

const CONVERSATION = new Set([
  'SEND_USER_MESSAGE',
  'RESET_SESSION',
  'MOCK_TOOL_RESPONSE',
  'PASSTHROUGH_TOOL',
]);
/** An acting step that is not listed, a new one included, is taken to have effects. */
const LOOKING = new Set([
  ...[
    'DB_QUERY',
    'LAUNCH',
    'WAIT_FOR_ELEMENT',
    'WAIT_FOR_LOAD_STATE',
    'STORE_VARIABLE',
    'A11Y_SCAN',
    'SETTLE',
  ],
  ...['SWITCH_FRAME', 'SET_WINDOW_SIZE', 'LOOP', 'MEMORY_APPEND', 'MEMORY_AGGREGATE'],
]);

const heldBack: Route = async () => toolError('NOT_SENT', 501, 'passk doctor does not send this call on.');

export function hasEffects({ declaration: { name, phase }, fields }: Step): boolean {
  if (name !== 'API_REQUEST') return phase === 'act' && !CONVERSATION.has(name) && !LOOKING.has(name);
  return !['GET', 'HEAD'].includes(String(fields.method ?? (fields.body === undefined ? 'GET' : 'POST')));
}

/** Such a step may set a variable that a mock reads. */
export function actsBeyondConversation({ steps }: Variant): boolean {
  return steps.some(({ declaration: { name, phase } }) => phase === 'act' && !CONVERSATION.has(name));
}

/** For the real agent: the messages and mocks alone. Calls that would go to an endpoint or the page are refused. */
export function conversationOf(variant: Variant): Variant {
  const inBrowser = variant.settings.browser.agentTools ? BROWSER_TOOLS : [];
  const guarded = (declaration: StepDeclaration): StepDeclaration => ({
    ...declaration,
    run(fields, trial, site) {
      for (const { name } of inBrowser) trial.tools.addRoute(name, heldBack);
      if (declaration.name !== 'PASSTHROUGH_TOOL') return declaration.run(fields, trial, site);
      trial.tools.addRoute(String(fields.tool), heldBack);
    },
  });
  const steps = variant.steps
    .filter(({ declaration }) => CONVERSATION.has(declaration.name))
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
  const isOfAgent = ({ declaration, fields }: Step): boolean => {
    const needs = declaration.needs?.(fields) ?? [];
    return needs.includes('agent') || needs.includes('turn') || declaration.name === 'ASSERT_WORLD_STATE';
  };
  const steps = variant.steps
    .filter((step) => !step.loop && isOfAgent(step))
    .map((step) =>
      step.declaration.phase === 'act' ? { ...step, fields: { ...step.fields, message: 'Hello' } } : step,
    )
    .filter((step) => [...referencesOf([step], variables).names].map(rootName).every(isKnown));
  return { ...variant, steps, needs: new Set([...variant.needs].filter((need) => need !== 'browser')) };
}
