// The tests that hold a run against the base branch's history. docs/reference/statistics.md explains them.
import jStat from 'jstat';
import { sum } from '../../core/collections.ts';
import type { Row } from './compare.ts';
import type { Score } from './pass-k.ts';

/** An `open` variant needs more trials. */
export type State = 'settled' | 'open' | 'failed';

/** How far a model may drift unnoticed. */
const DRIFT = 0.02;
/** For all of a run's variants together. */
export const ALPHA = 0.025;
const MOST_TRIALS = 36;
/** A variant is settled once its trials favour its old rate over one this much lower, by these odds. */
const FALL = 0.4;
const ODDS = 4;
const ALREADY_FAILING = 0.25;
const LEAD = { settled: 3, failed: -6 };
const FIXED = { under: 0.8, alpha: 0.01 };

/** Between `suspect` and `fallen`, a suite gets more trials. */
export const SUITE_Z = { suspect: 0.5, fallen: 2.4, confirmed: 1.96 };

/** The chance of so few passes, given the base's. With no drift, this is Fisher's one-sided p. */
export function chanceOfSoFew({ base, head }: Row, drift = DRIFT): number {
  const a = base.passed - drift * base.scored;
  const b = base.scored + 1 - a;
  const n = head.scored;
  if (a <= 0) return 1;
  // The beta-binomial's terms, each from the one before, in logs since they underflow.
  let log = 0;
  for (let i = 0; i < n; i++) log += Math.log((b + i) / (a + b + i));
  let total = Math.exp(log);
  for (let x = 0; x < head.passed; x++) {
    log += Math.log(((n - x) * (a + x)) / ((x + 1) * (b + n - x - 1)));
    total += Math.exp(log);
  }
  return Math.min(1, total);
}

function expectedRate({ passed, scored }: Score): number {
  return (passed - DRIFT * scored) / (scored + 1);
}

export function isAlreadyFailing(history: Score): boolean {
  return expectedRate(history) < ALREADY_FAILING;
}

/** `variants` is how many the whole run gates. */
export function stateAgainstHistory({ base, head }: Row, variants: number): State {
  if (isAlreadyFailing(base)) return 'settled';
  const alpha = ALPHA / variants;
  if (chanceOfSoFew({ base, head }) <= alpha) return 'failed';
  const usual = expectedRate(base);
  const fallen = Math.max(usual - FALL, usual / 10);
  const logOdds =
    head.passed * Math.log(usual / fallen) +
    (head.scored - head.passed) * Math.log((1 - usual) / (1 - fallen));
  if (logOdds >= Math.log(ODDS) || head.scored >= MOST_TRIALS) return 'settled';
  const canStillFail = chanceOfSoFew({ base, head: { passed: head.passed, scored: MOST_TRIALS } }) <= alpha;
  return canStillFail ? 'open' : 'settled';
}

/** A variant with no history must pass more often than it fails. */
export function stateOfNew({ passed, scored }: Score): State {
  const lead = 2 * passed - scored;
  if (lead >= LEAD.settled) return 'settled';
  if (lead <= LEAD.failed) return 'failed';
  if (scored < MOST_TRIALS) return 'open';
  return lead < 0 ? 'failed' : 'settled';
}

/** By how many standard errors the rows together pass less often than on the base. */
export function suiteZ(rows: readonly Row[], drift = DRIFT): number {
  const terms = rows
    .filter(({ base, head }) => base.scored > 0 && head.scored > 0)
    .map(({ base, head }) => {
      const trials = base.scored + head.scored;
      const weight = (base.scored * head.scored) / trials;
      const expected = Math.max(0, base.passed / base.scored - drift);
      const pooled = (expected * base.scored + head.passed) / trials;
      return {
        fall: weight * (expected - head.passed / head.scored),
        variance: (weight * pooled * (1 - pooled) * trials) / (trials - 1),
      };
    });
  const variance = sum(terms, (term) => term.variance);
  return variance === 0 ? 0 : sum(terms, ({ fall }) => fall) / Math.sqrt(variance);
}

export function chanceOfZ(z: number): number {
  return jStat.normal.cdf(-z, 0, 1);
}

export function mayBeFixed({ passed, scored }: Score): boolean {
  return passed < FIXED.under * scored;
}

/** Whether it fails too rarely for its history. */
export function isFixed({ base, head }: Row): boolean {
  const failures = ({ passed, scored }: Score): Score => ({ passed: scored - passed, scored });
  return mayBeFixed(base) && chanceOfSoFew({ base: failures(base), head: failures(head) }, 0) <= FIXED.alpha;
}
