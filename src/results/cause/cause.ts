// What separates a variant's failed trials from its passed ones. The first difference rarely does: models vary harmlessly.
import { groupBy, sum } from '../../core/collections.ts';
import { code, count } from '../../core/wording.ts';
import { type Act, type ConductTally, type Kind, shownOf } from './conduct.ts';

/** The likeliest causes are lowest. Of two alike, the one that explains more trials wins. */
const RANKS = {
  'write count': 0,
  'write value': 0,
  tool: 1,
  'write order': 2,
  error: 3,
  'failed answer': 4,
  'write range': 5,
  value: 6,
  'write wording': 7,
  count: 8,
  answer: 9,
};
/** With fewer, a number that varies anyway would often lie far from the rest. */
const PASSES_FOR_A_RANGE = 3;

export interface Cause {
  kind: 'write' | 'tool' | 'answer' | 'none';
  /** One sentence. */
  message: string;
  tool: string | null;
  /** Which of the agent's answers to look at, from 0. Null for the last. */
  answer: number | null;
  /** Two trials that show it, each with the position among its calls of the one to look at, if it has one. */
  failed: { trial: number; call: number | null };
  passed: { trial: number; call: number | null };
}

interface Difference {
  rank: keyof typeof RANKS;
  /** Alike in all trials that differ in this way. */
  key: string;
  words: string;
  /** For trials that differ in this way, each with words of its own. */
  wordsOfAll?: string;
  tool?: string;
  failedAct?: Act;
  passedAct?: Act;
}

/** Null unless some trials passed and some failed. */
export function causeOf(tally: ConductTally): Cause | null {
  if (!tally.isMixed) return null;
  const [passes, failures] = [tally.of('passed'), tally.of('failed')] as [
    [Kind, ...Kind[]],
    [Kind, ...Kind[]],
  ];
  const writers = new Set(
    [...passes, ...failures].flatMap(({ acts }) => acts.flatMap(({ tool, wrote }) => (wrote ? tool : []))),
  );
  const found = failures.flatMap((failure) =>
    [...differences(failure, passes, writers)].map((difference) => ({ ...difference, failure })),
  );
  const trialsOf = (kinds: Kind[]): number => sum(kinds, (kind) => kind.count);
  const [best] = [...groupBy(found, ({ rank, key }) => `${rank} ${key}`).values()]
    .flatMap((group) =>
      group.slice(0, 1).map((first) => ({
        ...first,
        words: (group.some(({ words }) => words !== first.words) && first.wordsOfAll) || first.words,
        trials: trialsOf([...new Set(group.map(({ failure }) => failure))]),
      })),
    )
    .sort((a, b) => RANKS[a.rank] - RANKS[b.rank] || b.trials - a.trials);
  const side = ({ trial, acts }: Kind, act: Act | undefined): Cause['failed'] => ({
    trial,
    call: act ? acts.indexOf(act) : null,
  });
  const sides = {
    failed: side(best?.failure ?? failures[0], best?.failedAct),
    passed: side(passes[0], best?.passedAct),
  };
  if (!best)
    return {
      kind: 'none',
      message: 'No tool call or answer separates the failed trials from the passed ones.',
      tool: null,
      answer: null,
      ...sides,
    };
  const total = trialsOf(failures);
  const who =
    best.trials < total
      ? `${best.trials} of ${total} failed trials`
      : total > 1
        ? 'Failed trials'
        : 'The failed trial';
  const kind = best.rank.startsWith('write') ? 'write' : best.rank.endsWith('answer') ? 'answer' : 'tool';
  const answer = kind === 'answer' ? (best.failure.wrongAnswer ?? null) : null;
  return { kind, message: `${who} ${best.words}.`, tool: best.tool ?? null, answer, ...sides };
}

/** Only in what all the passes have in common. */
function* differences(failure: Kind, passes: [Kind, ...Kind[]], writers: Set<string>): Generator<Difference> {
  for (const tool of new Set([failure, ...passes].flatMap(({ acts }) => acts.map((act) => act.tool)))) {
    const actsOf = ({ acts }: Kind): Act[] => acts.filter((act) => act.tool === tool);
    const sides = { tool, own: actsOf(failure), theirs: passes.map(actsOf), isWrite: writers.has(tool) };
    yield* countDifference(sides);
    yield* valueDifferences(sides);
    const failedAct = sides.own.find(
      ({ error }) => error && !sides.theirs.flat().some((act) => act.error === error),
    );
    if (failedAct) {
      const words = `got ${code(failedAct.error ?? '')} from ${code(tool)}; passed ones did not`;
      yield { rank: 'error', key: words, words, tool, failedAct, passedAct: sides.theirs[0]?.[0] };
    }
  }
  yield* orderDifference(failure, passes, writers);
  const [{ answer }] = passes;
  const words = 'differed from passed ones in the answer';
  if (failure.wrongAnswer !== undefined)
    yield { rank: 'failed answer', key: String(failure.wrongAnswer), words };
  else if (failure.answer !== answer && passes.every((pass) => pass.answer === answer))
    yield { rank: 'answer', key: '', words };
}

interface Sides {
  tool: string;
  own: Act[];
  /** Of each kind of pass. */
  theirs: Act[][];
  isWrite: boolean;
}

function* countDifference({ tool, own, theirs, isWrite }: Sides): Generator<Difference> {
  const counts = theirs.map(({ length }) => length);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  const made = own.length;
  if (made >= fewest && made <= most) return;
  const usual = fewest === most ? timesOf(most) : `${fewest} to ${most} times`;
  const words =
    made === 0
      ? `never called ${code(tool)}; passed ones did`
      : most === 0
        ? `called ${code(tool)}; passed ones never did`
        : `called ${code(tool)} ${timesOf(made)}; passed ones, ${usual}`;
  const [shown = []] = theirs;
  const unmatched = (acts: Act[], others: Act[]): Act | undefined =>
    acts.findLast((act) => !others.some((other) => String(other.values) === String(act.values))) ??
    acts.at(-1);
  const rank = isWrite ? 'write count' : made === 0 || most === 0 ? 'tool' : 'count';
  yield {
    rank,
    key: words,
    words,
    tool,
    ...(made > most ? { failedAct: unmatched(own, shown) } : { passedAct: unmatched(shown, own) }),
  };
}

function timesOf(times: number): string {
  return ['never', 'once', 'twice'][times] ?? count(times, 'time');
}

function* valueDifferences({ tool, own, theirs, isWrite }: Sides): Generator<Difference> {
  const [shown = []] = theirs;
  if (own.length === 0 || theirs.some(({ length }) => length === 0)) return;
  for (const path of new Set([...own, ...shown].flatMap(({ values }) => values.map(([name]) => name)))) {
    const valueIn = ({ values }: Act): string => values.find(([name]) => name === path)?.[1] ?? 'nothing';
    const has = (acts: Act[], value: string): boolean => acts.some((act) => valueIn(act) === value);
    const shared = shown.filter((act) => theirs.every((acts) => has(acts, valueIn(act))));
    const isSteady = theirs.flat().every((act) => has(shared, valueIn(act)));
    const passedAct = shared.find((act) => !has(own, valueIn(act)));
    const strange = own.find((act) => !has(theirs.flat(), valueIn(act)));
    const gave = (value: string): string => `gave ${code(tool)} ${value} as ${code(path)}; passed ones gave`;
    const key = `${tool} ${path}`;
    const range =
      isWrite && !isSteady && strange && rangeFarFrom(valueIn(strange), theirs.flat().map(valueIn));
    if (range) {
      const [words, wordsOfAll] = [code(valueIn(strange)), `values such as ${code(valueIn(strange))}`].map(
        (value) => `${gave(value)} ${range}`,
      ) as [string, string];
      yield { rank: 'write range', key, words, wordsOfAll, tool, failedAct: strange, passedAct: shown[0] };
    }
    // With the right value too, it only made a call too many.
    const isExtra = theirs.every(({ length }) => length < own.length);
    if (!passedAct && !(isSteady && strange && !isExtra)) continue;
    const [failedAct, rightAct] = [strange ?? own.at(-1), passedAct ?? shown[0]] as [Act, Act];
    const [wrong, right] = [shownOf(valueIn(failedAct)), shownOf(valueIn(rightAct))];
    // A sentence is reworded in most trials, whether or not these few passes show it.
    const isWording = [wrong, right].every((value) => /\S \p{Ll}|\S \S+ \S/u.test(value));
    if (isWording && !isWrite) continue;
    const words =
      wrong === right
        ? `gave ${code(tool)} another ${code(path)} than passed ones, with the same start and end`
        : `${gave(code(wrong))} ${code(right)}`;
    const wordsOfAll = `${gave(`other values, such as ${code(wrong)},`)} ${code(right)}`;
    const rank = !isWrite ? 'value' : isWording ? 'write wording' : 'write value';
    yield { rank, key: `${key} ${right}`, words, wordsOfAll, tool, failedAct, passedAct: rightAct };
  }
}

/** The range of these numbers, where the value lies more than twice its width outside it. */
function rangeFarFrom(value: string, others: string[]): string | undefined {
  const numbers = others.map(Number);
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  const isFar = Math.max(low - Number(value), Number(value) - high) > 2 * (high - low);
  return isFar && others.length >= PASSES_FOR_A_RANGE ? `${low} to ${high}` : undefined;
}

/** A write that came before a call which, in every pass, it followed. Calls made together have no order. */
function* orderDifference(failure: Kind, passes: Kind[], writers: Set<string>): Generator<Difference> {
  const firstOf = ({ acts }: Kind, tool: string): Act | undefined => acts.find((act) => act.tool === tool);
  const precedes = (kind: Kind, a: string, b: string): boolean => {
    const [from = -1, until = -1] = [a, b].map((tool) => kind.acts.findIndex((act) => act.tool === tool));
    return from >= 0 && kind.acts.slice(from + 1, until + 1).some(({ together }) => !together);
  };
  const tools = [...new Set(failure.acts.map(({ tool }) => tool))];
  for (const tool of tools.filter((name) => writers.has(name))) {
    const later = tools.find(
      (other) => precedes(failure, tool, other) && passes.every((pass) => precedes(pass, other, tool)),
    );
    if (!later) continue;
    const words = `called ${code(tool)} before ${code(later)}; passed ones, after it`;
    yield {
      rank: 'write order',
      key: words,
      words,
      tool,
      failedAct: firstOf(failure, tool),
      passedAct: passes[0] && firstOf(passes[0], tool),
    };
  }
}
