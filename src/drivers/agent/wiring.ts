import { childOf, isObject, type Json } from '../../core/json.ts';
import { clip } from '../../core/wording.ts';
import type { ToolWiring } from '../../transcript/events.ts';

const MAX_TOOLS = 2000;

/** From the `tools` of a client's event. */
export function wiringOf(reported: Json | undefined): ToolWiring | undefined {
  if (!isObject(reported) || !Array.isArray(reported.wrapped)) return undefined;
  const listOf = (key: string): Json[] => [childOf(reported, key) ?? []].flat().slice(0, MAX_TOOLS);
  const textOf = (item: Json, key: string): string => clip(String(childOf(item, key)), 200);
  const orNone = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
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
