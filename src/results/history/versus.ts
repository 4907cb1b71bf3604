// What the results say of a run that the history gate judged.
import { groupBy, sum } from '../../core/collections.ts';
import { loosenings } from '../comparison.ts';
import { usesRegressionGate } from '../plan.ts';
import type { CaseResult, Comparison, ToolResilience, Versus } from '../results.ts';
import type { RoundTally } from '../rounds.ts';
import { chanceOfZ, isAlreadyFailing } from '../stats/history-test.ts';
import { proportion } from '../stats/interval.ts';
import { passK, suitePassK } from '../stats/pass-k.ts';
import { CONFIRMING_ROUNDS, type Findings, type HistoryGate, type Standing } from './gate.ts';
import { type Entry, scoreOfOutcomes } from './history.ts';

export function compareWithHistory(
  own: readonly CaseResult[],
  gate: HistoryGate,
  later: RoundTally,
): { comparison: Comparison | null; cases: CaseResult[] } {
  const { history, checkout, k, variants, unselected = [] } = gate.plan;
  const standings = gate.standings();
  const findings = gate.findings(standings, later);
  const cases = own.map((result, i) => ({
    ...result,
    versus: versusOf(result, standings[i] as Standing, findings, gate),
  }));
  if (!history) return { cases, comparison: null };
  const names = own.map(({ name }) => name);
  const present = new Set([...variants.map(({ name }) => name), ...unselected]);
  const lengths = standings
    .flatMap(({ rule, base }) => (rule === 'history' ? base.scored : []))
    .sort((a, b) => a - b);
  const plain = standings.filter(({ base }, i) => !own[i]?.fault && base.scored >= k);
  const { regressed, drifted, suiteRegressed, suiteDrifted, z } = findings;
  const comparison: Comparison = {
    regression: regressed.size > 0 || suiteRegressed,
    regressed: names.filter((name) => regressed.has(name)),
    suiteP: chanceOfZ(z),
    suiteRegressed,
    tested: lengths.length,
    source: 'baseline',
    commit: history.commit ?? null,
    createdAt: history.createdAt,
    passK: suitePassK(
      plain.map(({ base }) => base),
      k,
    ),
    resilience: resilienceOf(history.variants.filter(({ absent }) => !absent)),
    removed: history.variants.flatMap(({ name, absent }) => (absent || present.has(name) ? [] : name)),
    rounds: Object.values(checkout ? CONFIRMING_ROUNDS : {}).flatMap((name) => {
      const rows = later.rows(name, names);
      const regression =
        name === CONFIRMING_ROUNDS.suite
          ? suiteRegressed
          : name === CONFIRMING_ROUNDS.variant && regressed.size > 0;
      return rows.length > 0 ? [{ name, regression, rows }] : [];
    }),
    trials: later.trials,
    history: {
      branch: history.branch ?? null,
      trials: sum(lengths, (length) => length),
      fewest: lengths[0] ?? 0,
      most: lengths.at(-1) ?? 0,
      z,
      suiteDrifted,
      drifted: names.filter((name) => drifted.has(name)),
    },
  };
  return { cases, comparison };
}

function versusOf(
  now: CaseResult,
  standing: Standing,
  { regressed, drifted }: Findings,
  gate: HistoryGate,
): Versus {
  const { name, base, head, rule, state } = standing;
  const entry = gate.entries.get(name);
  const hasHistory = base.scored > 0;
  return {
    change: !entry ? 'new' : entry.definition === now.definition ? 'same' : 'edited',
    base: hasHistory ? base : null,
    basePassK: hasHistory ? passK(base, now.k) : null,
    alreadyFailing:
      hasHistory && isAlreadyFailing(base) && (now.replayed ? now.failed > 0 : head.passed < head.scored),
    regressed: regressed.has(name),
    broke: false,
    exempt: usesRegressionGate(gate.plan) && (rule !== undefined || now.replayed) && !now.ownMinPassRate,
    loosened: entry ? loosenings(entry, now) : [],
    gate: rule ? { ...head, state: drifted.has(name) ? 'settled' : state } : null,
    fixed: gate.isFixed(standing),
    drifted: drifted.has(name),
    recent: gate.historyOf(now),
  };
}

/** History knows which trials passed, and that stands for which recovered. */
function resilienceOf(entries: Entry[]): ToolResilience[] {
  const faulted = entries.filter(({ fault }) => fault);
  return [...groupBy(faulted, ({ fault }) => fault?.tool ?? '')].map(([tool, variants]) => {
    const passedVariants = variants.filter(({ outcomes, minPassRate }) => {
      const { passed, scored } = scoreOfOutcomes(outcomes);
      return scored > 0 && passed / scored >= minPassRate;
    }).length;
    const fired = variants.filter(({ outcomes }) => outcomes !== '').length;
    const modes = [...groupBy(variants, ({ fault }) => fault?.mode ?? '')].map(([mode, group]) => {
      const { passed, scored } = scoreOfOutcomes(group.map(({ outcomes }) => outcomes).join(''));
      return { mode, fired: scored, recovered: passed, rate: proportion(passed, scored) };
    });
    return {
      tool,
      passedVariants,
      totalVariants: variants.length,
      recoveryRate: fired > 0 ? passedVariants / fired : null,
      modes,
    };
  });
}
