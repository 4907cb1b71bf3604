import { groupBy } from '../../core/collections.ts';
import { countAt } from './dialects/dialect.ts';
import { walk } from './forest.ts';
import {
  type AgentTotals,
  type Invocation,
  type ModelCall,
  noSpend,
  type Spend,
  type ToolRun,
} from './model.ts';

type Subtree = Spend & { startMs: number; endMs: number };
type Link = (invocation: Invocation) => Invocation | undefined;

/** For each invocation that has one, the nearest of the same agent above it. */
export function sameAgentAbove(invocations: Invocation[], parentOf: Link): Map<Invocation, Invocation> {
  const found = new Map<Invocation, Invocation>();
  const open = new Map<string, Invocation | undefined>();
  walk(
    groupBy(invocations, parentOf),
    undefined,
    (invocation) => {
      const same = open.get(invocation.name);
      if (same) found.set(invocation, same);
      open.set(invocation.name, invocation);
      return undefined;
    },
    (invocation) => open.set(invocation.name, found.get(invocation)),
  );
  return found;
}

/** `returns` holds the invocations that close a cycle, each with the one that it comes back to. */
export function totalsOf(
  invocations: Invocation[],
  returns: ReadonlyMap<Invocation, Invocation>,
  models: ModelCall[],
  tools: ToolRun[],
): Map<string, AgentTotals> {
  // An agent that hands control back does not pay for what happens next.
  const payerOf: Link = (invocation) =>
    (invocation.isHandoff && returns.get(invocation)) || invocation.caller;
  const subtrees = new Map<Invocation | undefined, Subtree>(
    invocations.map((each) => [each, { startMs: each.span.startMs, endMs: each.span.endMs, ...noSpend() }]),
  );
  for (const { owner, tokens } of models)
    add(subtrees.get(owner), { tokens, modelCalls: 1, uncounted: Number(tokens === undefined) });
  for (const { owner } of tools) add(subtrees.get(owner), { toolCalls: 1 });
  // An agent that returns a stream may end its span before the work is done.
  for (const { owner, span } of [...models, ...tools]) {
    const subtree = subtrees.get(owner);
    if (subtree) subtree.endMs = Math.max(subtree.endMs, span.endMs);
  }
  const modelCallers = new Set(models.map(({ owner }) => owner));
  const callers = new Set(invocations.map(({ caller }) => caller));
  for (const invocation of invocations.toReversed()) {
    const subtree = subtrees.get(invocation) as Subtree;
    // A remote agent's span states its usage, and has no model call of its own.
    if (!modelCallers.has(invocation))
      subtree.tokens = Math.max(subtree.tokens, invocation.statedTokens ?? 0);
    if (!modelCallers.has(invocation) && !callers.has(invocation) && lacksUsage(invocation)) subtree.silent++;
    const payer = subtrees.get(payerOf(invocation));
    add(payer, subtree);
    if (payer) payer.endMs = Math.max(payer.endMs, subtree.endMs);
  }
  const counted = sameAgentAbove(invocations, payerOf);
  const totals = new Map<string, AgentTotals>();
  for (const [name, group] of groupBy(invocations, (each) => each.name)) {
    const outermost = group.filter((each) => !counted.has(each)).map((each) => subtrees.get(each) as Subtree);
    const total = { invocations: group.length, durationMs: timeCovered(outermost), ...noSpend() };
    for (const subtree of outermost) add(total, subtree);
    totals.set(name, total);
  }
  return totals;
}

/** A span that only `agentNames` makes an agent has no source, and may well be plain code. */
function lacksUsage({ statedTokens, source, span }: Invocation): boolean {
  const saysNone = countAt(span, 'gen_ai.usage.input_tokens') === 0;
  return statedTokens === undefined && source !== '' && !span.failed && !saysNone;
}

function add(total: Spend | undefined, more: Partial<Spend>): void {
  if (!total) return;
  total.tokens += more.tokens ?? 0;
  total.modelCalls += more.modelCalls ?? 0;
  total.uncounted += more.uncounted ?? 0;
  total.silent += more.silent ?? 0;
  total.toolCalls += more.toolCalls ?? 0;
}

function timeCovered(periods: Subtree[]): number {
  let [total, until] = [0, 0];
  for (const { startMs, endMs } of periods.toSorted((a, b) => a.startMs - b.startMs)) {
    total += Math.max(0, endMs - Math.max(startMs, until));
    until = Math.max(until, endMs);
  }
  return Math.round(total);
}
