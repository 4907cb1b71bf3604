import { CONFIDENCE, clopperPearson, type Interval, twoSidedZ } from './interval.ts';

export interface Score {
  passed: number;
  scored: number;
}

/** C(c,k)/C(n,k) for every k from 0 to `maxK`: the unbiased estimator of p^k (Yao et al. 2024, τ-bench). */
function estimates({ passed, scored }: Score, maxK: number): Float64Array {
  const table = new Float64Array(Math.min(maxK, scored) + 1);
  let product = 1;
  for (let k = 0; k < table.length; k++) {
    table[k] = product;
    product *= Math.max(0, passed - k) / (scored - k);
  }
  return table;
}

export function passK(score: Score, k: number, confidence = CONFIDENCE): Interval | null {
  return suitePassK([score], k, confidence);
}

/** The chance that at least one of k trials passes. Null with fewer than k. */
export function passAtK({ passed, scored }: Score, k: number): number | null {
  const allFail = estimates({ passed: scored - passed, scored }, k)[k];
  return allFail === undefined ? null : 1 - allFail;
}

/** The mean of p^k over these cases. Null where there is none, or one has fewer than k trials. */
export function suitePassK(scores: readonly Score[], k: number, confidence = CONFIDENCE): Interval | null {
  if (scores.length === 0 || scores.some(({ scored }) => scored < k)) return null;
  return estimator(scores, k, confidence)(k);
}

/** From k = 1 to the smallest trial count. */
export function suiteCurve(scores: readonly Score[]): (Interval & { k: number })[] {
  if (scores.length === 0) return [];
  const length = fewestTrials(scores);
  const at = estimator(scores, length, CONFIDENCE);
  return Array.from({ length }, (_, i) => ({ k: i + 1, ...at(i + 1) }));
}

function fewestTrials(scores: readonly Score[]): number {
  return scores.reduce((least, { scored }) => Math.min(least, scored), Number.POSITIVE_INFINITY);
}

/** The construction is described in docs/reference/statistics.md. */
function estimator(scores: readonly Score[], maxK: number, confidence: number): (k: number) => Interval {
  const cases = scores.map((score) => ({ ...score, table: estimates(score, 2 * maxK) }));
  const [only] = cases;
  if (only && cases.length === 1) {
    const { lower, upper } = clopperPearson(only.passed, only.scored, confidence);
    return (k) => {
      const estimate = only.table[k] ?? 0;
      return { estimate, lower: Math.min(estimate, lower ** k), upper: Math.max(estimate, upper ** k) };
    };
  }
  const z = twoSidedZ(confidence);
  const fewest = fewestTrials(scores);
  return (k) => {
    const m = cases.length;
    const estimate = cases.reduce((sum, { table }) => sum + (table[k] ?? 0), 0) / m;
    const variance = cases.reduce((sum, item) => sum + varianceOf(item, item.table, k), 0) / m ** 2;
    const effectiveTrials = (m * fewest) / k;
    const floor = z ** 2 / (2 * effectiveTrials);
    const halfWidth = floor + Math.sqrt(floor ** 2 + z ** 2 * variance);
    const exact = clopperPearson(estimate * effectiveTrials, effectiveTrials, confidence);
    return {
      estimate,
      lower: Math.min(estimate, Math.max(exact.lower, estimate - halfWidth)),
      upper: Math.max(estimate, Math.min(exact.upper, estimate + halfWidth)),
    };
  };
}

/** Unbiased where 2k ≤ n, and a conservative stand-in beyond. */
function varianceOf({ passed, scored }: Score, table: Float64Array, k: number): number {
  const squared = (table[k] ?? 0) ** 2;
  if (2 * k <= scored) return Math.max(0, squared - (table[2 * k] ?? 0));
  if (passed === scored) return 0;
  return passed === scored - 1 ? (k / scored) ** 2 : squared;
}
