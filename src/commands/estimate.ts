import { sum } from '../core/collections.ts';
import type { Baseline } from '../results/analyse.ts';
import { costOf } from '../results/cost.ts';
import { HistoryGate } from '../results/history/gate.ts';
import type { Plan, PlannedVariant } from '../results/plan.ts';
import type { CaseResult, Spending } from '../results/results.ts';
import { OutcomeSequence } from '../results/sequence.ts';
import { shareOf } from '../results/shards.ts';
import { stateAgainstHistory, stateOfNew } from '../results/stats/history-test.ts';
import { FOLLOW_UP_TRIALS, historyTrials } from '../runner/scheduler.ts';
import type { Usage } from '../transcript/events.ts';

/** What a variant with no history is taken to pass. */
const USUAL_RATE = 0.9;

/** What a run would take if the agent is unchanged. A suite that seems to have fallen takes more. */
export function estimate(plan: Plan, { base }: Baseline): Spending & { trials: number } {
  const gate = new HistoryGate(plan, shareOf(plan.variants, plan.shard), () => new OutcomeSequence(0));
  const known = new Map<string, number>();
  const trialsOf = (variant: PlannedVariant): number => {
    const { rule, base: history } = gate.standingOf(variant);
    const key = [rule, history.passed, history.scored, variant.planned].join();
    const gated = known.get(key) ?? expectedTrials(variant, gate);
    known.set(key, gated);
    return (
      gated +
      (plan.followsUp && plan.updatesHistory ? historyTrials(variant, history.scored + variant.planned) : 0)
    );
  };
  const before = new Map(base?.cases.map((result) => [result.name, result]));
  const tokens = (side: 'usage' | 'judgeUsage'): Usage | null => {
    const measured = [...before.values()].filter((result) => result[side]);
    if (measured.length === 0) return null;
    const total = (key: keyof Usage): number => {
      const perTrial = (results: CaseResult[]): number =>
        sum(results, (each) => each[side]?.[key] ?? 0) / sum(results, trialsRun);
      const usual = perTrial(measured);
      return Math.round(
        sum(gate.variants, (variant) => {
          const own = before.get(variant.name);
          return trialsOf(variant) * (own && trialsRun(own) > 0 ? perTrial([own]) : usual);
        }),
      );
    };
    return { inputTokens: total('inputTokens'), outputTokens: total('outputTokens') };
  };
  const spent = { usage: tokens('usage'), judgeUsage: tokens('judgeUsage') };
  return { trials: Math.round(sum(gate.variants, trialsOf)), ...spent, cost: costOf(spent, plan.prices) };
}

function trialsRun({ planned, missing, followUps }: CaseResult): number {
  return planned - missing + followUps.passed + followUps.failed;
}

/** Follows every count of passes that leaves the variant open, batch by batch. */
function expectedTrials(variant: PlannedVariant, gate: HistoryGate): number {
  const { rule, base } = gate.standingOf(variant);
  // So many settle any variant at once.
  if (!rule || variant.planned > 100) return variant.planned;
  const rate = rule === 'history' ? base.passed / base.scored : USUAL_RATE;
  let chances = [1];
  let expected = 0;
  for (let batch = variant.planned; chances.some(Boolean); batch = FOLLOW_UP_TRIALS) {
    expected += batch * sum(chances, (chance) => chance);
    for (let i = 0; i < batch; i++)
      chances = [...chances, 0].map(
        (chance, passed, all) => chance * (1 - rate) + (all[passed - 1] ?? 0) * rate,
      );
    chances = chances.map((chance, passed, all) => {
      const head = { passed, scored: all.length - 1 };
      return (rule === 'lead' ? stateOfNew(head) : stateAgainstHistory({ base, head }, gate.gated)) === 'open'
        ? chance
        : 0;
    });
  }
  return expected;
}
