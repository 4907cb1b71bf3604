import { MEBIBYTE } from '../../core/http/body.ts';
import type { TrialRecord } from '../../results/record.ts';
import type { Variant } from '../../suite/model.ts';
import type { Attempt } from './attempt.ts';

/** Each stands in trials.jsonl, which a suite that fails throughout would otherwise swell. */
const SCREENSHOTS_PER_VARIANT = 3;
let charactersLeft = 8 * MEBIBYTE;
const screenshotsTaken = new WeakMap<Variant, number>();

/** For the report, once the browser is closed. */
export function screenshotOf({ browser, variant }: Attempt, { outcome }: TrialRecord): string | undefined {
  const picture = browser.trace?.lastPicture;
  const taken = screenshotsTaken.get(variant) ?? 0;
  if (!picture || outcome !== 'failed' || taken >= SCREENSHOTS_PER_VARIANT) return undefined;
  const screenshot = picture.toString('base64');
  if (screenshot.length > charactersLeft) return undefined;
  charactersLeft -= screenshot.length;
  screenshotsTaken.set(variant, taken + 1);
  return screenshot;
}
