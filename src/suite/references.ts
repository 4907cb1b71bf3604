import { type Json, stringsIn } from '../core/json.ts';
import type { Place } from '../core/source/place.ts';
import { parseTemplate, rootName } from '../core/template/syntax.ts';
import type { Config, Step, Written } from './model.ts';

export interface References {
  /** Each name whole, and the variable that it starts with. */
  names: Set<string>;
  /** Each secret, with the first place that reads it. */
  secrets: Map<string, Place>;
  /** What stands between double braces and is no template, with where. */
  braced: Map<string, Place>;
}

/** The names and secrets that some fields use, directly or through the variables that they use. */
export function referencesOf(
  roots: Written<unknown>[],
  variables: ReadonlyMap<string, Written<Json>>,
): References {
  const found: References = { names: new Set(), secrets: new Map(), braced: new Map() };
  const queue = [...roots];
  for (const { fields, place } of queue) {
    for (const [text, keys] of stringsIn(fields as Json)) {
      for (const placeholder of parseTemplate(text)) {
        if (typeof placeholder === 'string') {
          for (const [, inner = ''] of placeholder.matchAll(/\{\{([^{}|]{1,200})(?:\|[\w ]{1,40})?\}\}/g))
            found.braced.set(inner, place.at(...keys));
          continue;
        }
        if (placeholder.kind === 'secret' && !found.secrets.has(placeholder.key))
          found.secrets.set(placeholder.key, place.at(...keys));
        if (placeholder.kind !== 'name') continue;
        for (const name of [placeholder.name, rootName(placeholder.name)]) {
          const variable = variables.get(name);
          if (variable && !found.names.has(name)) queue.push(variable);
          found.names.add(name);
        }
      }
    }
  }
  return found;
}

/** Those of a case's steps and `others`, through the variables that no flag overrides. */
export function referencesOfSteps(
  steps: Step[],
  others: Written<unknown>[],
  own: Written<Record<string, Json> | undefined>,
  config: Config,
  overridden: Record<string, string>,
): References {
  const variables = new Map([
    ...variablesOf(config.place, config.fields.variables),
    ...variablesOf(own.place, own.fields),
  ]);
  for (const name of Object.keys(overridden)) variables.delete(name);
  const found = referencesOf([...steps, ...others], variables);
  for (const step of steps)
    for (const key of step.declaration.secrets?.(step.fields) ?? []) found.secrets.set(key, step.place);
  return found;
}

/** The variables that a config or a case declares. */
export function variablesOf(
  holder: Place | undefined,
  variables: Record<string, Json> = {},
): [string, Written<Json>][] {
  return holder
    ? Object.entries(variables).map(([name, fields]) => [
        name,
        { fields, place: holder.at('variables', name) },
      ])
    : [];
}
