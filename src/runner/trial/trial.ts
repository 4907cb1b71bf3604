import { sleep } from '../../core/deadline.ts';
import { goldenCalls } from '../../core/match/golden-calls.ts';
import { type Mask, throughEscapes } from '../../core/secrets/mask.ts';
import { maskOfValues, withOwnSecrets } from '../../core/secrets/secrets.ts';
import { maskOfDisclosures } from '../../core/text/mask.ts';
import type { GradingOptions } from '../../grading/checks.ts';
import { findingOf, openFailures } from '../../grading/failures.ts';
import { gradeAttempt } from '../../grading/grade.ts';
import { tokensOf } from '../../results/cost.ts';
import { addUsage, type Usage } from '../../transcript/events.ts';
import { maskedAttempt } from '../../transcript/masking.ts';
import { type AttemptSummary, type TrialRecord, trialRecord } from '../../transcript/record.ts';
import type { Job } from '../pool.ts';
import { Attempt, type RunContext } from './attempt.ts';
import { signIn } from './sign-in.ts';
import { closeBrowser, savePictures } from './traces.ts';

const NO_MODEL_CALL =
  'No model call reached passk, though `modelApi` is set, so nothing is watched or replayed. Check that the agent reads its address from the environment.';
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 15_000;
/** A shorter cookie, such as an order's number, gives no access, and a failure may be about it. */
const SHORTEST_SESSION = 12;

/** An attempt that is over and graded, with nothing masked yet. */
interface Finished {
  attempt: Attempt;
  summary: AttemptSummary;
  hidden: string[];
}

/** Runs a trial, again where it errors. Undefined where the run was stopped first. */
export function runTrial(job: Job, context: RunContext): Promise<TrialRecord | undefined> {
  return withOwnSecrets(async () => {
    const earlier: Finished[] = [];
    while (!context.stop.aborted) {
      const attempt = new Attempt(job, {
        ...context,
        signIn: (trial) => signIn(job, trial, context, runTrial),
      });
      await attempt.run();
      // The browser's context goes with the browser, at the end of the run.
      if (context.stop.aborted || attempt.isDropped) break;
      const finished = await grade(attempt, context);
      if (context.stop.aborted) break;
      if (!mayRetry(finished) || earlier.length >= job.variant.settings.errorRetries)
        return recordOf(job, earlier, finished, context);
      earlier.push(finished);
      await attempt.browser.close();
      const pauseMs = Math.min(FIRST_PAUSE_MS * 4 ** (earlier.length - 1), LONGEST_PAUSE_MS);
      await sleep(pauseMs, context.stop).catch(() => {});
    }
    return undefined;
  });
}

async function grade(attempt: Attempt, { resources, stop, recorders }: RunContext): Promise<Finished> {
  const { variant, transcript, conditions } = attempt;
  const durationMs = transcript.elapsedMs();
  const startedAt = new Date(Date.now() - durationMs).toISOString();
  const options: GradingOptions = {
    variant,
    golden: recorders?.golden ? undefined : variant.golden,
    knowsOrder: conditions.gathered,
    askJudge: async (question) => attempt.judge().grade(question, stop),
  };
  let graded = await gradeAttempt(transcript.events, options);
  // Asking a server takes time, so only a failure is reason to.
  const hasFailed = graded.grade.failures.length > 0;
  const stray =
    hasFailed && !variant.agent ? resources.backends.straySince(performance.now() - durationMs) : undefined;
  const outage = (await resources.outage(hasFailed)) ?? stray;
  if (outage) {
    attempt.steps.record('outage', variant.place.at('name'), findingOf(outage));
    attempt.steps.mayRetry &&= outage.retry;
    graded = await gradeAttempt(transcript.events, { ...options, earlier: graded.grade });
  }
  const { heals } = attempt.locators;
  const log = (graded.grade.outcome !== 'passed' && attempt.agent.log) || undefined;
  const summary = {
    ...graded.grade,
    startedAt,
    durationMs,
    conditions,
    heals: heals.length > 0 ? heals : undefined,
    log,
  };
  return { attempt, summary, hidden: graded.hidden };
}

/** Not where a check could not be graded, since a retry would forgive what it missed. Nor where that would repeat what the trial did to a real system. */
function mayRetry({ attempt: { transcript, steps, tools }, summary }: Finished): boolean {
  const hasErrored = transcript.of('failure').some(({ cause }) => cause === 'error' || cause === 'outage');
  return (
    summary.outcome === 'errored' &&
    hasErrored &&
    openFailures(summary).length === 0 &&
    steps.mayRetry &&
    tools.realWrites.count === 0
  );
}

/** Only at its end does a trial know all that it has to hide. */
async function recordOf(
  job: Job,
  earlier: Finished[],
  last: Finished,
  context: RunContext,
): Promise<TrialRecord> {
  const { attempt, summary } = last;
  const { variant, trial, browser } = attempt;
  const all = [...earlier, last];
  const detected: Mask[] = last.hidden.length > 0 ? [throughEscapes(maskOfDisclosures(last.hidden))] : [];
  // The page may show what a guardrail detected.
  if (detected.length > 0) browser.disableScreenshots();
  const tokens = all.flatMap((each) => each.attempt.requests.flatMap(({ credentials }) => credentials));
  const credentials = new Set([
    ...tokens,
    ...(variant.needs.has('browser') ? await browser.credentials() : []),
  ]);
  const { trace, warning } = await closeBrowser(job, attempt, summary, context, {
    masks: detected,
    credentials,
  });
  const isUnwatched = attempt.traffic?.calls === 0 && attempt.transcript.of('message').length > 1;
  for (const each of [warning, await savePictures(job, browser, context), isUnwatched && NO_MODEL_CALL])
    if (each) summary.warnings = [...(summary.warnings ?? []), each];
  const secrets = [...tokens, ...[...credentials].filter(({ length }) => length >= SHORTEST_SESSION)];
  const masks = secrets.length > 0 ? [maskOfValues(secrets), ...detected] : detected;
  if (summary.outcome === 'passed') {
    context.recorders?.golden?.add(job, goldenCalls(attempt.tools.calls));
    context.recorders?.locators?.add(job, attempt.locators, masks);
  }
  if (attempt.traffic) context.onTape?.(attempt.tape, masks, summary.outcome);
  const total = (spent: (each: Attempt) => Usage | null): Usage | undefined =>
    all.reduce<Usage | null>((sum, each) => addUsage(sum, spent(each.attempt)), null) ?? undefined;
  const picture = summary.outcome === 'failed' ? browser.trace?.lastScreenshot : undefined;
  return trialRecord(
    {
      variant: variant.plan.name,
      trial,
      usage: total(usageOf),
      replayed: attempt.tape.isReplaying || undefined,
      judgeUsage: total(({ judgeUsage }) => judgeUsage),
      trace,
      screenshot: context.screenshots?.take(variant.plan.name, picture),
      ...job.extra,
    },
    all.map((each) => maskedAttempt(each.attempt.transcript.events, each.summary, masks)),
  );
}

/** The proxy and the agent count the same calls, and either may miss some. */
function usageOf({ traffic, tape, conversation: { usage: reported } }: Attempt): Usage | null {
  const counted = traffic?.usage ?? null;
  if (tape.isReplaying) return { inputTokens: 0, outputTokens: 0 };
  return reported && tokensOf(reported) >= tokensOf(counted) ? reported : counted;
}
