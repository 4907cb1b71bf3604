import { sleep } from '../../core/deadline.ts';
import { fields, milliseconds, optional } from '../../core/schema/fields.ts';
import type { PageView } from '../../drivers/browser/view.ts';
import { until } from '../../drivers/browser/wait.ts';
import { defineStep } from '../define.ts';
import { limitsOf, timeoutField } from '../web/fields.ts';
import { actOn, Selector } from '../web/target.ts';

const QUIET_MS = 500;
/** A page with a clock or a poll never settles, and is not at fault for that. */
const SETTLE_MS = 3000;

export const wait = defineStep({
  name: 'SETTLE',
  summary: 'Waits for an element, for a time, or else until the page has loaded and stopped changing.',
  phase: 'act',
  writes: () => false,
  fields: fields(
    {
      target: optional(Selector),
      durationMs: optional(milliseconds('How long to pause.', 0)),
      ...timeoutField,
    },
    { atMostOneOf: ['target', 'durationMs'] },
  ),
  needs: ({ durationMs }) => (durationMs === undefined ? ['browser'] : []),
  act(step, trial, site) {
    const { target, durationMs } = step;
    if (durationMs !== undefined) return sleep(durationMs, trial.signal);
    if (target) return actOn({ ...step, target }, trial, site, 'the wait for', async () => {});
    return trial.browser.use('the wait for the page', limitsOf(step, trial), settle);
  },
});

async function settle(view: PageView): Promise<void> {
  await view.frame.waitForLoadState('load', { timeout: view.timeoutMs });
  const end = performance.now() + Math.min(SETTLE_MS, view.remainingMs());
  await view.frame.waitForLoadState('networkidle', { timeout: SETTLE_MS }).catch(() => {});
  const content = (): Promise<string> => until(view, async () => ({ found: await view.frame.content() }));
  for (let before = await content(); ; ) {
    await sleep(QUIET_MS, view.signal);
    const now = await content();
    if (now === before || performance.now() > end) return;
    before = now;
  }
}
