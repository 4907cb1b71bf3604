import { StepFailure } from '../../core/errors.ts';
import { absoluteUrl, isRelative, renderUrl, SCHEME, WEB } from '../../core/http/url.ts';
import { fields, integer, optional, text } from '../../core/schema/fields.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { code } from '../../core/wording.ts';
import type { TrialContext } from '../context.ts';
import { defineStep } from '../define.ts';
import { limitsOf, timeoutField } from './fields.ts';

const OPENABLE = /^(https?:\/\/|file:|data:)/i;

/** Only the case's own text can ask for a `file:` or `data:` page. */
export function pageUrl(template: string, { scope, settings: { baseUrl } }: TrialContext): string {
  const url = renderUrl(template, scope, { baseUrl, emptyEnd: true });
  if (SCHEME.test(url) ? !(WEB.test(url) || OPENABLE.test(template.trim())) : url === '')
    throw new StepFailure(`${code(url)} is not an HTTP URL`);
  return absoluteUrl(url, baseUrl);
}

export const launch = defineStep({
  name: 'LAUNCH',
  summary: 'Opens a URL in the browser, and waits for the page to load.',
  phase: 'act',
  writes: () => false,
  fields: fields({
    target: text('The URL, which may be relative to baseUrl.', { deferred: true }),
    expectStatus: optional(integer('The HTTP status of the page. Default: any under 400.', 100, 599)),
    ...timeoutField,
  }),
  needs: ({ target }) => (isRelative(target) ? ['browser', 'baseUrl'] : ['browser']),
  validate({ target }, load) {
    const url = target.trim();
    if (SCHEME.test(url) && !(OPENABLE.test(url) && (hasPlaceholder(url) || URL.canParse(url))))
      load.problem(`${url} is not an HTTP URL`, ['target'], 'start it with http://, https:// or /');
  },
  act: (step, trial) =>
    trial.browser.open(pageUrl(step.target, trial), limitsOf(step, trial), step.expectStatus),
});
