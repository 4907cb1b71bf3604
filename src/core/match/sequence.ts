import { type JsonObject, jsonText } from '../json.ts';
import { code, count } from '../wording.ts';
import { type ArgsOptions, argsMatch } from './args.ts';
import { assign, matchedInOrder } from './assign.ts';
import { align, groupsOf } from './together.ts';

export interface Call {
  tool: string;
  args: JsonObject;
  /** It was made together with the call before it. */
  together?: boolean;
}

export interface ExpectedCall {
  tool: string;
  args?: JsonObject;
}

interface SequenceOptions extends ArgsOptions {
  mode?: 'STRICT' | 'SUBSEQUENCE' | 'SET';
  allowUnexpected?: boolean;
  ignoreRepeats?: boolean;
}

/** One call, or with `ignoreRepeats` consecutive calls of one tool, any of which may match. */
type Run = { tool: string; calls: Call[] };

/** Why the calls do not follow the expected sequence, or undefined when they do. */
export function sequenceMismatch(
  expected: readonly ExpectedCall[],
  calls: readonly Call[],
  options: SequenceOptions,
): string | undefined {
  const why = mismatchInOrder(expected, calls, options);
  if (!why || !calls.some(({ together }) => together)) return why;
  const groups = groupsOf(calls);
  const { found } = align(
    expected.map((want) => [want]),
    groups,
    (want, call) => fitsCall(want, call, options),
  );
  const rank = (call: Call, group: Call[]): number =>
    found.findIndex(
      (other) =>
        other === call || (options.ignoreRepeats && other.tool === call.tool && group.includes(other)),
    );
  const ordered = groups.flatMap((group) => group.toSorted((a, b) => rank(a, group) - rank(b, group)));
  return mismatchInOrder(expected, ordered, options);
}

/** Why no further calls could make the sequence match, or undefined. */
export function sequenceExcess(
  expected: readonly ExpectedCall[],
  calls: readonly Call[],
  options: SequenceOptions,
): string | undefined {
  const isStart = (length: number): boolean =>
    !sequenceMismatch(
      expected,
      [...calls, ...expected.slice(length).map(({ tool, args = {} }) => ({ tool, args }))],
      options,
    );
  return [...expected.keys(), expected.length].some(isStart)
    ? undefined
    : sequenceMismatch(expected, calls, options);
}

function fitsCall({ tool, args }: ExpectedCall, call: Call, options: ArgsOptions): boolean {
  return tool === call.tool && (!args || argsMatch(args, call.args, { ...options, partial: true }));
}

function mismatchInOrder(
  expected: readonly ExpectedCall[],
  calls: readonly Call[],
  options: SequenceOptions,
): string | undefined {
  const { mode = 'STRICT', allowUnexpected = mode === 'SUBSEQUENCE', ignoreRepeats = false } = options;
  const isListed = (call: { tool: string }): boolean => expected.some(({ tool }) => tool === call.tool);
  const fits = (want: ExpectedCall, run: Run): boolean =>
    run.calls.some((call) => fitsCall(want, call, options));
  const name = (call: ExpectedCall | undefined): string =>
    code(call?.args ? `${call.tool} ${jsonText(call.args)}` : (call?.tool ?? ''));

  const unexpected = calls.find((call) => !isListed(call));
  if (unexpected && !allowUnexpected) return `${code(unexpected.tool)} was not expected`;
  const runs = toRuns(mode === 'STRICT' ? calls.filter(isListed) : calls, ignoreRepeats);
  if (mode === 'SET') {
    const missing = assign(expected, runs, fits).indexOf(undefined);
    return missing < 0 ? undefined : `no call was left to match ${name(expected[missing])}`;
  }
  if (mode === 'SUBSEQUENCE') {
    const matched = matchedInOrder(expected, runs, fits);
    const after = matched > 0 ? ` after ${name(expected[matched - 1])}` : '';
    return matched === expected.length ? undefined : `${name(expected[matched])} was not called${after}`;
  }
  const wrong = expected.findIndex((want, i) => !runs[i] || !fits(want, runs[i]));
  if (wrong >= 0) return `call ${wrong + 1} should have been ${name(expected[wrong])}`;
  return runs.length > expected.length
    ? `${count(runs.length - expected.length, 'call')} too many`
    : undefined;
}

function toRuns(calls: readonly Call[], foldRepeats: boolean): Run[] {
  const runs: Run[] = [];
  for (const call of calls) {
    const last = runs.at(-1);
    if (foldRepeats && last?.tool === call.tool) last.calls.push(call);
    else runs.push({ tool: call.tool, calls: [call] });
  }
  return runs;
}

export function describeCalls(calls: readonly Call[]): string {
  return calls.length === 0 ? 'no tool' : code(calls.map(({ tool }) => tool).join(' → '), 240);
}
