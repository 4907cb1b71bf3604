import { groupBy } from '../../core/collections.ts';
import type { Span } from '../../transcript/events.ts';

/** Depth first, with a stack of its own. `enter` gives the state that the node's children get. */
export function walk<Node, State>(
  children: ReadonlyMap<Node | undefined, Node[]>,
  start: State,
  enter: (node: Node, above: State) => State,
  leave?: (node: Node) => void,
): void {
  const stack: { node?: Node; state: State; next: number }[] = [{ state: start, next: 0 }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const node = children.get(top.node)?.[top.next++];
    if (node !== undefined) stack.push({ node, state: enter(node, top.state), next: 0 });
    else {
      stack.pop();
      if (top.node !== undefined) leave?.(top.node);
    }
  }
}

/** Each span's children by start time, and the roots under `undefined`. A span sent twice counts once. */
export function forestOf(spans: readonly Span[]): Map<Span | undefined, Span[]> {
  const byId = new Map(spans.map((span) => [span.traceId + span.id, span]));
  const ordered = [...byId.values()].sort(
    (a, b) => a.startMs - b.startMs || a.endMs - b.endMs || (a.id < b.id ? -1 : 1),
  );
  const parents = new Map(ordered.map((span) => [span, byId.get(span.traceId + span.parentId)]));
  cutLoops(parents);
  return groupBy(ordered, (span) => parents.get(span));
}

/** If the parents form a cycle, the first span that is visited twice becomes a root. */
function cutLoops(parents: Map<Span, Span | undefined>): void {
  const reachedFrom = new Map<Span, Span>();
  for (const start of parents.keys()) {
    let span: Span | undefined = start;
    for (; span && !reachedFrom.has(span); span = parents.get(span)) reachedFrom.set(span, start);
    if (span && reachedFrom.get(span) === start) parents.set(span, undefined);
  }
}
