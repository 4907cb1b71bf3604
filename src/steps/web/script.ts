import { messageOf, StepFailure } from '../../core/errors.ts';
import type { Json } from '../../core/json.ts';
import { fields, optional, text } from '../../core/schema/fields.ts';
import { type Placeholder, parseTemplate } from '../../core/template/syntax.ts';
import { code } from '../../core/wording.ts';
import { compileScript, evaluate, type ScriptParts } from '../../drivers/browser/page/script.ts';
import type { TrialContext } from '../context.ts';
import { defineStep, type ValidationContext } from '../define.ts';
import { browserAction, checkVariableName, limitsOf, timeoutField, VariableName } from './fields.ts';

/** Rendered by `runScript`, which keeps a value from becoming code. */
const PageScript = text('JavaScript for the page: an expression or statements.', { deferred: true });

/** Scripts that act, and whose value happens to be false. */
const ACTS = /[^=!]=\s*false\W*$|\.(toggle|toggleAttribute|dispatchEvent|execCommand)\(/;

function partsOf(script: string): { parts: ScriptParts; templates: string[] } {
  const templates: string[] = [];
  const read = (part: Placeholder): string | number => {
    if (part.kind === 'literal') return part.text;
    if (part.kind === 'secret') return templates.push(`\${SECRET:${part.key}}`) - 1;
    return templates.push(`{{${part.name}${part.conversion ? ` | ${part.conversion}` : ''}}}`) - 1;
  };
  const parts = parseTemplate(script).map((part) => (typeof part === 'string' ? part : read(part)));
  return { parts, templates };
}

/** Reports a syntax error in the field named. */
export function checkScript(script: string, field: string, load: ValidationContext): void {
  try {
    compileScript(partsOf(script).parts);
  } catch (error) {
    load.problem(messageOf(error), [field], 'correct the script');
  }
}

/** Runs a script, given with its templates not filled in, in the current frame. Undefined where it gives no value. */
export function runScript(
  script: string,
  step: { timeoutMs?: number },
  trial: TrialContext,
): Promise<Json | undefined> {
  const { parts, templates } = partsOf(script);
  const values = templates.map((template) => trial.scope.render(template));
  const compiled = compileScript(parts);
  return trial.browser.use('the script', limitsOf(step, trial), async (view) => {
    await view.frame.waitForLoadState('domcontentloaded', { timeout: view.timeoutMs });
    return evaluate(view, compiled, values);
  });
}

export const executeScript = defineStep({
  name: 'EXECUTE_SCRIPT',
  summary: 'Runs JavaScript in the page, and can keep its value in a variable.',
  ...browserAction,
  fields: fields(
    {
      value: optional(PageScript),
      script: optional(PageScript),
      variable: optional(VariableName),
      ...timeoutField,
    },
    { exactlyOneOf: ['value', 'script'] },
  ),
  validate({ value, script, variable }, load) {
    checkScript(script ?? value ?? '', script ? 'script' : 'value', load);
    checkVariableName(variable, 'variable', load);
  },
  async act(step, trial) {
    const script = step.script ?? step.value ?? '';
    const result = await runScript(script, step, trial);
    if (result === false && step.variable === undefined && !ACTS.test(script))
      throw new StepFailure('the script gave `false`; if it is no check, keep its value in a `variable`');
    if (step.variable === undefined) return;
    if (result === undefined)
      throw new StepFailure(`the script gave no value for ${code(step.variable)}; end it with a return`);
    trial.scope.set(step.variable, result);
  },
});
