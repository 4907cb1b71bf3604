import { type JsonObject, jsonText } from '../json.ts';
import { code, count } from '../wording.ts';
import { type ArgsOptions, argsMatch } from './args.ts';
import { assign, matchedInOrder } from './assign.ts';

export interface Call {
  tool: string;
  args: JsonObject;
}

export interface ExpectedCall {
  tool: string;
  args?: JsonObject;
}

export interface SequenceOptions extends ArgsOptions {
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
  const { mode = 'STRICT', allowUnexpected = mode === 'SUBSEQUENCE', ignoreRepeats = false } = options;
  const isListed = (call: { tool: string }): boolean => expected.some(({ tool }) => tool === call.tool);
  const fits = ({ tool, args }: ExpectedCall, run: Run): boolean =>
    tool === run.tool &&
    (!args || run.calls.some((call) => argsMatch(args, call.args, { ...options, partial: true })));
  const name = (call: ExpectedCall | undefined): string =>
    code(call?.args ? `${call.tool} ${jsonText(call.args)}` : (call?.tool ?? ''));

  const stranger = calls.find((call) => !isListed(call));
  if (stranger && !allowUnexpected) return `${code(stranger.tool)} was not expected`;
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
