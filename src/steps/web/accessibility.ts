import { choice, fields, list, optional, text } from '../../core/schema/fields.ts';
import { code, count } from '../../core/wording.ts';
import { brokenPage } from '../../drivers/browser/page/broken-page.ts';
import { locate } from '../../drivers/browser/selectors/locate.ts';
import { until, withPageTimeout } from '../../drivers/browser/wait.ts';
import type { AccessibilityFinding } from '../../transcript/events.ts';
import { defineStep } from '../define.ts';
import type { TrialView } from '../view.ts';
import { browserAction, limitsOf, timeoutField } from './fields.ts';
import { Selector, targetFor } from './target.ts';

const IMPACTS = ['minor', 'moderate', 'serious', 'critical'] as const;
const Impact = choice(
  IMPACTS,
  'Fails on a finding of this impact or worse. Default: findings are only reported.',
);
/** A scan of a large page takes longer than most steps may. */
const SCAN_MS = 60_000;

export const a11yScan = defineStep({
  name: 'A11Y_SCAN',
  summary: 'Reports what axe-core finds against WCAG A and AA, and can fail on it.',
  ...browserAction,
  writes: () => false,
  fields: fields(
    {
      target: optional(Selector),
      failOn: optional(Impact),
      value: optional(Impact),
      ignoreRules: optional(
        list(text('The id of an axe-core rule.'), 'Rules to leave out, such as color-contrast.'),
      ),
      ...timeoutField,
    },
    { atMostOneOf: ['failOn', 'value'] },
  ),
  asserts: ({ failOn, value }) => (failOn ?? value) !== undefined,
  actsOn: ({ target }) => target,
  async act(step, trial, site) {
    const { failOn = step.value } = step;
    const { scan } = await import('../../drivers/browser/page/accessibility.ts');
    const found = await trial.browser.use('the accessibility scan', limitsOf(step, trial), async (view) => {
      if (failOn)
        await until(view, async () => {
          const failure = await brokenPage(view);
          return failure ? { failure } : { found: true };
        });
      const within =
        step.target === undefined ? undefined : await locate(view, targetFor(step.target, trial, site));
      return withPageTimeout(
        { timeoutMs: step.timeoutMs ?? Math.max(view.timeoutMs, SCAN_MS) },
        scan(view.frame, within),
      );
    });
    // With no `failOn` the page was not shown to work, so a regrade that adds one has no evidence.
    trial.transcript.add('accessibility', { data: found, private: !failOn });
  },
  *check({ value, failOn = value, ignoreRules }, trial) {
    if (!failOn) return;
    for (const { rule, wcag, impact, help, elements, total } of findingsOf(trial, ignoreRules)) {
      if (!IMPACTS.slice(IMPACTS.indexOf(failOn)).some((failing) => failing === impact)) continue;
      const message = `${code(rule)} (WCAG ${wcag.join(', ')}, ${impact}) is broken by ${count(total, 'element')}: ${help}`;
      yield { message, like: `accessibility ${rule}`, evidence: elements.join('\n') };
    }
  },
  report: ({ ignoreRules }, trial) => ({ accessibility: findingsOf(trial, ignoreRules) }),
});

function findingsOf(trial: TrialView, ignoreRules: string[] = []): AccessibilityFinding[] {
  return (trial.observed('accessibility') ?? []).filter(({ rule }) => !ignoreRules.includes(rule));
}
