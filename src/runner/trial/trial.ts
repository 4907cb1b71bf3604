import { sleep } from '../../core/deadline.ts';
import { requestLog } from '../../core/http/log.ts';
import { throughEscapes } from '../../core/secrets/mask.ts';
import { maskOfValues, redactCut } from '../../core/secrets/secrets.ts';
import { LocatorMemory } from '../../drivers/browser/heal/memory.ts';
import type { BrowserSession } from '../../drivers/browser/session.ts';
import type { TrialRecord } from '../../results/record.ts';
import { addUsage } from '../../results/tally.ts';
import type { Suite } from '../../suite/load.ts';
import { locatorFileOf } from '../../suite/recorded/locators.ts';
import { concealed } from '../conceal.ts';
import type { LocatorRecorder } from '../locator-recorder.ts';
import type { Job } from '../pool.ts';
import { recordOf } from '../record.ts';
import { Attempt, type RunContext } from './attempt.ts';
import { screenshotOf } from './screenshot.ts';
import { closeBrowser, declaresSecrets } from './traces.ts';

const RETRY_PAUSE_MS = 250;
/** A shorter cookie, such as an order's number, gives no access, and a failure may be about it. */
const SHORTEST_SESSION = 12;

/** What the run knows of elements, and where it keeps what it learns. */
export interface Locators {
  recorded: Suite['locators'];
  recorder: LocatorRecorder | undefined;
}

/** Runs a trial, again where it errors. Undefined where the run was stopped first. */
export async function runTrial(
  job: Job,
  run: RunContext,
  locators: Locators,
): Promise<TrialRecord | undefined> {
  const { place, settings } = job.variant;
  let earlier: TrialRecord | undefined;
  for (let attempts = 1; !run.stop.aborted; attempts++) {
    const attempt: Attempt = new Attempt(
      job,
      run,
      memoryFor(job, locators, () => attempt.browser),
    );
    const { findings } = attempt;
    await attempt.live();
    // The browser's context goes with the browser, at the end of the run.
    if (run.stop.aborted || attempt.isDropped) break;
    const outage = await run.resources.outage(findings.failures.length > 0);
    // A `url` agent may itself be one of the servers, and its crash is its own failure.
    if (outage && !findings.has('agent')) findings.blameOutage(place.at('name'), outage);
    const record = recordOf(attempt, attempts);
    // An attempt that errored was still paid for.
    for (const side of ['usage', 'judgeUsage'] as const)
      record[side] = addUsage(earlier?.[side], record[side]) ?? undefined;
    earlier = record;
    if (record.outcome === 'passed') locators.recorder?.add(attempt);
    // Running it again would repeat what it did to a real system.
    const mayRetry = findings.retry && attempt.tools.realWrites.count === 0;
    if (record.outcome !== 'errored' || !mayRetry || attempts > settings.errorRetries)
      return finish(attempt, record, run);
    await attempt.browser.close();
    await sleep(RETRY_PAUSE_MS * attempts, run.stop).catch(() => {});
  }
  return undefined;
}

/** Only at its end does a trial know all that it has to hide. */
async function finish(attempt: Attempt, record: TrialRecord, run: RunContext): Promise<TrialRecord> {
  const { browser } = attempt;
  const masks = attempt.masks.map(throughEscapes);
  const tokens = requestLog(browser).flatMap(({ credentials }) => credentials);
  const credentials = new Set(tokens);
  // The page may show what a guardrail detected.
  if (masks.length > 0) browser.withholdPictures();
  const kept = await closeBrowser(browser, record, run, { masks, credentials });
  const sessions = [...credentials].filter(({ length }) => length >= SHORTEST_SESSION);
  return {
    ...concealed({ ...record, ...kept }, [redactCut, maskOfValues([...tokens, ...sessions]), ...masks]),
    screenshot: screenshotOf(attempt, record),
  };
}

function memoryFor(
  { variant }: Job,
  { recorded, recorder }: Locators,
  browser: () => BrowserSession,
): LocatorMemory {
  const { place, settings } = variant;
  const known = settings.browser.heal === false ? undefined : recorded.get(locatorFileOf(place.source.file));
  return new LocatorMemory({
    recorded: known ?? new Map(),
    isRecording: recorder !== undefined,
    // A password that is typed, or a stored session, becomes a secret only as the trial runs.
    usesSecrets: () => declaresSecrets(variant) || browser().showsSecret,
  });
}
