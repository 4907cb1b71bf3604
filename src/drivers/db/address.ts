import { unescape as percentDecoded } from 'node:querystring';
import { registerSecret } from '../../core/secrets/secrets.ts';
import type { Scope } from '../../core/template/scope.ts';

export const ENGINES = ['postgres', 'mysql', 'sqlite'] as const;
export type Engine = (typeof ENGINES)[number];

const SCHEMES: Record<Engine, RegExp> = {
  postgres: /^postgres(ql)?:\/\//i,
  mysql: /^(mysql|mariadb):\/\//i,
  sqlite: /^sqlite:./i,
};
const WITH_USER = /^([a-z]+:\/\/)(.*)(@.*)$/is;

export function engineOf(url: string): Engine | undefined {
  return ENGINES.find((engine) => SCHEMES[engine].test(url));
}

/** A value before the `@` is percent-encoded, so any password fits. The password is masked from here on. */
export function renderAddress(template: string, scope: Scope): string {
  const [, scheme = '', user = '', rest = template] = WITH_USER.exec(template) ?? [];
  const url = `${scheme}${scope.text(user, (value) => encodeURIComponent(value))}${scope.text(rest)}`.trim();
  for (const pattern of [/^[a-z]+:\/\/[^:/]*:(.*)@/is, /[?&]password=([^&]*)/i]) {
    const password = pattern.exec(url)?.[1] ?? '';
    registerSecret(password);
    registerSecret(percentDecoded(password));
  }
  return url;
}
