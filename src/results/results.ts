import type { AccessibilityFinding, Usage } from '../transcript/events.ts';
import type { Failure, GraphSummary, Heal, Outcome } from '../transcript/record.ts';
import type { ModelChange } from '../transcript/recording.ts';
import type { Cause } from './cause/cause.ts';
import type { Cost } from './cost.ts';
import type { Gate, PlannedVariant, Shard } from './plan.ts';
import type { NamedRow } from './stats/compare.ts';
import type { State } from './stats/history-test.ts';
import type { Interval } from './stats/interval.ts';
import type { Score } from './stats/pass-k.ts';

export type Verdict = 'passed' | 'failed' | 'inconclusive';

/** Like failures across a variant's trials, in the words of the first. */
export interface FailureGroup extends Omit<Failure, 'like'> {
  trials: number[];
  /** The trace of the first of them that has one. */
  trace?: string;
}

export interface GoldenDiffGroup {
  trials: number[];
  diff: string;
}

export interface Counts {
  planned: number;
  passed: number;
  failed: number;
  errored: number;
  notExercised: number;
  /** Planned, with no record. */
  missing: number;
}

export interface Spending {
  usage: Usage | null;
  judgeUsage: Usage | null;
  /** Null where the config gives no prices. */
  cost: Cost | null;
}

export interface CaseResult extends PlannedVariant, Counts, Spending {
  /** Against its minPassRate, whatever the gate. */
  status: Verdict;
  /** Null where there is no base. */
  versus: Versus | null;
  /** Of the trials after the first round. The other counts and figures cover the first round. */
  followUps: { passed: number; failed: number };
  /** On the base branch. */
  history: Score | null;
  /** The model's replies came from the baseline's recording. */
  replayed: boolean;
  passK: Interval | null;
  passAtK: number | null;
  failures: FailureGroup[];
  /** What separates its failed trials from its passed ones, where it has both. */
  cause: Cause | null;
  goldenDiffs: GoldenDiffGroup[];
  heals: Heal[];
  accessibility: AccessibilityFinding[];
  /** The graph of its first failed trial that has one, else of its first. */
  delegation: (GraphSummary & { trial: number }) | null;
  warnings: string[];
  recovery: { fired: number; recovered: number } | null;
  traces: { trial: number; outcome: Outcome; path: string }[];
  /** Trials that errored and were run again, and the first such error. */
  retried: number;
  retriedAfter: string | null;
  /** Trials that a tool call reached after they had ended. */
  lateCalls: number;
  /** Summed over its trials. */
  durationMs: number;
}

export interface ModeResilience {
  mode: string;
  fired: number;
  recovered: number;
  rate: Interval | null;
}

export interface ToolResilience {
  tool: string;
  passedVariants: number;
  totalVariants: number;
  /** Of the variants whose fault fired. */
  recoveryRate: number | null;
  modes: ModeResilience[];
}

export interface SuiteFigures {
  k: number;
  passK: Interval | null;
  curve: (Interval & { k: number })[];
  /** The plain variants that it covers, and those with fewer than k scored trials. */
  cases: number;
  leftOut: number;
}

/** How a variant stands against the base. */
export interface Versus {
  change: 'same' | 'edited' | 'new';
  base: Score | null;
  basePassK: Interval | null;
  alreadyFailing: boolean;
  /** The regression test names it. */
  regressed: boolean;
  /** It went from all passes to none, in enough trials. */
  broke: boolean;
  /** Under the regression gate, being under the config's minPassRate does not fail it. */
  exempt: boolean;
  /** How the change makes the gate easier to pass, such as "minPassRate was lowered from 1 to 0.8". */
  loosened: string[];
  /** The trials that the history gate judged, and what it made of them. Null where it did not. */
  gate: (Score & { state: State }) | null;
  /** It fails too rarely for its history. */
  fixed: boolean;
  /** It fell against its history, and so did the base checkout's agent. */
  drifted: boolean;
  /** Its history: P for each pass and F for each failure, oldest first. */
  recent: string;
}

interface Round {
  name: string;
  alpha?: number;
  suiteP?: number;
  regression: boolean;
  /** Its fresh trials. Left out for the screen, whose counts are the cases' own. */
  rows: NamedRow[];
}

export interface Comparison {
  source: 'baseline' | 'checkout';
  commit: string | null;
  createdAt: string;
  resilience: ToolResilience[];
  regression: boolean;
  regressed: string[];
  /** Of the first round that fired, else of the first. */
  suiteP: number;
  /** The variants tested fell as a whole, whether or not any one stands out. */
  suiteRegressed: boolean;
  /** How many variants were tested. */
  tested: number;
  /** The base's pass^k on the cases that both sides have, at the head's k. */
  passK: Interval | null;
  removed: string[];
  /** Against a base checkout. */
  rounds: Round[];
  /** Those that a base checkout added to the run. */
  trials: number;
  /** What the verdict rests on, where history decided it. `fewest` and `most` are the trials of one variant. */
  history: {
    branch: string | null;
    trials: number;
    fewest: number;
    most: number;
    z: number;
    suiteDrifted: boolean;
    drifted: string[];
  } | null;
}

/** results.json */
export interface Results {
  version: 1;
  verdict: Verdict;
  reasons: string[];
  gate: Gate;
  /** Nothing chose the gate. */
  isDefaultGate: boolean;
  createdAt: string;
  suite: SuiteFigures;
  cases: CaseResult[];
  resilience: ToolResilience[];
  /** Passed fault variants over those whose fault fired, across tools. */
  recoveryRate: number | null;
  comparison: Comparison | null;
  /** What the model saw differently from its recordings, the commonest first. */
  modelChanges: (ModelChange & { variants: string[] })[];
  /** Where these are one shard's results. */
  shard: Shard | null;
  totals: Counts &
    Spending & {
      trials: number;
      followUps: number;
      erroredFollowUps: number;
      retried: number;
      durationMs: number;
    };
  rerunFlags: string[];
  /** What a reader should know that does not change the verdict. */
  notes: string[];
  stopped: string | null;
}
