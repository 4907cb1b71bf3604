// Grading is a function of a transcript and a variant's checks. A run and a regrade both come here.

import { groupBy } from '../core/collections.ts';
import { Unrecorded } from '../core/errors.ts';
import { compareWithGolden } from '../core/match/golden-calls.ts';
import { MissingSecret, redact } from '../core/secrets/secrets.ts';
import { formatPath } from '../core/template/path.ts';
import { code } from '../core/wording.ts';
import { diffWorlds } from '../core/world/diff.ts';
import type { Step } from '../suite/model.ts';
import type { Event, Finding } from '../transcript/events.ts';
import type { Failure, Grade } from '../transcript/record.ts';
import { CheckRunner, type GradingOptions } from './checks.ts';
import { addFailure, outcomeOf, recoveredOf } from './failures.ts';
import { placeSteps } from './placement.ts';
import { quoteOf } from './quote.ts';
import { TranscriptReader } from './reader.ts';
import { courseOf, coversTrial, isSetUp, partOf, recordedFailures, settled } from './rules.ts';

export interface Graded {
  grade: Grade;
  /** What guardrails detected, to be masked in all that is kept of the trial. */
  hidden: string[];
}

export async function gradeAttempt(events: readonly Event[], options: GradingOptions): Promise<Graded> {
  const { variant } = options;
  const reader = new TranscriptReader(events, variant);
  const checks = new CheckRunner(reader, options);
  const course = courseOf(events, variant);
  const found: Failure[] = [];
  const forbidden = new Set<string>();
  const add = (step: Step | undefined, finding: Finding & Pick<Failure, 'kind'> & Partial<Failure>): void => {
    const { kind, message, like, label, answer, evidence, at = [] } = finding;
    const position = step?.place.at(...at).position();
    const { file = '', line = 0 } = position ?? finding;
    // A regrade does not know the secrets that the trial came across.
    const isBlind = options.earlier && (step?.declaration.act || events.some(({ masked }) => masked));
    const source = isBlind
      ? options.earlier?.failures.find((old) => old.line === line && old.message === redact(message))?.source
      : step && position && quoteOf(step, position.text, message);
    addFailure(found, { kind, message, file, line, like, label, answer, evidence, source });
  };

  const steps = isSetUp(events) ? placeSteps(events, variant) : [];
  const recorded = recordedFailures(events, steps, course);
  for (const { placed, failure } of recorded) add(placed?.step, failure);
  const byStep = groupBy(recorded, ({ placed }) => placed);
  for (const placed of steps.toSorted((a, b) => Number(coversTrial(a.step)) - Number(coversTrial(b.step)))) {
    const { step } = placed;
    const part = partOf(placed, course);
    const end = { position: events.length, horizon: events.length };
    const where =
      coversTrial(step) && placed.own === undefined
        ? { ...placed, ...end }
        : step.recovery
          ? { ...placed, horizon: end.horizon }
          : placed;
    if (!part) {
      const isProhibition = course.fired && !step.recovery && step.declaration.phase === 'prohibit';
      const tool = isProhibition && (await checks.preview(where));
      if (tool) forbidden.add(tool);
      if (placed.own !== undefined) checks.reportOnly(placed);
      continue;
    }
    const kind = step.declaration.phase === 'guardrail' ? 'guardrail' : step.recovery ? 'recovery' : 'check';
    const acted = (byStep.get(placed) ?? []).flatMap(({ failure: { file, line, ...finding } }) =>
      finding.kind === kind ? finding : [],
    );
    const findings = await checks.run(where, kind, part, acted);
    for (const finding of findings) add(step, finding);
  }

  const failures = settled(found, events);
  const outcome = outcomeOf(failures, course.isFaulted ? course.fired : undefined);
  const isScored = outcome === 'passed' || outcome === 'failed';
  const grade: Grade = {
    outcome,
    failures,
    checks: listed(checks.results),
    recovered: course.fired && isScored ? recoveredOf(failures) : undefined,
    goldenDiff: isScored
      ? orEarlier(() => goldenDiffOf(events, reader, checks, options), options.earlier?.goldenDiff)
      : undefined,
    verdicts: listed(checks.verdicts),
    ...reportsOf(checks, options),
    worldDiff: orEarlier(() => worldDiffOf(events, reader), options.earlier?.worldDiff ?? []),
  };
  for (const tool of outcome === 'passed' ? forbidden : [])
    grade.warnings = [
      ...new Set([
        ...(grade.warnings ?? []),
        `A trial recovered, but called ${code(tool)}, which the plain case forbids. To forbid it under faults too, list it under ASSERT_GUARDRAIL's \`tools\`.`,
      ]),
    ];
  return { grade, hidden: checks.hidden };
}

function goldenDiffOf(
  events: readonly Event[],
  reader: TranscriptReader,
  { reports }: CheckRunner,
  { golden }: GradingOptions,
): string | undefined {
  if (!golden?.calls) return undefined;
  const compared = reports.filter((report) => report.golden);
  const options = (compared.findLast(({ hasFailed }) => hasFailed) ?? compared[0])?.golden ?? {
    compareArgs: true,
  };
  return compareWithGolden(
    golden.calls,
    reader.between('call', 0, events.length).filter(({ move }) => !move),
    options,
  ).diff();
}

function worldDiffOf(events: readonly Event[], reader: TranscriptReader): Grade['worldDiff'] {
  if (!events.some(({ type }) => type === 'write')) return [];
  const { initial, current } = reader.worldAt(events.length);
  return diffWorlds(initial, current).map(({ path, before, after }) => ({
    path: formatPath(path),
    before,
    after,
  }));
}

function reportsOf({ reports, lacksReport }: CheckRunner, { earlier }: GradingOptions): Partial<Grade> {
  if (lacksReport)
    return {
      accessibility: earlier?.accessibility,
      delegation: earlier?.delegation,
      warnings: earlier?.warnings,
    };
  return {
    accessibility: listed(reports.flatMap(({ accessibility = [] }) => accessibility)),
    delegation: reports.findLast((report) => 'delegation' in report)?.delegation,
    warnings: listed([...new Set(reports.flatMap(({ warnings = [] }) => warnings))]),
  };
}

function orEarlier<Value>(workOut: () => Value, earlier: Value): Value {
  try {
    return workOut();
  } catch (error) {
    if (error instanceof Unrecorded || error instanceof MissingSecret) return earlier;
    throw error;
  }
}

function listed<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
