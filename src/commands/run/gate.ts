// Which gate a run has, and what follows from that for its plan.
import type { Baseline } from '../../results/analyse.ts';
import { entriesOf, outcomesFor } from '../../results/history/history.ts';
import type { Plan } from '../../results/plan.ts';
import type { Suite } from '../../suite/load.ts';
import type { Settings } from '../settings.ts';

const FIRST_ROUND = 3;

export type GateChoice = Pick<
  Plan,
  'gate' | 'isDefaultGate' | 'followsUp' | 'hasMinPassRate' | 'updatesHistory' | 'history' | 'doubt'
>;

export function chooseGate({ config }: Suite, settings: Settings, { history, doubt }: Baseline): GateChoice {
  const { gate, baseDir, updateHistory, branch } = settings;
  const hasBase = Boolean(history || baseDir || updateHistory);
  const hasMinPassRate = config.fields.minPassRate !== undefined;
  const byDefault = hasBase && !hasMinPassRate ? 'regression' : 'threshold';
  const followsUp = hasBase && (gate === 'off' ? byDefault : (gate ?? byDefault)) === 'regression';
  return {
    gate: gate ?? byDefault,
    isDefaultGate: (!gate && !hasMinPassRate) || undefined,
    followsUp: followsUp || undefined,
    hasMinPassRate: hasMinPassRate || undefined,
    updatesHistory: updateHistory ? { branch } : undefined,
    history,
    doubt: gate === 'threshold' || (!gate && hasMinPassRate) ? undefined : doubt,
  };
}

/** The history gate starts with few trials, since it adds more where they matter. A minPassRate keeps the usual count. */
export function withFirstRound(
  suite: Suite,
  { followsUp, history, hasMinPassRate }: GateChoice,
  { baseDir }: Settings,
): Suite {
  if (!followsUp || (baseDir && !history)) return suite;
  const entries = entriesOf(history);
  const variants = suite.variants.map((variant) => {
    const { plan, gateK: k } = variant;
    const hasThreshold =
      plan.ownMinPassRate || (hasMinPassRate && !outcomesFor(plan, entries.get(plan.name)));
    return k === undefined || hasThreshold
      ? variant
      : { ...variant, plan: { ...plan, k, planned: Math.max(FIRST_ROUND, k) } };
  });
  return { ...suite, variants };
}
