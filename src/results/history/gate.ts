import type { Plan, PlannedVariant } from '../plan.ts';
import { usesHistory } from '../plan.ts';
import type { RoundTally } from '../rounds.ts';
import { LATER_ROUNDS, type OutcomeSequence } from '../sequence.ts';
import type { NamedRow } from '../stats/compare.ts';
import {
  ALPHA,
  chanceOfSoFew,
  isFixed,
  mayBeFixed,
  type State,
  SUITE_Z,
  stateAgainstHistory,
  stateOfNew,
  suiteZ,
} from '../stats/history-test.ts';
import type { Score } from '../stats/pass-k.ts';
import { type Entry, entriesOf, outcomesFor, scoreOfOutcomes } from './history.ts';

/** The rounds in which a base checkout confirms what history has found. */
export const CONFIRMING_ROUNDS = {
  variant: 'confirm-variant',
  suite: 'confirm-suite',
  base: 'confirm-base',
} as const;

/** How a variant's trials so far stand. */
export interface Standing extends NamedRow {
  /** What it is held to: its history, passing more often than it fails, or nothing but its minPassRate. */
  rule: 'history' | 'lead' | undefined;
  state: State;
}

/** What fails the run. A finding that the base checkout shares is the model's drift, and does not. */
export interface Findings {
  z: number;
  regressed: Set<string>;
  drifted: Set<string>;
  suiteRegressed: boolean;
  suiteDrifted: boolean;
}

/** Judges a run's variants by the base branch's history. The scheduler and the results both ask it. */
export class HistoryGate {
  readonly plan: Plan;
  /** Those of this shard. */
  readonly variants: readonly PlannedVariant[];
  readonly entries: ReadonlyMap<string, Entry>;
  /** How many variants the whole run gates. */
  readonly gated: number;
  readonly sequenceOf: (name: string) => OutcomeSequence;
  private readonly onCheckout: ReadonlyMap<string, { newSetting: boolean; edited: boolean }>;

  constructor(plan: Plan, variants: readonly PlannedVariant[], sequenceOf: HistoryGate['sequenceOf']) {
    this.plan = plan;
    this.variants = variants;
    this.sequenceOf = sequenceOf;
    this.entries = entriesOf(plan.history);
    this.gated = plan.variants.filter(({ quarantine }) => !quarantine).length;
    this.onCheckout = new Map(plan.checkout?.variants?.map((variant) => [variant.name, variant]));
  }

  historyOf(variant: PlannedVariant): string {
    return outcomesFor(variant, this.entries.get(variant.name));
  }

  standingOf(variant: PlannedVariant): Standing {
    const { name } = variant;
    const base = scoreOfOutcomes(this.historyOf(variant));
    const head = scoreOfOutcomes(this.sequenceOf(name).scored([undefined, LATER_ROUNDS.followUp]));
    const rule = this.ruleOf(variant, base);
    if (!rule) return { name, base, head, rule, state: 'settled' };
    // With no evidence nothing is settled, however little the history asks for.
    if (head.scored === 0) return { name, base, head, rule, state: 'open' };
    const state = rule === 'lead' ? stateOfNew(head) : stateAgainstHistory({ base, head }, this.gated);
    return { name, base, head, rule, state };
  }

  standings(): Standing[] {
    return this.variants.map((variant) => this.standingOf(variant));
  }

  /** Whether a run of the base branch should look again at a variant that used to fail. */
  needsFixCheck(variant: PlannedVariant): boolean {
    const { rule, base } = this.standingOf(variant);
    const first = this.sequenceOf(variant.name).scored([undefined]);
    return rule === 'history' && mayBeFixed(base) && first !== '' && !first.includes('F');
  }

  /** On the base branch by fresh trials, since a lucky first round is what asked for them. Elsewhere by all. */
  isFixed({ name, rule, base, head }: Standing): boolean {
    const fresh = scoreOfOutcomes(this.sequenceOf(name).scored([LATER_ROUNDS.fixCheck]));
    return rule === 'history' && isFixed({ base, head: this.plan.updatesHistory ? fresh : head });
  }

  /** An edited case, or a server or a config that both sides share, may be the cause. The checkout cannot excuse that. */
  canConfirm(name: string): boolean {
    const theirs = this.onCheckout.get(name);
    return theirs !== undefined && !theirs.newSetting && !theirs.edited;
  }

  findings(standings: Standing[], later: RoundTally): Findings {
    const rows = suiteRows(standings);
    const failed = standings.filter(hasFailedHistory).map(({ name }) => name);
    const confirming = later.comparable(CONFIRMING_ROUNDS.variant, failed);
    const drifted = new Set(
      confirming.flatMap((row) => (chanceOfSoFew(row, 0) > ALPHA / failed.length ? row.name : [])),
    );
    const fell = this.hasSuiteFallen(standings);
    const compared = later.comparable(
      CONFIRMING_ROUNDS.suite,
      rows.map(({ name }) => name),
    );
    const names = new Set(compared.map(({ name }) => name));
    const isExcused =
      compared.length > 0 &&
      suiteZ(compared, 0) < SUITE_Z.confirmed &&
      suiteZ(rows.filter(({ name }) => !names.has(name))) < SUITE_Z.fallen;
    return {
      z: suiteZ(rows),
      regressed: new Set(failed.filter((name) => !drifted.has(name))),
      drifted,
      suiteRegressed: fell && !isExcused,
      suiteDrifted: fell && isExcused,
    };
  }

  /** Known only where no variant waits for trials, and never to one shard. */
  hasSuiteFallen(standings: Standing[]): boolean {
    const isWhole = (this.plan.shard?.count ?? 1) === 1 && standings.every(({ state }) => state !== 'open');
    return isWhole && suiteZ(suiteRows(standings)) >= SUITE_Z.fallen;
  }

  private ruleOf(
    { name, quarantine, runsOnce, ownMinPassRate }: PlannedVariant,
    history: Score,
  ): Standing['rule'] {
    const { plan } = this;
    if (!plan.followsUp || quarantine || runsOnce || this.sequenceOf(name).isReplayed) return undefined;
    if (history.scored > 0) return 'history';
    if (ownMinPassRate || plan.hasMinPassRate) return undefined;
    return usesHistory(plan) || !this.onCheckout.has(name) ? 'lead' : undefined;
  }
}

export function hasFailedHistory({ rule, state }: Standing): boolean {
  return rule === 'history' && state === 'failed';
}

/** The variants that the suite's test covers. */
export function suiteRows(standings: Standing[]): Standing[] {
  return standings.filter(({ rule, state }) => rule === 'history' && state !== 'failed');
}
