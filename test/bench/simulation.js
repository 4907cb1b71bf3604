// Seeded coin tosses stand in for an agent. What schedules and judges them is the product's own code.
import { createCipheriv, createHash } from 'node:crypto';
import jStat from 'jstat';
import { Analysis } from '../../src/results/analyse.ts';
import { nextHistory } from '../../src/results/history/update.ts';
import { suitePassK } from '../../src/results/stats/pass-k.ts';
import { jobsOfBatch } from '../../src/runner/pool.ts';
import { schedulerOf } from '../../src/runner/scheduler.ts';
import { historyOf, recordedRun } from '../support/results.js';

export const times = (length, make) =>
  Array.from({ length }, (_, i) => (typeof make === 'function' ? make(i) : make));

/** Gives a function like Math.random. */
function seeded(seed) {
  // A cipher's key stream is Node's only generator that takes a seed.
  const key = createHash('sha256').update(String(seed)).digest();
  const stream = createCipheriv('aes-256-ctr', key, Buffer.alloc(16));
  let bytes = Buffer.alloc(0);
  let used = 0;
  return () => {
    if (used === bytes.length) [bytes, used] = [stream.update(Buffer.alloc(65_536)), 0];
    used += 4;
    return bytes.readUInt32LE(used - 4) / 2 ** 32;
  };
}

/** n trials, as P and F. */
const tosses = (random, n, rate) => times(n, () => (random() < rate ? 'P' : 'F')).join('');

/** Each draws one variant's pass rate. */
const SUITES = {
  healthy(random) {
    const kind = random();
    const [least, most] = kind < 0.7 ? [0.99, 1] : kind < 0.95 ? [0.85, 0.97] : [0.5, 0.8];
    return least + (most - least) * random();
  },
  // A fit to GPT-4o on τ-bench airline.
  hard: (random) => jStat.beta.inv(random(), 0.642, 0.858),
};

function drawHistory(random, rates, length = 60) {
  return historyOf(rates.map((rate) => tosses(random, length, rate)));
}

const [PASSED, FAILED, ERRORED] = recordedRun([{ trials: 'PFE' }]).records;

/**
 * One run under the regression gate, of variants that pass at `rates`. `checkout` has the rates of the base's agent,
 * `errors` is the share of trials that error, and `onBase` makes it a run of the base branch.
 */
function simulateRun(random, { rates, history, checkout, shards = 1, errors = 0, onBase }) {
  const firstRound = checkout && !history ? 'PPPPP' : 'PPP';
  const { plan, ending } = recordedRun(times(rates.length, { trials: firstRound }), {
    gate: 'regression',
    followsUp: true,
    history,
    updatesHistory: onBase ? {} : undefined,
  });
  const onCheckout = plan.variants.slice(0, checkout?.length ?? 0);
  if (checkout) {
    const variants = onCheckout.map((variant) => ({ ...variant, edited: false, newSetting: false }));
    plan.checkout = { commit: null, variants };
  }
  const heads = plan.variants.map((variant, i) => ({ plan: variant, rate: rates[i] }));
  const twins = new Map(onCheckout.map((variant, i) => [variant.name, { plan: variant, rate: checkout[i] }]));
  const merged = new Analysis(plan);
  let total = 0;
  for (let index = 1; index <= shards; index++) {
    const analysis = shards > 1 ? new Analysis({ ...plan, shard: { index, count: shards } }) : merged;
    const ran = new Map();
    for (const batch of schedulerOf(analysis)) {
      const chosen = heads.filter((variant) => batch.trials.has(variant.plan.name));
      for (const { variant, trial, extra } of jobsOfBatch(batch, chosen, twins, ran)) {
        const like = errors && random() < errors ? ERRORED : random() < variant.rate ? PASSED : FAILED;
        const record = Object.assign({}, like, { variant: variant.plan.name, trial }, extra);
        analysis.add(record);
        if (analysis !== merged) merged.add(record);
        total++;
      }
      if (batch.round && batch.baseRound) continue;
      for (const [name, trials] of batch.trials) ran.set(name, (ran.get(name) ?? 0) + trials);
    }
  }
  return { results: merged.results(ending), trials: total, history: onBase && nextHistory(merged.gate) };
}

/** The share of runs that are red, and their mean trials. `change` makes a run from a suite's pass rates. */
export function redRate(change, { suite = 'healthy', variants = 50, runs, seed = 1, ...settings }) {
  const random = seeded(seed);
  const total = { red: 0, trials: 0 };
  for (let run = 0; run < runs; run++) {
    const rates = times(variants, () => SUITES[suite](random));
    const { results, trials } = simulateRun(random, { ...settings, ...change(rates, random) });
    total.red += Number(results.verdict !== 'passed');
    total.trials += trials;
  }
  return { red: total.red / runs, trials: total.trials / runs };
}

const lowered = (rates, by) => rates.map((rate) => Math.max(0, rate - by));
const against = (random, before, rates, length) => ({ history: drawHistory(random, before, length), rates });

/** What a pull request may do. */
export const CHANGES = {
  none: (rates, random) => against(random, rates, rates),
  adds:
    (...added) =>
    (rates, random) =>
      against(random, rates, [...rates, ...added]),
  allFall: (by) => (rates, random) => against(random, rates, lowered(rates, by)),
  driftWithCheckout: (by) => (rates, random) => ({
    ...against(random, rates, lowered(rates, by)),
    checkout: lowered(rates, by),
  }),
  oneFalls: (from, to, length) => (rates, random) =>
    against(random, rates.with(0, from), rates.with(0, to), length),
  undoesFix(rates, random) {
    const broken = rates.with(0, 0);
    const fix = { ...against(random, broken, rates.with(0, 1)), onBase: true };
    return { history: simulateRun(random, fix).history, rates: broken };
  },
  /** Unchanged, after so many runs of the base branch from an empty history. */
  afterBaseRuns: (count, settings) => (rates, random) => {
    let history;
    for (let run = 0; run < count; run++)
      ({ history } = simulateRun(random, { ...settings, rates, history, onBase: true }));
    return { history, rates };
  },
  checkoutAlone: (from, to) => (rates) => ({
    checkout: from === undefined ? rates : rates.with(0, from),
    rates: from === undefined ? rates : rates.with(0, to),
  }),
};

/** How often the suite's interval holds the true mean of p^k. */
export function coverage({ passRates, n, k, runs, seed }) {
  const random = seeded(seed);
  const truth = passRates.reduce((sum, p) => sum + p ** k, 0) / passRates.length;
  const held = times(runs, () => {
    const scores = passRates.map((p) => ({
      passed: tosses(random, n, p).replaceAll('F', '').length,
      scored: n,
    }));
    const { lower, upper } = suitePassK(scores, k);
    return lower <= truth + 1e-12 && truth - 1e-12 <= upper;
  });
  return held.filter(Boolean).length / runs;
}
