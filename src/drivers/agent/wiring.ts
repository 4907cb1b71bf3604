import { childOf, isObject, type Json } from '../../core/json.ts';
import { clip } from '../../core/wording.ts';
import type { ToolWiring } from '../../transcript/events.ts';

const MAX_TOOLS = 2000;

/** From the `tools` of a client's event. */
export function wiringOf(reported: Json | undefined): ToolWiring | undefined {
  if (!isObject(reported) || !Array.isArray(reported.wrapped)) return undefined;
  const listOf = (key: string): Json[] => [childOf(reported, key) ?? []].flat().slice(0, MAX_TOOLS);
  const textOf = (item: Json, key: string): string => clip(String(childOf(item, key)), 200);
  const unseen = listOf('unseen').map((tool) => ({ name: textOf(tool, 'name'), why: textOf(tool, 'why') }));
  // Where two tools share a name, a call of it may go to the one that is not wrapped.
  const wrapped = listOf('wrapped').filter(
    (tool) => !unseen.some(({ name }) => name === textOf(tool, 'name')),
  );
  return {
    wrapped: wrapped.map((tool) => textOf(tool, 'name')),
    withContext: orNone(wrapped.flatMap((tool) => (childOf(tool, 'context') ? textOf(tool, 'name') : []))),
    unseen: orNone(unseen),
    direct: reported.direct === true || undefined,
    frameworks: orNone(listOf('frameworks').map(String)),
  };
}

/** Of several processes, or of one that has wrapped more since. */
export function joinWirings(...given: (ToolWiring | undefined)[]): ToolWiring | undefined {
  const all = given.filter((wiring) => wiring !== undefined);
  if (all.length < 2) return all[0];
  const names = (key: 'wrapped' | 'withContext' | 'frameworks'): string[] => [
    ...new Set(all.flatMap((wiring) => wiring[key] ?? [])),
  ];
  const unseen = new Map(all.flatMap((wiring) => wiring.unseen ?? []).map((tool) => [tool.name, tool]));
  return {
    wrapped: names('wrapped').filter((name) => !unseen.has(name)),
    withContext: orNone(names('withContext')),
    unseen: orNone([...unseen.values()]),
    direct: all.some(({ direct }) => direct) || undefined,
    frameworks: orNone(names('frameworks')),
  };
}

function orNone<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
