import jStat from 'jstat';

export interface Interval {
  estimate: number;
  lower: number;
  upper: number;
}

export const CONFIDENCE = 0.95;

/** The exact binomial interval of Clopper and Pearson (1934). The counts may be real numbers. */
export function clopperPearson(successes: number, trials: number, confidence = CONFIDENCE): Interval {
  const tail = (1 - confidence) / 2;
  return {
    estimate: successes / trials,
    lower: successes <= 0 ? 0 : betaQuantile(tail, successes, trials - successes + 1),
    upper: successes >= trials ? 1 : betaQuantile(1 - tail, successes + 1, trials - successes),
  };
}

/** By bisection: jStat's own inverse gives NaN for a shape near zero, which a suite's fractional counts can be. */
function betaQuantile(probability: number, alpha: number, beta: number): number {
  let [low, high] = [0, 1];
  for (let halvings = 0; halvings < 50; halvings++) {
    const middle = (low + high) / 2;
    if (jStat.ibeta(middle, alpha, beta) < probability) low = middle;
    else high = middle;
  }
  return low;
}

/** Null without a trial: a fault that never fired is not 100% recovered. */
export function proportion(successes: number, trials: number, confidence = CONFIDENCE): Interval | null {
  return trials === 0 ? null : clopperPearson(successes, trials, confidence);
}

export function twoSidedZ(confidence: number): number {
  return jStat.normal.inv((1 + confidence) / 2, 0, 1);
}
