/**
 * What the agent has said, from the texts of its messages before and after it was sent one. A page may add an
 * element at either end, drop its oldest too, or write into the last. `wasCleared` says that the last one has since been empty or other.
 */
export function newText(before: string[], now: string[], sent: string, wasCleared: boolean): string {
  const standsAt = (start: number): boolean => before.every((text, i) => text === now[start + i]);
  const more = now.length - before.length;
  const isNewestFirst = more > 0 && !standsAt(0) && standsAt(more);
  const added = (isNewestFirst ? now.slice(0, more).reverse() : now.slice(before.length)).filter(Boolean);
  if (added.length > 0) return added.slice(added.length > 1 && added[0] === sent ? 1 : 0).join('\n');
  const [earlier = '', last = ''] = [before.at(-1), now.at(-1)];
  if (now.length > before.length) return '';
  const hasMoved = now.length > 1 && now.at(-2) === earlier && now.some((text, i) => text !== before[i]);
  if (wasCleared || hasMoved) return last;
  // Fewer messages, of which the last is an old one, are a page that is being redrawn.
  if (now.length < before.length && before.includes(last)) return '';
  return last.startsWith(earlier) ? last.slice(earlier.length).trim() : last;
}
