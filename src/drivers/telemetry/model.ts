import type { Span } from '../../transcript/events.ts';

export interface Spend {
  /** Of the model calls that report usage. */
  tokens: number;
  modelCalls: number;
  /** Model calls that report none. */
  uncounted: number;
  /** Runs of an agent that show nothing of what they spent. */
  silent: number;
  toolCalls: number;
}

/** One run of an agent. */
export interface Invocation {
  name: string;
  span: Span;
  source: string;
  /** The topmost span above it. */
  root: Span;
  caller: Invocation | undefined;
  /** Its caller stopped and passed control on, where a call waits for the answer. */
  isHandoff: boolean;
  /** Hops from an agent that nobody called. */
  depth: number;
  /** The usage on the agent's own span, which repeats that of its model calls. */
  statedTokens: number | undefined;
  /** The spans that may hold what it was given, best first. */
  receivers: Span[];
}

/** A call of a model or a tool. */
export interface SpanCall {
  span: Span;
  source: string;
  id: string | undefined;
  owner: Invocation | undefined;
}

export interface ModelCall extends SpanCall {
  tokens: number | undefined;
  /** The span of the same call that another instrumentation put around this one. */
  wrapper: ModelCall | undefined;
}

export interface ToolRun extends SpanCall {
  name: string | undefined;
  /** It runs another agent, or hands over to one. */
  delegates: boolean;
}

/** An agent over all its invocations, with everything that it delegated. */
export interface AgentTotals extends Spend {
  invocations: number;
  durationMs: number;
}

export function noSpend(): Spend {
  return { tokens: 0, modelCalls: 0, uncounted: 0, silent: 0, toolCalls: 0 };
}

export function knownTokens({ tokens, uncounted, silent }: Spend): number | null {
  return uncounted + silent > 0 || tokens === 0 ? null : tokens;
}
