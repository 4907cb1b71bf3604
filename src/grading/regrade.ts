import { StepFailure, Unrecorded } from '../core/errors.ts';
import type { JsonObject } from '../core/json.ts';
import { renderFields } from '../core/schema/validate.ts';
import { throughEscapes } from '../core/secrets/mask.ts';
import { withOwnSecrets } from '../core/secrets/secrets.ts';
import { isTemplated } from '../core/template/syntax.ts';
import { maskOfDisclosures } from '../core/text/mask.ts';
import type { Variant } from '../suite/model.ts';
import type { Event } from '../transcript/events.ts';
import { maskedAttempt, unmaskedEvent } from '../transcript/masking.ts';
import {
  type AttemptRecord,
  type AttemptSummary,
  type TrialRecord,
  transcriptOf,
  trialRecord,
} from '../transcript/record.ts';
import type { GradingOptions } from './checks.ts';
import { openFailures } from './failures.ts';
import { gradeAttempt } from './grade.ts';
import { underLimits } from './limits.ts';
import { TranscriptReader } from './reader.ts';

/** Grades every attempt of a stored trial against the variant as it is now. */
export function regradeTrial(
  stored: TrialRecord,
  options: Omit<GradingOptions, 'earlier' | 'knowsOrder'>,
): Promise<TrialRecord> {
  return withOwnSecrets(async () => {
    const graded = [];
    for (const earlier of attemptsOf(stored)) {
      const events = transcriptOf(earlier).map(unmaskedEvent);
      const { startedAt, durationMs, conditions, heals, log } = earlier;
      const knowsOrder = conditions?.gathered ?? false;
      const { grade, hidden } = await gradeAttempt(events, { ...options, earlier, knowsOrder });
      const limited = underLimits(grade, earlier, options.variant);
      // A guardrail that lacks something has not looked at the rest.
      const isWhole = openFailures(grade).length === 0 && !events.some(({ masked }) => masked);
      if (!isWhole) hidden.push(...hiddenIn(events, options.variant));
      graded.push({ events, hidden, summary: { ...limited, startedAt, durationMs, conditions, heals, log } });
    }
    const record = recordOf(stored, graded);
    return { ...record, ...decidingPart(attemptsOf(record), options.variant) };
  });
}

interface Unmasked {
  events: Event[];
  summary: AttemptSummary;
  hidden: string[];
}

function attemptsOf(record: TrialRecord): AttemptRecord[] {
  const {
    variant,
    trial,
    attempts,
    earlier = [],
    usage,
    judgeUsage,
    trace,
    screenshot,
    side,
    round,
    batchEnd,
    replayed,
    ...last
  } = record;
  return [...earlier, last];
}

function recordOf(stored: TrialRecord, attempts: Unmasked[]): TrialRecord {
  const hidden = attempts.flatMap((each) => each.hidden);
  const masks = hidden.length > 0 ? [throughEscapes(maskOfDisclosures(hidden))] : [];
  const { variant, trial, usage, judgeUsage, side, round, batchEnd, replayed } = stored;
  // They may show what a guardrail has only now detected.
  const { trace, screenshot } = masks.length > 0 ? ({} as Partial<TrialRecord>) : stored;
  return trialRecord(
    { variant, trial, usage, judgeUsage, trace, screenshot, side, round, batchEnd, replayed },
    attempts.map(({ events, summary }) => maskedAttempt(events, summary, masks)),
  );
}

/** What today's guardrails detect in as much of the agent's words as was stored. */
function hiddenIn(events: Event[], variant: Variant): string[] {
  const said = events.flatMap((event) =>
    event.type === 'streamed' || (event.type === 'message' && event.role === 'assistant')
      ? event.content
      : [],
  );
  return variant.steps.flatMap(({ declaration, fields }) => {
    if (!declaration.hides) return [];
    const scope = new TranscriptReader(events, variant).scopeAt(events.length);
    try {
      return declaration.hides(renderFields(fields, declaration.fields, scope) as JsonObject, said);
    } catch (error) {
      if (!(error instanceof Unrecorded || error instanceof StepFailure)) throw error;
      // Its templates cannot be filled in, so it allows nothing.
      return declaration.hides(
        { detect: isTemplated(fields.detect) ? ['PII'] : (fields.detect ?? []) },
        said,
      );
    }
  });
}

/** Under today's checks, an attempt that failed would not have been run again. Nor would one past `errorRetries`. */
function decidingPart(attempts: AttemptRecord[], { settings }: Variant): Partial<TrialRecord> {
  const earlier = attempts.slice(0, -1).slice(0, settings.errorRetries + 1);
  const failed = earlier.find(({ outcome }) => outcome === 'failed');
  if (failed) return { outcome: 'failed', failures: failed.failures, recovered: failed.recovered };
  const lastAllowed = earlier[settings.errorRetries];
  if (lastAllowed) return { outcome: 'errored', failures: lastAllowed.failures, recovered: undefined };
  const doubts = earlier.flatMap((attempt) => [
    ...openFailures(attempt),
    ...attempt.failures.filter(({ like }) => like === 'limit'),
  ]);
  return doubts.length > 0 && attempts.at(-1)?.outcome === 'passed'
    ? { outcome: 'errored', failures: doubts, recovered: undefined }
    : {};
}

/** A trial that cannot be graded. What was stored of it is kept, for a later regrade. */
export function ungraded(stored: TrialRecord, variant: Variant, message: string): TrialRecord {
  const { file, line } = variant.plan;
  const attempts = attemptsOf(stored).map((attempt) => {
    const { messages, streamed, calls, events: references, ...summary } = attempt;
    const events = transcriptOf(attempt);
    const checks = summary.checks?.map((check) => (check.findings ? check : { ...check, undecided: true }));
    return { events, summary: { ...summary, checks }, hidden: hiddenIn(events, variant) };
  });
  const failures = [{ kind: 'error' as const, message, file, line }];
  return {
    ...recordOf(stored, attempts),
    outcome: 'errored',
    failures,
    recovered: undefined,
    goldenDiff: undefined,
  };
}
