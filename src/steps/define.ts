import type { TObject } from 'typebox';
import type { Json, JsonObject, Key } from '../core/json.ts';
import type { Static } from '../core/schema/fields.ts';
import type { StepSite, TrialContext } from './context.ts';
import type { Findings, Report, TrialView } from './view.ts';

/**
 * - `act`: runs where it stands, and a failure ends the trial.
 * - `assert`: runs where it stands; a failure is recorded, and the trial goes on.
 * - `final`: an assertion about the whole trial, which runs at its end.
 * - `prohibit`: like `final`, and it also runs for a trial that was cut short.
 * - `guardrail`: like `prohibit`, and it also runs under a fault. One violation fails the run.
 */
type Phase = 'act' | 'assert' | 'final' | 'prohibit' | 'guardrail';

/**
 * `agent`: it messages the agent. `turn`: it looks at what the agent did, so some step must message it.
 * `baseUrl`: it has a relative URL. `order`: it compares the order of calls.
 */
export type Need =
  'agent' | 'turn' | 'world' | 'order' | 'browser' | 'baseUrl' | 'judge' | 'database' | 'spans';

/** What a step can see while its case is loaded. Fields may still hold templates then. */
export interface ValidationContext {
  /** Of the file that holds the step. */
  folder: string;
  /** The names of the steps above it. */
  earlier: readonly string[];
  problem(message: string, at?: Key[], fix?: string): void;
}

/** How many calls a step needs or allows, as written: `args` may still be a template. */
export interface CallBounds {
  tool: string;
  args?: Json;
  /** Where `args` stands in the step. */
  at?: Key[];
  fewest?: number;
  most?: number;
  ignoreArgs?: string[];
  tolerance?: number;
}

export interface StepDeclaration<Fields extends TObject = TObject, Step = JsonObject> {
  name: string;
  aliases?: string[];
  /** Empty for a step that only the loader adds, and that no case can name. */
  summary: string;
  phase: Phase;
  fields: Fields;
  /** It answers the calls of the tool that it names, itself or from a real endpoint. */
  servesTool?: 'mock' | 'real';
  /** It shapes the conversation, and touches nothing else. */
  converses?: boolean;
  /** It can pass for a tool that is never called, so the tools that it names need no mock. */
  allowsNoCall?: boolean;
  readsGolden?: boolean;
  /** `expectRecovery.steps` may hold it, as it may any assertion. */
  decidesRecovery?: boolean;
  /** Its `steps` field holds steps, which it runs through `site.runNested`. */
  nests?: boolean;
  needs?(step: Step): Need[];
  /** For an acting step: whether it also checks something, as a budget does. */
  asserts?(step: Step): boolean;
  /** The secrets that it reads other than through `${SECRET:…}`. */
  secrets?(step: Step): string[];
  /** The calls that it needs or forbids, which are checked against other steps and the tools' schemas. */
  bounds?(step: Step): CallBounds[];
  /** The tools that it names inside a longer text. */
  namesTools?(step: Step): { tool: string; at: Key[] }[];
  /** The approved query that it runs. */
  query?(step: Step): string;
  /** For an acting step: whether it may change a real system. Default: yes, unless it converses. */
  writes?(step: Step): boolean;
  /** Reports the errors that its schema cannot express. */
  validate?(step: Step, load: ValidationContext): Promise<void> | void;
  /** Drives or observes something, with its fields rendered. It fails by throwing a StepFailure, or through `site.fail`. */
  act?(step: Step, trial: TrialContext, site: StepSite): Promise<void> | void;
  /** The fields that `act` depends on. The others can be edited before a regrade. Default: all. */
  actsOn?(step: Step): unknown;
  /** Reads the transcript up to its position. A StepFailure that it throws is a finding too. */
  check?(step: Step, trial: TrialView): Findings;
  /** For an attempt that errored before the check's position: what is already wrong, whatever would have followed. */
  checkLimits?(step: Step, trial: TrialView): Findings;
  /** What it would have masked in these words of the agent, even where it cannot be graded. */
  hides?(step: Step, said: string[]): string[];
  /** What it adds to the trial's record, beside its findings. */
  report?(step: Step, trial: TrialView, hasFailed: boolean): Report;
}

/** A step is declared once: its type, validator, editor schema and reference entry all come from here. */
export function defineStep<Fields extends TObject>(
  declaration: StepDeclaration<Fields, Static<Fields>>,
): StepDeclaration {
  return declaration as unknown as StepDeclaration;
}
