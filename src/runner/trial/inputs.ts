import type { VariableRule } from '../../core/source/place.ts';
import type { Scope } from '../../core/template/scope.ts';
import type { Variant } from '../../suite/model.ts';

/** Gives one of a runbook's variables its value: `--var` or the row, else the environment, else its default. */
export function supply({ name, envKey, sensitive }: VariableRule, variant: Variant, scope: Scope): void {
  const fromEnvironment = envKey && process.env[envKey];
  if (fromEnvironment && !variant.values.has(name)) scope.set(name, fromEnvironment);
  if (sensitive) scope.conceal(name);
  if (fromEnvironment || variant.values.has(name) || variant.declared.has(name)) return;
  // Only an optional one comes this far: a required one with no value is refused on loading.
  scope.set(name, '');
}
