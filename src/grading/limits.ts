// A run enforces its limits as it goes. A regrade must work out what today's would have done.
import { count } from '../core/wording.ts';
import type { Variant } from '../suite/model.ts';
import type { AttemptRecord, Failure, Grade } from '../transcript/record.ts';
import { has, outcomeOf } from './failures.ts';

/** The grade of a stored attempt, under the variant's limits as they are now. */
export function underLimits(grade: Grade, stored: AttemptRecord, variant: Variant): Grade {
  const { file, line } = variant.plan;
  const loosened = loosenedLimit(stored, variant);
  const open = loosened ?? untestedLimit(stored, variant);
  const broken = loosened ? [] : brokenLimits(stored, variant);
  if (!open && broken.length === 0) return grade;
  const failures: Failure[] = [
    // What a trial that was cut off had yet to do is no failure.
    ...grade.failures.filter(({ kind }) => !loosened || kind === 'guardrail'),
    ...broken.map((failure) => ({ kind: 'agent' as const, ...failure, file, line })),
  ];
  if (open)
    failures.push({ kind: 'error', message: `${open}; run the case again`, like: 'limit', file, line });
  const outcome = outcomeOf(failures, undefined);
  const hasFired = stored.calls.some(({ fault }) => fault);
  const recovered = hasFired && has(failures, 'recovery', 'agent', 'action') ? false : undefined;
  return { ...grade, outcome, failures, recovered };
}

function brokenLimits(
  { calls, conditions }: AttemptRecord,
  { settings }: Variant,
): Pick<Failure, 'message' | 'like'>[] {
  const { toolCallLimit, timeoutMs } = settings;
  const broken = [];
  // A limit that the run enforced is in the transcript.
  if (calls.length > toolCallLimit && toolCallLimit !== conditions?.toolCallLimit)
    broken.push({ message: `the agent made more than ${count(toolCallLimit, 'tool call')} (toolCallLimit)` });
  if (conditions && conditions.usedMs > timeoutMs)
    broken.push({
      message: `the trial took ${conditions.usedMs} ms, over timeoutMs (${timeoutMs})`,
      like: 'timeoutMs',
    });
  return broken;
}

/** A limit that cut the attempt off, and that would not today. */
function loosenedLimit(stored: AttemptRecord, variant: Variant): string | undefined {
  const { calls, conditions } = stored;
  if (!conditions || brokenLimits(stored, variant).length > 0) return undefined;
  const { toolCallLimit, timeoutMs, usedMs } = conditions;
  if (calls.length > toolCallLimit && variant.settings.toolCallLimit > toolCallLimit)
    return `the trial was cut off by a lower toolCallLimit (${toolCallLimit})`;
  return usedMs >= timeoutMs && variant.settings.timeoutMs > timeoutMs
    ? `the trial was cut off by a lower timeoutMs (${timeoutMs})`
    : undefined;
}

/** A limit that the attempt may have broken, though its record does not tell. */
function untestedLimit(
  { conditions, durationMs }: AttemptRecord,
  { settings, steps }: Variant,
): string | undefined {
  const { timeoutMs, stepTimeoutMs } = settings;
  if (!conditions)
    return durationMs > timeoutMs
      ? 'the record does not say how much of timeoutMs the trial used'
      : undefined;
  const waits = steps.some(
    ({ declaration: { act, converses, servesTool } }) => act && (!converses || servesTool === 'real'),
  );
  return waits && stepTimeoutMs < Math.min(conditions.stepTimeoutMs, durationMs)
    ? `the trial ran under a higher stepTimeoutMs (${conditions.stepTimeoutMs})`
    : undefined;
}
