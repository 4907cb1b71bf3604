import type { Span } from '../../transcript/events.ts';
import type { Role } from './dialects/dialect.ts';
import { readSpan } from './dialects/read.ts';
import { Duplicates } from './duplicates.ts';
import { forestOf, walk } from './forest.ts';
import type { Invocation, ModelCall, ToolRun } from './model.ts';

const HANDOFF_TOOL = /^(?:transfer|handoff)(?:[ _]back)?[ _]to[ _](.+)/i;

/** The context of a span. Only `root` and `agent` are inherited past the nearest agent. */
interface SpanContext {
  root?: Span;
  agent?: Invocation;
  /** The sources that have marked that agent on the way down. */
  marks?: string[];
  tool?: ToolRun;
  model?: ModelCall;
  node?: Span;
}

type AgentRole = Role & { kind: 'agent' };

/** Reads spans from the top down into invocations and calls. A caller always comes before its callees. */
export class Collector {
  readonly invocations: Invocation[] = [];
  readonly models: ModelCall[] = [];
  readonly tools: ToolRun[] = [];
  /** The titles of spans that act as agents and are not named as one. */
  readonly unnamed = new Set<string>();
  private readonly agentNames: ReadonlySet<string>;
  private readonly duplicates = new Duplicates<Invocation>();
  private readonly latest = new Map<string, Invocation>();
  private readonly offers = new Map<string, Invocation>();
  private readonly graphs = new Map<string, { last: Invocation; before: Invocation | undefined }>();

  constructor(spans: readonly Span[], agentNames: readonly string[]) {
    this.agentNames = new Set(agentNames);
    walk<Span, SpanContext>(forestOf(spans), {}, (span, above) => this.enter(span, above));
  }

  private enter(span: Span, inherited: SpanContext): SpanContext {
    const { role, source } = readSpan(span);
    const root = inherited.root ?? span;
    const { agent: owner, marks, tool: outer, model: wrapper } = inherited;
    const node = role?.kind === 'node' ? span : inherited.node;
    const above = { root, agent: owner, marks, tool: outer, model: wrapper, node };
    if (role?.kind === 'model') {
      const model = { span, source, owner, id: role.id, tokens: role.tokens, wrapper };
      this.models.push(model);
      if (above.agent && above.agent.receivers.length < 2) above.agent.receivers.push(span);
      if (!above.agent && above.node) this.unnamed.add(above.node.name);
      return { ...above, model };
    }
    if (role?.kind === 'tool') {
      const tool = this.toolRun(
        { span, source, owner, id: role.id, name: role.name, delegates: false },
        above,
      );
      return { root, agent: above.agent, tool };
    }
    if (role?.kind === 'agent' && role.name) return this.agent(span, role.name, role, source, above);
    if (this.agentNames.has(span.name))
      return this.agent(span, span.name, { kind: 'agent', name: span.name, isWrapped: true }, '', above);
    if (role?.kind === 'agent') this.unnamed.add(span.name);
    return above;
  }

  private toolRun(run: ToolRun, { tool: outer, agent }: SpanContext): ToolRun {
    if (outer && (outer.source !== run.source || outer.id === run.id)) {
      outer.name ??= run.name;
      if ((run.name ?? outer.name) === outer.name) return outer;
    }
    const target = handoffTarget(run.name ?? '');
    if (target && agent) this.offers.set(offerKey(run.span, target), agent);
    this.tools.push(run);
    return run;
  }

  private agent(span: Span, name: string, role: AgentRole, source: string, above: SpanContext): SpanContext {
    const { root, agent: outer, marks } = above;
    if (outer?.name === name && marks && (role.isWrapped || !marks.includes(source))) {
      outer.receivers = outer.receivers.length < 2 ? [span] : outer.receivers;
      outer.statedTokens ??= role.tokens;
      return { root, agent: outer, marks: [...new Set([...marks, source])] };
    }
    if (above.tool) above.tool.delegates = true;
    const handoffSource = this.handoffSource(span, name, role, above);
    const caller = handoffSource ?? outer;
    const fresh: Invocation = {
      name,
      span,
      source,
      root: root ?? span,
      caller,
      isHandoff: handoffSource !== undefined,
      depth: caller ? caller.depth + 1 : 0,
      statedTokens: role.tokens,
      receivers: [span],
    };
    const agent = this.duplicates.match(name, fresh, (other) => other.caller === caller) ?? fresh;
    if (agent === fresh) this.invocations.push(fresh);
    this.latest.set(span.traceId + name, agent);
    if (above.node) this.graphs.set(graphKey(above.node), { last: agent, before: handoffSource });
    return { root, agent, marks: [source] };
  }

  /** The agent that handed over to this one: as the span says, as a handoff tool said, or by a graph's order. */
  private handoffSource(
    span: Span,
    name: string,
    { from }: AgentRole,
    above: SpanContext,
  ): Invocation | undefined {
    const offer = this.offers.get(offerKey(span, name));
    this.offers.delete(offerKey(span, name));
    if (above.tool) return undefined;
    const stated = from === undefined ? undefined : this.latest.get(span.traceId + from);
    const graph = above.node && this.graphs.get(graphKey(above.node));
    // Nodes that run side by side follow the same one.
    const previous = graph && (startsAfter(span, graph.last.span) ? graph.last : graph.before);
    return stated ?? offer ?? previous;
  }
}

/** Allows for an end that is stamped a little late. */
function startsAfter(span: Span, other: Span): boolean {
  return span.startMs >= Math.max(other.endMs - 2, (other.startMs + other.endMs) / 2);
}

function graphKey({ traceId, parentId }: Span): string {
  return traceId + parentId;
}

function offerKey({ traceId }: Span, name: string): string {
  return traceId + folded(name);
}

/** Frameworks make a tool's name of an agent's by changing case and punctuation. */
export function folded(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

export function handoffTarget(tool: string): string | undefined {
  return HANDOFF_TOOL.exec(tool)?.[1];
}

/** `transfer_to_agent` takes its target as an argument. */
export function isHandoffTool(tool: string, foldedAgents: ReadonlySet<string>): boolean {
  const target = handoffTarget(tool);
  return target !== undefined && (target === 'agent' || foldedAgents.has(folded(target)));
}
