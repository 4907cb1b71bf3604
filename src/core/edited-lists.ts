// A World's lists are copied for each write and never changed in place, so a copy can say where it differs.

/** Below this, comparing every item costs less than keeping track. */
const TRACKED_FROM = 256;
const MOST_EDITS = 64;

/** The list that each was first copied from, and the places that were written since. */
const lineages = new WeakMap<unknown[], { origin: unknown[]; places: number[] }>();

export function withItem<Item>(list: Item[], place: number, item: Item): Item[] {
  // On a long list, `slice` is several times faster than `with`.
  const copy = list.slice();
  copy[place] = item;
  if (list.length < TRACKED_FROM) return copy;
  const { origin, places } = lineages.get(list) ?? { origin: list, places: [] };
  lineages.set(list, { origin, places });
  if (places.length < MOST_EDITS) lineages.set(copy, { origin, places: [...places, place] });
  return copy;
}

/** Whether it is known never to change. */
export function isTracked(list: unknown[]): boolean {
  return lineages.has(list);
}

/** The first place from `from` on where two lists do not hold the very same item; at most `end`. */
export function nextDifference<Item>(a: Item[], b: Item[], from: number, end: number): number {
  const last = Math.min(end, a.length, b.length);
  const [first, second] = [lineages.get(a), lineages.get(b)];
  // `===` would read each item from memory, to see whether it is NaN.
  if (first && first.origin === second?.origin) {
    const places = [...first.places, ...second.places].filter((i) => i >= from && !Object.is(a[i], b[i]));
    return Math.max(from, Math.min(last, ...places));
  }
  let i = from;
  while (i < last && Object.is(a[i], b[i])) i++;
  return i;
}
