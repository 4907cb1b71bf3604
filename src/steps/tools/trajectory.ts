import { Unrecorded } from '../../core/errors.ts';
import { looseningFields } from '../../core/match/args.ts';
import { compareWithGolden } from '../../core/match/golden-calls.ts';
import {
  describeCalls,
  type ExpectedCall,
  sequenceExcess,
  sequenceMismatch,
} from '../../core/match/sequence.ts';
import type { TrajectoryComparison, TrajectoryOptions } from '../../core/match/trajectory.ts';
import {
  anyMapping,
  choice,
  either,
  fields,
  flag,
  integer,
  list,
  optional,
  text,
} from '../../core/schema/fields.ts';
import { code } from '../../core/wording.ts';
import { type Finding, GATHER_MS, type ToolCall } from '../../transcript/events.ts';
import { defineStep } from '../define.ts';
import type { TrialView } from '../view.ts';

const toolName = text('The name of a tool.', { holds: 'tool' });

/** While a case loads, the whole list may still be a template. */
function expectedCalls(entries: (string | ExpectedCall)[]): ExpectedCall[] {
  return [entries].flat().map((entry) => (typeof entry === 'string' ? { tool: entry } : entry));
}

export const expectToolSequence = defineStep({
  name: 'EXPECT_TOOL_SEQUENCE',
  summary: 'The calls so far follow this order.',
  phase: 'assert',
  fields: fields({
    tools: list(
      either(
        toolName,
        fields({ tool: toolName, args: optional(anyMapping('Arguments that the call must have.')) }),
        'A tool, or a tool with arguments.',
      ),
      'The expected calls.',
    ),
    mode: optional(
      choice(['STRICT', 'SUBSEQUENCE', 'SET'], 'How order and other calls count. Default: STRICT.'),
    ),
    allowUnexpected: optional(flag('Whether unlisted tools may appear. Default: only with SUBSEQUENCE.')),
    ignoreRepeats: optional(flag('Folds consecutive calls of one tool into one.')),
    ...looseningFields,
  }),
  needs: ({ mode }) => (mode === 'SET' ? ['turn'] : ['turn', 'order']),
  bounds: (step) =>
    expectedCalls(step.tools).map((call, i) => ({ ...step, ...call, at: ['tools', i, 'args'], fewest: 1 })),
  validate({ tools, mode = 'STRICT', ignoreRepeats }, load) {
    if (mode !== 'STRICT' || ignoreRepeats !== true) return;
    const repeat = expectedCalls(tools).findIndex(({ tool }, i, all) => tool === all[i - 1]?.tool);
    if (repeat >= 0)
      load.problem(
        'no agent can pass: ignoreRepeats folds this call into the one before it',
        ['tools', repeat],
        'list the tool once, or remove ignoreRepeats',
      );
  },
  check: (step, trial) =>
    sequenceFindings(trial, (calls) => sequenceMismatch(expectedCalls(step.tools), calls, step)),
  checkLimits: (step, trial) =>
    sequenceFindings(trial, (calls) => sequenceExcess(expectedCalls(step.tools), calls, step)),
});

type Explain = (calls: ToolCall[]) => string | undefined;

/** Why the calls are wrong. Throws Unrecorded where that depends on which of them were made together. */
function wrongCalls(trial: TrialView, explain: Explain): string | undefined {
  const calls = trial.events('call');
  const why = explain(calls);
  if (!why || trial.knowsOrder) return why;
  const joined = calls.map((call, i) => {
    const above = calls[i - 1];
    const isClose = above && above.step === call.step && call.atMs - above.atMs <= GATHER_MS;
    return isClose ? { ...call, together: true } : call;
  });
  if (explain(joined)) return why;
  throw new Unrecorded(
    'to know which calls were made together, which a run records only for a check of order',
  );
}

function* sequenceFindings(trial: TrialView, explain: Explain): Generator<Finding> {
  const why = wrongCalls(trial, explain);
  if (why) yield { message: `${why}; the agent called ${describeCalls(trial.events('call'))}`, like: why };
}

export const assertTrajectory = defineStep({
  name: 'ASSERT_TRAJECTORY',
  summary: "The whole trial's calls follow the recorded golden.",
  phase: 'final',
  allowsNoCall: true,
  readsGolden: true,
  fields: fields({
    mode: optional(choice(['STRICT', 'SUPERSET'], 'SUPERSET allows extra calls. Default: STRICT.')),
    anyOrder: optional(flag('The calls may come in any order. Default: only those that are made together.')),
    compareArgs: optional(flag('Compares arguments as well as names. Default: false.')),
    maxExtraSteps: optional(integer('With SUPERSET, the most extra calls allowed.')),
    tools: optional(list(toolName, 'Only calls to these tools count.')),
    ignoreTools: optional(list(toolName, 'Calls to these tools do not count.')),
    ...looseningFields,
  }),
  needs: ({ anyOrder }) => (anyOrder === true ? ['turn'] : ['turn', 'order']),
  validate({ mode = 'STRICT', maxExtraSteps, tools, ignoreTools }, load) {
    if (mode === 'STRICT' && maxExtraSteps !== undefined)
      load.problem(
        'STRICT allows no extra call, so maxExtraSteps has no effect',
        ['maxExtraSteps'],
        'add mode: SUPERSET, or remove maxExtraSteps',
      );
    if (Array.isArray(tools) && tools.every((name) => [ignoreTools].flat().includes(name)))
      load.problem(
        'ignoreTools leaves none of tools, so any calls would pass',
        ['ignoreTools'],
        'remove one of them',
      );
  },
  check: (step, trial) => goldenFindings(step, trial, (comparison) => comparison.mismatch()),
  checkLimits: (step, trial) =>
    trial.golden?.calls ? goldenFindings(step, trial, (comparison) => comparison.excess()) : [],
  // A step that passes on names alone does not hide changed arguments.
  report: (step, _, hasFailed) => ({ golden: hasFailed ? step : { compareArgs: true, ...step } }),
});

function* goldenFindings(
  options: TrajectoryOptions,
  trial: TrialView,
  explain: (comparison: TrajectoryComparison) => string | undefined,
): Generator<Finding> {
  const { golden } = trial;
  if (!golden) return;
  if (!golden.calls)
    return yield {
      message: `${code(golden.file)} has no golden for this case; record one with \`--record-golden\``,
    };
  const { calls: recorded } = golden;
  const why = wrongCalls(trial, (calls) => explain(compareWithGolden(recorded, calls, options)));
  if (why) yield { message: `the calls left the golden trajectory: ${why}` };
}
