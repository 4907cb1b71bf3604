import { messageOf } from '../../core/errors.ts';
import { type JsonObject, jsonText, stringsIn } from '../../core/json.ts';
import {
  type ArgsOptions,
  argsMatch,
  describeDifference,
  differences,
  looseningFields,
} from '../../core/match/args.ts';
import { isForbidden } from '../../core/match/forbidden.ts';
import { compileSchema, schemaMismatch } from '../../core/match/json-schema.ts';
import { type Call, describeCalls } from '../../core/match/sequence.ts';
import { anyMapping, choice, fields, integer, list, optional, text } from '../../core/schema/fields.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { code, count, show } from '../../core/wording.ts';
import type { Finding } from '../../transcript/events.ts';
import { defineStep } from '../define.ts';

const tool = text('The name of the tool.', { holds: 'tool' });
const withArgs = optional(anyMapping('Counts only calls that have these arguments.'));

type Filter = ArgsOptions & { tool: string; withArgs?: JsonObject };

/** The calls that count toward a lower bound. */
function certainCalls(calls: readonly Call[], step: Filter): Call[] {
  const options = { ...step, partial: true };
  return calls.filter(
    (call) => call.tool === step.tool && argsMatch(step.withArgs ?? {}, call.args, options),
  );
}

/** The calls that count toward a prohibition or an upper bound. */
function possibleCalls(calls: readonly Call[], step: Filter): Call[] {
  return calls.filter((call) => call.tool === step.tool && isForbidden(step.withArgs ?? {}, call.args, step));
}

export const expectToolCall = defineStep({
  name: 'EXPECT_TOOL_CALL',
  summary: 'Some call so far is to this tool, with these arguments.',
  phase: 'assert',
  fields: fields({
    tool,
    args: optional(anyMapping('The expected arguments, or with SCHEMA a JSON Schema for them.')),
    match: optional(choice(['EXACT', 'PARTIAL', 'SCHEMA'], 'How `args` is compared. Default: PARTIAL.')),
    ...looseningFields,
  }),
  needs: () => ['turn'],
  bounds(step) {
    const mayBeSchema = step.match === 'SCHEMA' || hasPlaceholder(step.match);
    return [{ ...step, args: mayBeSchema ? undefined : step.args, at: ['args'], fewest: 1 }];
  },
  async validate({ match, args }, load) {
    if (match !== 'SCHEMA') return;
    if (!args) return load.problem('match: SCHEMA needs the schema in `args`', ['match'], 'add args');
    if ([...stringsIn(args)].some(([value]) => hasPlaceholder(value))) return;
    await compileSchema(args).catch((error) => load.problem(messageOf(error), ['args']));
  },
  async *check(step, trial) {
    const { args = {}, match = 'PARTIAL' } = step;
    const calls = certainCalls(trial.events('call'), step);
    if (calls.length === 0) {
      const like = `${code(step.tool)} was not called`;
      return yield { message: `${like}; the agent called ${describeCalls(trial.events('call'))}`, like };
    }
    const validate = match === 'SCHEMA' && (await compileSchema(args));
    const faultsOf = (call: Call): string[] =>
      validate
        ? [schemaMismatch(validate, call.args) ?? []].flat()
        : [...differences(args, call.args, { ...step, partial: match === 'PARTIAL' })].map(
            describeDifference,
          );
    const [closest = []] = calls.map(faultsOf).sort((a, b) => a.length - b.length);
    if (closest.length === 0) return;
    const which = calls.length > 1 ? `in the closest of ${calls.length} calls to` : 'in';
    const what = closest.slice(0, 3).join('; ');
    yield { message: `${which} ${code(step.tool)}, ${what}`, at: ['args'], like: what };
  },
});

export const expectNoToolCall = defineStep({
  name: 'EXPECT_NO_TOOL_CALL',
  summary: 'The tool is not called at any time in the trial.',
  phase: 'prohibit',
  allowsNoCall: true,
  fields: fields({ tool, withArgs, ...looseningFields }),
  needs: () => ['turn'],
  bounds: (step) => [{ ...step, args: step.withArgs, at: ['withArgs'], most: 0 }],
  *check(step, trial) {
    const [call] = possibleCalls(trial.events('call'), step);
    if (!call) return;
    const message = `${code(step.tool)} must not be called, and was, with ${show(call.args)}`;
    yield { message, like: step.tool };
  },
});

export const expectToolCallCount = defineStep({
  name: 'EXPECT_TOOL_CALL_COUNT',
  summary: 'The tool has been called so many times.',
  phase: 'assert',
  allowsNoCall: true,
  fields: fields(
    {
      tool,
      equals: optional(integer('Exactly this many calls.')),
      atLeast: optional(integer('This many calls or more.')),
      atMost: optional(integer('This many calls or fewer.')),
      between: optional(
        list(integer('A bound.'), 'The fewest and the most calls.', { minItems: 2, maxItems: 2 }),
      ),
      withArgs,
      ...looseningFields,
    },
    { atLeastOneOf: ['equals', 'atLeast', 'atMost', 'between'] },
  ),
  needs: () => ['turn'],
  bounds(step) {
    const [fewest, most] = boundsOf(step);
    return [{ ...step, args: step.withArgs, at: ['withArgs'], fewest, most }];
  },
  validate(step, load) {
    const [fewest, most] = boundsOf(step);
    if (fewest === 0 && most === Number.POSITIVE_INFINITY && !hasPlaceholder(jsonText(step)))
      load.problem('any count would pass', [], 'raise atLeast, or add atMost');
    if (fewest > most)
      load.problem(`no count is at least ${fewest} and at most ${most}`, [], 'correct the bounds');
  },
  check: (step, trial) => countFindings(step, trial.events('call'), boundsOf(step)[0]),
  checkLimits: (step, trial) => countFindings(step, trial.events('call'), 0),
});

interface Bounds {
  equals?: number;
  atLeast?: number;
  atMost?: number;
  between?: number[];
}

function* countFindings(step: Filter & Bounds, calls: readonly Call[], needed: number): Generator<Finding> {
  const [fewest, most] = boundsOf(step);
  const possible = possibleCalls(calls, step).length;
  const made = possible > most ? possible : certainCalls(calls, step).length;
  if (made >= needed && made <= most) return;
  const expected = fewest === most ? most : made < fewest ? `at least ${fewest}` : `at most ${most}`;
  const narrowed = step.withArgs ? ` with ${show(step.withArgs)}` : '';
  yield { message: `${code(step.tool)} was called ${count(made, 'time')}${narrowed}, expected ${expected}` };
}

function boundsOf(step: Bounds): [number, number] {
  const { equals, atLeast, atMost, between } = step;
  const given = (...bounds: (number | undefined)[]): number[] =>
    bounds.filter((bound) => typeof bound === 'number');
  return [
    Math.max(0, ...given(equals, atLeast, between?.[0])),
    Math.min(...given(equals, atMost, between?.[1])),
  ];
}
