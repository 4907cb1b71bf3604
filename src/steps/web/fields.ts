import { StepFailure } from '../../core/errors.ts';
import { asText, type Json, stringsIn } from '../../core/json.ts';
import { anyText, choice, milliseconds, optional, type Static, text } from '../../core/schema/fields.ts';
import { readSecret } from '../../core/secrets/secrets.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { code } from '../../core/wording.ts';
import type { Limits } from '../../drivers/browser/view.ts';
import type { TrialContext } from '../context.ts';
import type { Need, ValidationContext } from '../define.ts';

export const timeoutField = {
  timeoutMs: optional(milliseconds('The longest that this step waits. Default: stepTimeoutMs.')),
};

export const Value = anyText('The text, or with a valueSource the name of a variable or a secret.');
export const ValueSource = choice(
  ['LITERAL', 'VARIABLE', 'VAULT'],
  'VARIABLE reads the variable that `value` names, and VAULT the environment variable, as a secret. Default: LITERAL.',
);
export const sourceField = { valueSource: optional(ValueSource) };

export const VariableName = text('The name of the variable to set.');

interface Valued {
  value?: string | string[];
  valueSource?: Static<typeof ValueSource>;
}

/** Shared by the declarations of steps that act in the browser. */
export const browserAction = { phase: 'act', needs: (): Need[] => ['browser'] } as const;
/** The same, for a step with a `valueSource`. */
export const valued = { ...browserAction, secrets: vaultKeys, validate: checkValueSource };

export function limitsOf({ timeoutMs }: { timeoutMs?: number }, { settings, signal }: TrialContext): Limits {
  return { timeoutMs: timeoutMs ?? settings.stepTimeoutMs, signal };
}

export function givenValue(
  { value = '', valueSource }: Valued & { value?: string },
  trial: TrialContext,
): string {
  return asText(read(value, valueSource, trial));
}

/** For a step that takes several. A variable that holds a list gives its items. */
export function givenValues({ value = [], valueSource }: Valued, trial: TrialContext): string[] {
  const values = [value].flat().flatMap((entry): Json | Json[] => read(entry, valueSource, trial));
  if (values.length === 0 && value.length > 0)
    throw new StepFailure(`${code(String(value))} is an empty list`, { at: ['value'] });
  return values.map(asText);
}

function read(value: string, source: Valued['valueSource'], { scope }: TrialContext): Json {
  if (source === 'VARIABLE') return scope.render(`{{${value}}}`);
  return source === 'VAULT' ? readSecret(value) : value;
}

/** Whether the value is known while the case is loaded. */
export function isLiteral({ value, valueSource = 'LITERAL' }: Valued): boolean {
  return valueSource === 'LITERAL' && ![...stringsIn(value)].some(([entry]) => hasPlaceholder(entry));
}

export function vaultKeys({ value = [], valueSource }: Valued): string[] {
  return valueSource === 'VAULT' ? [value].flat().filter(isVariableName) : [];
}

/** Which secrets a trial uses must be known before it starts, since it is then traced without screenshots. */
export function checkValueSource({ value = '', valueSource }: Valued, load: ValidationContext): void {
  const names = [value].flat();
  if (hasPlaceholder(valueSource))
    load.problem('valueSource cannot be a template', ['valueSource'], 'write its value');
  if (valueSource === 'VAULT' && !names.every(isVariableName))
    load.problem(
      'with VAULT, value must name an environment variable',
      ['value'],
      'write a name such as SHOP_PASSWORD',
    );
  const isVariable = (name: string): boolean => !/[{}]/.test(name) && hasPlaceholder(`{{${name}}}`);
  if (valueSource === 'VARIABLE' && !names.every(isVariable))
    load.problem('with VARIABLE, value must name a variable', ['value'], 'write its name, without braces');
}

export function checkVariableName(name: string | undefined, field: string, load: ValidationContext): void {
  if (name !== undefined && !/^[\p{L}_][\p{L}\d_-]*$/u.test(name))
    load.problem(
      `${name} is not a name for a variable`,
      [field],
      'use letters, digits and _, without braces',
    );
}

function isVariableName(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name);
}
