// The addresses that a variant reaches, as far as they are known before it runs.
import { stringsIn } from '../../core/json.ts';
import { Scope } from '../../core/template/scope.ts';
import { PLACEHOLDER } from '../../core/template/syntax.ts';
import type { Variant } from '../model.ts';

const ADDRESS_KEYS = new Set<unknown>(['url', 'target']);

/** One spelling for each address. A name that only a trial defines is left as it is written. */
export function addressOf(template: string, scope: Scope): URL | undefined {
  const text = template.replace(PLACEHOLDER, (placeholder) => {
    try {
      return scope.text(placeholder);
    } catch {
      return placeholder;
    }
  });
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return undefined;
  const url = new URL(text);
  if (['localhost', '[::1]', '0.0.0.0'].includes(url.hostname)) url.hostname = '127.0.0.1';
  return url;
}

/** The apps that its steps open or call. A tool's route counts only where it leads to one of `servers`. */
export function appsOf(
  { steps, settings, needs, values, declared }: Variant,
  servers: Set<string>,
): string[] {
  const scope = new Scope(values, declared);
  const home = settings.baseUrl ? addressOf(settings.baseUrl, scope) : undefined;
  const apps = steps.flatMap(({ declaration, fields }) => {
    const named = [...stringsIn(fields)].flatMap(([text, keys]) =>
      keys.length === 1 && ADDRESS_KEYS.has(keys[0]) ? (addressOf(text, scope)?.origin ?? []) : [],
    );
    const isRelative = named.length === 0 && 'url' in fields;
    const usesHome = isRelative || declaration.needs?.(fields).includes('baseUrl');
    return [...named, ...(usesHome && home ? [home.href] : [])].filter(
      (address) => !('tool' in fields) || servers.has(new URL(address).origin),
    );
  });
  return apps.length === 0 && needs.has('browser') && home ? [home.href] : apps;
}
