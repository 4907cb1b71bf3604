import type { Span } from '../../transcript/events.ts';
import type { ModelCall, SpanCall, ToolRun } from './model.ts';

/** Instrumentations round their clocks differently. */
const SLACK_MS = 1;

function overlap(a: Span, b: Span): boolean {
  return a.startMs <= b.endMs + SLACK_MS && b.startMs <= a.endMs + SLACK_MS;
}

/** Pairs the items that different sources recorded at the same time. Each source's items come in order. */
export class Duplicates<Item extends { span: Span; source: string }> {
  private readonly groups = new Map<string, { items: Item[]; cursors: Map<string, number> }>();

  /** The earlier record of the same thing. An item that has none is kept for later ones. */
  match(key: string, item: Item, agree: (earlier: Item) => boolean): Item | undefined {
    const group = this.groups.get(key) ?? { items: [] as Item[], cursors: new Map<string, number>() };
    this.groups.set(key, group);
    const isPast = (other: Item | undefined): boolean =>
      other !== undefined &&
      (other.source === item.source || other.span.endMs + SLACK_MS < item.span.startMs);
    let at = group.cursors.get(item.source) ?? 0;
    while (isPast(group.items[at])) at++;
    const other = group.items[at];
    const duplicate = other && overlap(other.span, item.span) && agree(other) ? other : undefined;
    group.cursors.set(item.source, duplicate ? at + 1 : at);
    if (!duplicate) group.items.push(item);
    return duplicate;
  }
}

export function distinctModelCalls(recorded: ModelCall[]): ModelCall[] {
  const calls = withoutDuplicates(unwrapped(recorded), ({ tokens }) => String(tokens));
  // One instrumentation may miss the usage that the other has.
  const duplicates = new Duplicates<ModelCall>();
  for (const call of calls) if (call.tokens !== undefined) duplicates.match('', call, () => false);
  const hasCountedDuplicate = (call: ModelCall): boolean =>
    duplicates.match('', call, (other) => other.tokens !== undefined && mayBeOne(call, other)) !== undefined;
  return calls.filter(
    (call) => call.tokens !== undefined || !(call.span.failed || hasCountedDuplicate(call)),
  );
}

export function distinctToolRuns(recorded: ToolRun[]): ToolRun[] {
  const merge = (kept: ToolRun, duplicate: ToolRun): void => {
    kept.delegates ||= duplicate.delegates;
  };
  return withoutDuplicates(recorded, ({ name }) => name ?? '', merge);
}

/** Keeps the outermost span of each call, with the larger of its own usage and that of the spans inside. */
function unwrapped(calls: ModelCall[]): ModelCall[] {
  const inside = new Map<ModelCall, { tokens: number; isWhole: boolean }>();
  for (const call of calls.toReversed()) {
    const inner = inside.get(call);
    if (inner && (inner.isWhole || call.tokens !== undefined))
      call.tokens = Math.max(call.tokens ?? 0, inner.tokens) || undefined;
    if (!call.wrapper) continue;
    const { tokens, isWhole } = inside.get(call.wrapper) ?? { tokens: 0, isWhole: true };
    inside.set(call.wrapper, {
      tokens: tokens + (call.tokens ?? 0),
      isWhole: isWhole && (call.tokens !== undefined || call.span.failed),
    });
  }
  return calls.filter(({ wrapper }) => !wrapper);
}

function withoutDuplicates<Kind extends SpanCall>(
  calls: Kind[],
  keyOf: (call: Kind) => string,
  merge?: (kept: Kind, duplicate: Kind) => void,
): Kind[] {
  const duplicates = new Duplicates<Kind>();
  const byId = new Map<string, Kind>();
  return calls
    .toSorted((a, b) => a.span.startMs - b.span.startMs)
    .filter((call) => {
      const [key, idKey] = [keyOf(call), `${call.id} ${keyOf(call)}`];
      const same = call.id ? byId.get(idKey) : undefined;
      // An id alone proves nothing: scripted models and caches repeat theirs.
      const isRepeat =
        same && same.owner === call.owner && call.span.startMs < (same.span.startMs + same.span.endMs) / 2;
      const kept = isRepeat ? same : duplicates.match(key, call, (other) => mayBeOne(call, other));
      if (!kept) {
        byId.set(idKey, call);
        return true;
      }
      if ((call.owner?.depth ?? -1) > (kept.owner?.depth ?? -1)) kept.owner = call.owner;
      merge?.(kept, call);
      return false;
    });
}

/** An instrumentation that loses the context attaches its span to a higher parent, or to none. */
function mayBeOne(a: SpanCall, b: SpanCall): boolean {
  if (a.id && b.id && a.id !== b.id) return false;
  if (a.owner === b.owner) return true;
  if (a.owner?.depth === b.owner?.depth) return false;
  const [higher, lower] = (a.owner?.depth ?? -1) < (b.owner?.depth ?? -1) ? [a, b] : [b, a];
  // A call that began before an agent did is not that agent's: it may be the one that led to it.
  return higher.span.startMs + SLACK_MS >= (lower.owner?.span.startMs ?? 0);
}
