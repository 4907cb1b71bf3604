import { download, watchDownloads } from '../../steps/runbook/download.ts';
import type { Step } from '../model.ts';

/**
 * Adds a step, and ties a DOWNLOAD that starts nothing itself to the action before it, which must be
 * listened to. Opening a file's URL loads no page, so that LAUNCH becomes the DOWNLOAD's own `url`.
 */
export function addStep(steps: Step[], step: Step): void {
  const { declaration, fields, place, loop } = step;
  if (declaration !== download || fields.target || fields.url) {
    steps.push(step);
    return;
  }
  const at = steps.findLastIndex(
    (other) =>
      other.loop === loop &&
      !other.continues &&
      other.declaration.phase === 'act' &&
      other.declaration.name !== 'SETTLE',
  );
  const trigger = steps[at];
  if (!trigger) place.problem('nothing starts this download', 'give it a selector, or put it after a click');
  else if (trigger.declaration.name === 'LAUNCH') {
    steps[at] = { ...step, fields: { ...fields, url: trigger.fields.target ?? null }, templated: true };
    // What waited for a page has none to wait for.
    steps.push(...steps.splice(at + 1).filter((other) => other.declaration.name !== 'SETTLE'));
  } else {
    if (trigger.declaration !== download)
      steps.splice(at, 0, { ...step, declaration: watchDownloads, fields: {} });
    steps.push(step);
  }
}
