import { asText, isObject, type Json, type JsonObject } from '../../core/json.ts';
import { anyText, anyValue, choice, fields, flag, optional, text } from '../../core/schema/fields.ts';
import { registerSecret } from '../../core/secrets/secrets.ts';
import { check } from '../../core/source/check.ts';
import type { Place, VariableRule } from '../../core/source/place.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import type { Variant } from '../model.ts';

const SOURCES = ['fixed', 'static', 'env', 'expression', 'prompt', 'context', 'data'] as const;

export const VariableFields = fields({
  name: optional(text('Its name, where variables are a list.')),
  source: optional(choice(SOURCES, 'Where its value comes from.')),
  value: optional(anyValue('Its value, or its default.')),
  expression: optional(text('A template.')),
  envKey: optional(text("The environment variable. Default: the variable's name.")),
  required: optional(flag('Default: true.')),
  sensitive: optional(flag('It is masked as a secret.')),
  description: optional(anyText('For readers.', { deferred: true })),
});

interface Variables {
  /** As a case declares them. */
  values: JsonObject;
  rules: VariableRule[];
}

export async function readVariables(all: Place): Promise<Variables> {
  const values = new Map<string, Json>();
  const rules: VariableRule[] = [];
  const isList = Array.isArray(all.value);
  if (all.value && typeof all.value !== 'object')
    all.problem('variables must be a mapping', 'write NAME: { source: …, value: … }');
  for (const [key, written] of Object.entries(typeof all.value === 'object' ? (all.value ?? {}) : {})) {
    const place = all.at(isList ? Number(key) : key);
    if (!isList && !(isObject(written) && Object.keys(written).some(isRuleKey))) {
      values.set(key, written);
      continue;
    }
    // Before it is checked, since a diagnostic shows its source line.
    const typed = place.typed(['value']) ?? place.at('value').value;
    if (/^true$/i.test(String(place.at('sensitive').value)) && typed && !hasPlaceholder(typed))
      registerSecret(asText(typed), isList ? undefined : key);
    const variable = await check(place, VariableFields);
    const name = isList
      ? variable && (variable.name ?? place.problem('missing key name', 'add "name:"'))
      : key;
    if (!variable || !name) continue;
    const { source, expression, required = true, sensitive = false } = variable;
    const envKey = source === 'env' ? (variable.envKey ?? name) : source ? undefined : variable.envKey;
    const value = expression ?? variable.value ?? undefined;
    const lacking =
      source === 'expression' ? source : source === 'fixed' || source === 'static' ? 'value' : '';
    if (lacking && value === undefined)
      place.problem(`missing key ${lacking}, which source ${source} needs`, `add "${lacking}:"`);
    if (variable.envKey && !envKey)
      place.at('envKey').problem('envKey needs source: env', 'remove one of them');
    if (value !== undefined) values.set(name, value);
    else if (envKey && sensitive && required) values.set(name, `\${SECRET:${envKey}}`);
    if (envKey && sensitive) registerSecret(process.env[envKey] ?? '', envKey);
    rules.push({ name, envKey, required, sensitive, place });
  }
  return { values: Object.fromEntries(values), rules };
}

/** The required variables that it has no value for. */
export function lackingVariables({ place, values, declared }: Variant): VariableRule[] {
  return (place.source.runbook?.rules ?? []).filter(
    ({ name, envKey, required }) =>
      required && !values.has(name) && !declared.has(name) && !(envKey && process.env[envKey]),
  );
}

/** Refuses each such variable once. */
export function checkRequired(variants: Variant[]): void {
  for (const { name, envKey, place } of new Set(variants.flatMap(lackingVariables))) {
    const fix = envKey ? `set the environment variable ${envKey}` : `pass --var ${name}=…`;
    place.problem(`the variable ${name} is required and has no value`, `${fix}, or add required: false`);
  }
}

function isRuleKey(key: string): boolean {
  return key !== 'name' && Object.hasOwn(VariableFields.properties, key);
}
