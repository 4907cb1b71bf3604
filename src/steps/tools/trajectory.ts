import { StepFailure } from '../../core/errors.ts';
import { looseningFields } from '../../core/match/args.ts';
import { maskedLike } from '../../core/match/golden-calls.ts';
import { describeCalls, type ExpectedCall, sequenceMismatch } from '../../core/match/sequence.ts';
import { TrajectoryComparison } from '../../core/match/trajectory.ts';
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
import { defineStep } from '../define.ts';

const toolName = text('The name of a tool.', { holds: 'tool' });

/** While a case loads, the whole list may still be a template. */
function expectedCalls(entries: (string | ExpectedCall)[]): ExpectedCall[] {
  return [entries].flat().map((entry) => (typeof entry === 'string' ? { tool: entry } : entry));
}

const expectToolSequence = defineStep({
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
  needs: () => ['turn'],
  bounds: (step) =>
    expectedCalls(step.tools).map((call, i) => ({ ...step, ...call, at: ['tools', i, 'args'], fewest: 1 })),
  check({ tools, mode = 'STRICT', ignoreRepeats }, load) {
    if (mode !== 'STRICT' || ignoreRepeats !== true) return;
    const repeat = expectedCalls(tools).findIndex(({ tool }, i, all) => tool === all[i - 1]?.tool);
    if (repeat >= 0)
      load.problem(
        'no agent can pass: ignoreRepeats folds this call into the one before it',
        ['tools', repeat],
        'list the tool once, or remove ignoreRepeats',
      );
  },
  run(step, { tools }) {
    const why = sequenceMismatch(expectedCalls(step.tools), tools.calls, step);
    if (why) throw new StepFailure(`${why}; the agent called ${describeCalls(tools.calls)}`, { like: why });
  },
});

const assertTrajectory = defineStep({
  name: 'ASSERT_TRAJECTORY',
  summary: "The whole trial's calls follow the recorded golden.",
  phase: 'final',
  fields: fields({
    mode: optional(choice(['STRICT', 'SUPERSET'], 'SUPERSET allows extra calls. Default: STRICT.')),
    compareArgs: optional(flag('Compares arguments as well as names. Default: false.')),
    maxExtraSteps: optional(integer('With SUPERSET, the most extra calls allowed.')),
    tools: optional(list(toolName, 'Only calls to these tools count.')),
    ignoreTools: optional(list(toolName, 'Calls to these tools do not count.')),
    ...looseningFields,
  }),
  needs: () => ['turn'],
  check({ mode = 'STRICT', maxExtraSteps, tools, ignoreTools }, load) {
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
  run(step, trial) {
    const { golden, tools } = trial;
    if (!golden) return;
    if (!golden.calls) {
      throw new StepFailure(
        `${code(golden.file)} has no golden for this case; record one with \`--record-golden\``,
      );
    }
    const why = new TrajectoryComparison(
      golden.calls,
      maskedLike(golden.calls, tools.calls),
      step,
    ).mismatch();
    if (why) trial.goldenOptions = step;
    // A step that passes on names alone does not hide changed arguments.
    else trial.goldenOptions ??= { compareArgs: true, ...step };
    if (why) throw new StepFailure(`the calls left the golden trajectory: ${why}`);
  },
});

export const trajectorySteps = [expectToolSequence, assertTrajectory];
