import type { Json, JsonObject } from '../core/json.ts';
import type { GoldenCall } from '../core/match/golden-calls.ts';
import type { GraphSummary } from './delegation.ts';

export type Outcome = 'passed' | 'failed' | 'errored' | 'not-exercised';

export interface Failure {
  /** `error` is why a trial errored. `recovery` is an unmet `expectRecovery`. */
  kind: 'check' | 'action' | 'agent' | 'recovery' | 'guardrail' | 'error';
  /** Plain text, with code between backticks. */
  message: string;
  file: string;
  line: number;
  /** What makes two failures alike, where that is not the message. */
  like?: string;
  /** A word or two for the resilience grid, such as "wrote twice". */
  label?: string;
  evidence?: string;
}

export type ToolReply =
  | { kind: 'value'; value: Json }
  | { kind: 'raw'; text: string }
  | { kind: 'error'; code: string; status: number; message: string };

export interface ToolCall {
  tool: string;
  args: JsonObject;
  /** Since the trial's start. */
  atMs: number;
  /** Missing where the trial ended first. */
  reply?: ToolReply;
  /** The fault mode that fired on it. */
  fault?: string;
  /** It changed the World. */
  wrote?: boolean;
}

export interface Message {
  role: 'user' | 'assistant';
  content: string;
  atMs: number;
  /** Counts from 0; RESET_SESSION starts the next. */
  session: number;
  ttftMs?: number;
  latencyMs?: number;
}

/** Text that an agent streamed in one turn, and that was not its answer. */
export type Streamed = Pick<Message, 'content' | 'atMs' | 'session'>;

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

export interface Judgement {
  rubric: string;
  pass: boolean;
  reason: string;
}

/** A selector that found nothing, and the one that finds the element which it was healed onto. */
export interface Heal {
  file: string;
  line: number;
  from: string;
  to: string;
}

/** One rule of axe-core that a page breaks. */
export interface AccessibilityFinding {
  rule: string;
  /** Success criteria, such as 1.4.3. */
  wcag: string[];
  impact: string;
  help: string;
  /** Selectors of the first few of `total` elements. */
  elements: string[];
  total: number;
}

export interface WorldChange {
  path: string;
  before?: Json;
  after?: Json;
}

/** A line of trials.jsonl. Secrets are masked before one is made. */
export interface TrialRecord {
  variant: string;
  trial: number;
  outcome: Outcome;
  /** More than 1 where it errored and was tried again. */
  attempts: number;
  startedAt: string;
  durationMs: number;
  failures: Failure[];
  messages: Message[];
  streamed?: Streamed[];
  calls: ToolCall[];
  worldDiff: WorldChange[];
  /** Only where the fault fired and the trial was scored. */
  recovered?: boolean;
  goldenDiff?: string;
  /** Under `--record-golden`, the calls of a passing trial as a golden stores them. */
  newGolden?: GoldenCall[];
  heals?: Heal[];
  accessibility?: AccessibilityFinding[];
  verdicts?: Judgement[];
  /** The graph that ASSERT_AGENT_TOPOLOGY read last. */
  delegation?: GraphSummary;
  /** What a reader should know that does not change the outcome. */
  warnings?: string[];
  /** The agent's tokens, over all attempts. */
  usage?: Usage;
  /** The tokens of the judge and of a persona. */
  judgeUsage?: Usage;
  /** Relative to the results folder. */
  trace?: string;
  /** The page as a failed trial left it: a JPEG, in base64. */
  screenshot?: string;
  /** The end of what the agent printed, for a trial that did not pass. */
  log?: string;
}
