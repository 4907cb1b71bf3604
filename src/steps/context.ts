import type { FailureDetail } from '../core/errors.ts';
import type { LoggedRequest } from '../core/http/log.ts';
import type { Json, Key } from '../core/json.ts';
import type { Scope } from '../core/template/scope.ts';
import type { Conversation } from '../drivers/agent/conversation.ts';
import type { CaseBrowserConfig } from '../drivers/browser/config.ts';
import type { LocatorMemory } from '../drivers/browser/heal/memory.ts';
import type { BrowserSession } from '../drivers/browser/session.ts';
import type { Databases } from '../drivers/db/databases.ts';
import type { TrialHandlers } from '../drivers/gateway/handlers/trial.ts';
import type { Toolbox } from '../drivers/gateway/toolbox.ts';
import type { Judge } from '../drivers/model/judge.ts';
import type { Span } from '../transcript/events.ts';
import type { Transcript } from '../transcript/transcript.ts';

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

/** What an acting step can reach of the trial that runs it. */
export interface TrialContext {
  readonly transcript: Transcript;
  readonly scope: Scope;
  readonly settings: TrialSettings;
  /** Aborts when the trial runs out of time or the run is stopped. */
  readonly signal: AbortSignal;
  readonly conversation: Conversation;
  readonly tools: Toolbox;
  readonly handlers: TrialHandlers;
  readonly browser: BrowserSession;
  readonly locators: LocatorMemory;
  readonly databases: Databases;
  /** The API requests that go into the trace. */
  readonly requests: LoggedRequest[];
  /** What memory operations have gathered, by collection. */
  readonly collections: Map<string, Json[]>;
  /** Goes into the names of the files that the trial writes, unless it is its case's only trial. */
  readonly fileTag: {
    text: string;
    isOnlyTrial: boolean;
    /** For the whole run, the tag that wrote each file, by its path in lower case: two cases may name one file. */
    writers: Map<string, string>;
  };
  /** For a step that needs `judge`. */
  judge(): Judge;
  /** The model of `browser.vision`, where one is set. */
  vision(): Judge | undefined;
  /** For a step that needs `spans`: what the agent has emitted in this trial, after a bounded wait for late batches. */
  liveSpans(): Promise<Span[]>;
}

/** The location of a step. */
export interface StepSite {
  /** Of the file that holds the step. */
  readonly folder: string;
  /** The file, as reports name it, and the line of the step or of one of its fields. */
  position(at?: Key[]): { file: string; line: number };
  /** Records a failed check on the step's line, and lets the step go on. A fault variant ignores it. */
  fail(message: string, detail?: FailureDetail): void;
  /** The same for a mistake in the case itself, which no fault excuses. */
  mistake(message: string, detail?: FailureDetail): void;
  /** Runs one round of the steps inside a step that `nests`. False once a failure among them has ended the trial. */
  runNested?(): Promise<boolean>;
}
