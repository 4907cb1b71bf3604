import { throughEscapes } from '../core/secrets/mask.ts';
import { withOwnSecrets } from '../core/secrets/secrets.ts';
import { maskOfDisclosures } from '../core/text/mask.ts';
import type { Variant } from '../suite/model.ts';
import { maskedAttempt, unmaskedEvent } from '../transcript/masking.ts';
import { type AttemptRecord, type TrialRecord, transcriptOf, trialRecord } from '../transcript/record.ts';
import type { GradingOptions } from './checks.ts';
import { gradeAttempt } from './grade.ts';

/** Grades every attempt of a stored trial against the variant as it is now. */
export function regradeTrial(
  stored: TrialRecord,
  options: Omit<GradingOptions, 'earlier'>,
): Promise<TrialRecord> {
  return withOwnSecrets(async () => {
    const graded = [];
    for (const earlier of [...(stored.earlier ?? []), stored]) {
      const events = transcriptOf(earlier).map(unmaskedEvent);
      const { grade, hidden } = await gradeAttempt(events, { ...options, earlier });
      const { startedAt, durationMs, heals, log } = earlier;
      graded.push({ events, hidden, summary: { ...grade, startedAt, durationMs, heals, log } });
    }
    const hidden = graded.flatMap((each) => each.hidden);
    const masks = hidden.length > 0 ? [throughEscapes(maskOfDisclosures(hidden))] : [];
    const attempts = graded.map(({ events, summary }) => maskedAttempt(events, summary, masks));
    const { variant, trial, usage, judgeUsage, side, round } = stored;
    // They may show what a guardrail has only now detected.
    const { trace, screenshot } = masks.length > 0 ? ({} as Partial<TrialRecord>) : stored;
    const record = trialRecord(
      { variant, trial, usage, judgeUsage, trace, screenshot, side, round },
      attempts,
    );
    return { ...record, ...decidingPart(attempts) };
  });
}

/** Under today's checks, an attempt that failed would not have been run again. */
function decidingPart(attempts: AttemptRecord[]): Partial<TrialRecord> {
  const earlier = attempts.slice(0, -1);
  const failed = earlier.find(({ outcome }) => outcome === 'failed');
  if (failed) return { outcome: 'failed', failures: failed.failures, recovered: failed.recovered };
  const doubts = earlier.flatMap(({ failures }) => failures.filter(({ like }) => like === 'unrecorded'));
  return doubts.length > 0 && attempts.at(-1)?.outcome === 'passed'
    ? { outcome: 'errored', failures: doubts, recovered: undefined }
    : {};
}

/** A trial that cannot be graded. What was stored of it is kept, for a later regrade. */
export function ungraded(
  stored: TrialRecord,
  { plan: { file, line } }: Variant,
  message: string,
): TrialRecord {
  const failures = [{ kind: 'error' as const, message, file, line }];
  return { ...stored, outcome: 'errored', failures, recovered: undefined, goldenDiff: undefined };
}
