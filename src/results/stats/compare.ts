import type { Score } from './pass-k.ts';

/** One variant whose definition is the same on both sides. */
export interface Row {
  base: Score;
  head: Score;
}

export interface NamedRow extends Row {
  name: string;
}

export interface Test {
  /** One-sided Fisher p of each row, and the same adjusted for all of them. */
  p: number[];
  adjusted: number[];
  suiteP: number;
  /** Indexes of rows. */
  flagged: number[];
  suiteFlag: boolean;
  regression: boolean;
}

/** Absorbs rounding, since an exact p often equals its threshold. */
const SLACK = 1 + 1e-9;
const NEGLIGIBLE = 1e-30;

/** How a row's passes would fall to the head if both sides were alike. */
interface Law {
  /** The fewest passes that the head can have. */
  least: number;
  mass: number[];
  cumulative: number[];
  p: number;
}

/** Half of α goes to single cases and half to the suite as a whole. See docs/reference/statistics.md. */
export function compare(rows: readonly Row[], alpha: number): Test {
  const laws = rows.map(lawOf);
  const adjusted = discreteHolm(laws);
  const suiteP = stratifiedP(laws, rows);
  const threshold = (alpha / 2) * SLACK;
  const flagged = adjusted.flatMap((p, i) => (p <= threshold ? [i] : []));
  const suiteFlag = suiteP <= threshold;
  return {
    p: laws.map(({ p }) => p),
    adjusted,
    suiteP,
    flagged,
    suiteFlag,
    regression: suiteFlag || flagged.length > 0,
  };
}

/** The rows whose pass rate fell, the most surprising first. */
export function suspects(rows: readonly Row[], limit: number): number[] {
  return rows
    .flatMap((row, index) => (hasFallen(row) ? [{ index, p: Number(lawOf(row).p.toPrecision(10)) }] : []))
    .sort((a, b) => a.p - b.p)
    .slice(0, limit)
    .map(({ index }) => index);
}

export function hasFallen({ base, head }: Row): boolean {
  return head.passed * base.scored < base.passed * head.scored;
}

/** Hypergeometric, built from ratios of neighbours in log space, since binomials overflow by n = 1,000. */
function lawOf({ base, head }: Row): Law {
  const passes = base.passed + head.passed;
  const least = Math.max(0, passes - base.scored);
  const logs = [0];
  for (let x = least, log = 0; x < Math.min(head.scored, passes); x++) {
    log += Math.log(((head.scored - x) * (passes - x)) / ((x + 1) * (base.scored - passes + x + 1)));
    logs.push(log);
  }
  const peak = logs.reduce((a, b) => Math.max(a, b));
  const weights = logs.map((log) => Math.exp(log - peak));
  const running = [...weights];
  for (let i = 1; i < running.length; i++) running[i] = (running[i - 1] ?? 0) + (weights[i] ?? 0);
  const total = running.at(-1) ?? 1;
  const cumulative = running.map((sum) => sum / total);
  return {
    least,
    mass: weights.map((weight) => weight / total),
    cumulative,
    p: cumulative[head.passed - least] ?? 1,
  };
}

/** Holm's method, charging each row only the p that it can really attain, so rows that never vary cost no power. */
function discreteHolm(laws: Law[]): number[] {
  const ranked = laws.map((law, index) => ({ ...law, index })).sort((a, b) => a.p - b.p);
  const adjusted = laws.map(() => 1);
  let previous = 0;
  for (const [rank, { p, index }] of ranked.entries()) {
    const attainable = ranked
      .slice(rank)
      .reduce((sum, { cumulative }) => sum + largestUpTo(cumulative, p * SLACK), 0);
    previous = Math.max(previous, attainable);
    if (previous >= 1) break;
    adjusted[index] = previous;
  }
  return adjusted;
}

function largestUpTo(ascending: number[], limit: number): number {
  const above = ascending.findIndex((value) => value > limit);
  return ascending[(above < 0 ? ascending.length : above) - 1] ?? 0;
}

/** The chance of so few passes in all, from the convolution of the rows' laws. */
function stratifiedP(laws: Law[], rows: readonly Row[]): number {
  let total = { least: 0, mass: [1] };
  for (const law of laws) {
    const { least, mass } = trimmed(law);
    const next = new Array<number>(total.mass.length + mass.length - 1).fill(0);
    for (const [i, a] of total.mass.entries()) {
      for (let j = 0; j < mass.length; j++) next[i + j] = (next[i + j] ?? 0) + a * (mass[j] ?? 0);
    }
    total = trimmed({ least: total.least + least, mass: next });
  }
  const observed = rows.reduce((sum, { head }) => sum + head.passed, 0);
  return Math.min(
    1,
    total.mass.slice(0, Math.max(0, observed - total.least + 1)).reduce((a, b) => a + b, 0),
  );
}

function trimmed({ least, mass }: { least: number; mass: number[] }): { least: number; mass: number[] } {
  const first = mass.findIndex((value) => value > NEGLIGIBLE);
  return {
    least: least + first,
    mass: mass.slice(first, mass.findLastIndex((value) => value > NEGLIGIBLE) + 1),
  };
}
