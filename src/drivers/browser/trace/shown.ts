import { childOf, type Json, valueAt } from '../../../core/json.ts';
import type { Mask } from '../../../core/secrets/mask.ts';

/** Whether the event is a snapshot of a page whose text or fields hold something to mask. */
export function showsMasked(event: Json, mask: Mask): boolean {
  // A node is a text, a reference to an earlier node, or [tag, attributes, ...children].
  const shows = (node: Json | undefined): boolean => {
    if (typeof node === 'string') return mask(node) !== node;
    if (!Array.isArray(node) || node[0] === 'STYLE') return false;
    const [, attributes, ...children] = node;
    const value = childOf(attributes, 'type') === 'hidden' ? '' : childOf(attributes, '__playwright_value_');
    return shows(value) || children.some(shows);
  };
  return shows(valueAt(event, ['snapshot', 'html']));
}
