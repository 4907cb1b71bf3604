// Seeded coin tosses stand in for an agent. Everything that judges them is the product's own code.
import { createCipheriv, createHash } from 'node:crypto';
import { Analysis } from '../../src/results/analyse.ts';
import { suitePassK } from '../../src/results/stats/pass-k.ts';
import { checkoutRounds } from '../../src/runner/scheduler.ts';
import { analyse, recordedRun } from '../support/results.js';

const TRIALS = 5;

export const times = (length, make) =>
  Array.from({ length }, (_, i) => (typeof make === 'function' ? make(i) : make));

/** Gives a function that tosses n coins, as P and F. */
export function coins(seed) {
  // A cipher's key stream is Node's only generator that takes a seed.
  const stream = createCipheriv(
    'aes-256-ctr',
    createHash('sha256').update(String(seed)).digest(),
    Buffer.alloc(16),
  );
  let bytes = Buffer.alloc(0);
  let used = 0;
  return (n, rate) => {
    let tosses = '';
    for (; tosses.length < n; used += 4) {
      if (used === bytes.length) [bytes, used] = [stream.update(Buffer.alloc(65_536)), 0];
      tosses += bytes.readUInt32LE(used) < rate * 2 ** 32 ? 'P' : 'F';
    }
    return tosses;
  };
}

function screen(toss, rates, fields) {
  const variants = rates.map((rate) => ({ trials: toss(TRIALS, rate) }));
  return recordedRun(variants, { gate: 'regression', ...fields });
}

export function againstBaseline(toss, base, head) {
  return analyse(screen(toss, head), screen(toss, base));
}

export function againstCheckout(toss, base, head) {
  const { plan, records, ending } = screen(toss, head, { checkout: { commit: null } });
  const analysis = new Analysis(plan);
  for (const record of records) analysis.add(record);
  const run = (side, round, trials) => {
    const passRates = { base, head }[side];
    const variants = plan.variants.flatMap(({ name }, i) =>
      trials.has(name) ? [{ name, trials: toss(trials.get(name), passRates[i]) }] : [],
    );
    for (const record of recordedRun(variants).records) analysis.add({ ...record, side, round });
  };
  for (const { round, baseRound, trials } of checkoutRounds(plan.variants, analysis, false)) {
    run('base', baseRound, trials);
    // The first batch has no round: its trials of the head are the screen's, above.
    if (round) run('head', round, trials);
  }
  return analysis.results(ending);
}

/** How often the tests fire, how often the whole gate is red, and the mean number of trials run. */
export function rates(design, { base, head = base, runs, seed }) {
  const toss = coins(seed);
  const total = { alarm: 0, red: 0, trials: 0 };
  for (let run = 0; run < runs; run++) {
    const { comparison, verdict, totals } = design(toss, base, head);
    total.alarm += Number(comparison.regression);
    total.red += Number(verdict !== 'passed');
    total.trials += totals.trials + comparison.trials;
  }
  return { alarm: total.alarm / runs, red: total.red / runs, trials: total.trials / runs };
}

/** The exact chance that some unchanged case goes from all passes to none. */
export function allToNone(passRates) {
  return 1 - passRates.reduce((none, p) => none * (1 - (p * (1 - p)) ** TRIALS), 1);
}

/** How often the suite's interval holds the true mean of p^k. */
export function coverage({ passRates, n, k, runs, seed }) {
  const toss = coins(seed);
  const truth = passRates.reduce((sum, p) => sum + p ** k, 0) / passRates.length;
  const held = times(runs, () => {
    const scores = passRates.map((p) => ({ passed: toss(n, p).replaceAll('F', '').length, scored: n }));
    const { lower, upper } = suitePassK(scores, k);
    return lower <= truth + 1e-12 && truth - 1e-12 <= upper;
  });
  return held.filter(Boolean).length / runs;
}
