import type { FailureDetail } from '../core/errors.ts';
import type { Json, Key } from '../core/json.ts';
import type { GoldenCall } from '../core/match/golden-calls.ts';
import type { TrajectoryOptions } from '../core/match/trajectory.ts';
import type { Scope } from '../core/template/scope.ts';
import type { Conversation } from '../drivers/agent/conversation.ts';
import type { CaseBrowserConfig } from '../drivers/browser/config.ts';
import type { LocatorMemory } from '../drivers/browser/heal/memory.ts';
import type { BrowserSession } from '../drivers/browser/session.ts';
import type { Databases } from '../drivers/db/databases.ts';
import type { TrialHandlers } from '../drivers/gateway/handlers/trial.ts';
import type { Toolbox } from '../drivers/gateway/toolbox.ts';
import type { Judge } from '../drivers/model/judge.ts';
import type { Span } from '../drivers/telemetry/span.ts';
import type { Topology } from '../drivers/telemetry/topology.ts';
import type { AccessibilityFinding, Judgement } from '../results/record.ts';

/** The settings in force for a case: its own, else the config's, else the defaults. */
export interface TrialSettings {
  baseUrl: string | undefined;
  timeoutMs: number;
  stepTimeoutMs: number;
  startTimeoutMs: number;
  errorRetries: number;
  toolCallLimit: number;
  browser: CaseBrowserConfig;
}

export interface Golden {
  /** How its file is named in messages. */
  file: string;
  /** Undefined where none is recorded for this variant. */
  calls: GoldenCall[] | undefined;
}

/** What a step can reach of the trial that runs it. */
export interface TrialContext {
  readonly scope: Scope;
  readonly settings: TrialSettings;
  /** Aborts when the trial runs out of time or the run is stopped. */
  readonly signal: AbortSignal;
  readonly conversation: Conversation;
  readonly tools: Toolbox;
  readonly handlers: TrialHandlers;
  /** For a step that needs `judge`. */
  judge(): Judge;
  readonly verdicts: Judgement[];
  /** Shown with the case, whatever its outcome. */
  readonly warnings: Set<string>;
  /** What guardrails detect, to be masked in the trial's record. Empty until they run, after every other step. */
  readonly masks: ((text: string) => string)[];
  readonly browser: BrowserSession;
  readonly locators: LocatorMemory;
  /** The model of `browser.vision`, where one is set. */
  vision(): Judge | undefined;
  readonly accessibility: AccessibilityFinding[];
  readonly databases: Databases;
  readonly topology: Topology;
  /** For a step that needs `spans`: what the agent has emitted in this trial, after a bounded wait for late batches. */
  liveSpans(): Promise<Span[]>;
  /** What memory operations have gathered, by collection. */
  readonly collections: Map<string, Json[]>;
  /** Goes into the names of the files that the trial writes, unless it is its case's only trial. */
  readonly fileTag: { text: string; isOnlyTrial: boolean };
  /** Undefined while goldens are being recorded. */
  readonly golden: Golden | undefined;
  /** Set by the step that compares with the golden, so that the reported diff is the one that it judged. */
  goldenOptions: TrajectoryOptions | undefined;
}

/** Where a step stands. */
export interface StepSite {
  /** Of the file that holds the step. */
  readonly folder: string;
  /** The file, as reports name it, and the line of the step or of one of its fields. */
  position(at?: Key[]): { file: string; line: number };
  /** Records a failed check on the step's line, and lets the step go on. A fault variant ignores it. */
  fail(message: string, detail?: FailureDetail): void;
  /** The same for a mistake in the case itself, which no fault excuses. */
  mistake(message: string, detail?: FailureDetail): void;
  /** The steps inside a step that `nests`. `run` gives false once a failure among them has ended the trial. */
  readonly nested?: { asserts: boolean; run(): Promise<boolean> };
}
