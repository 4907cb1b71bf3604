export function sum<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Name>(items: Iterable<Item>, nameOf: (item: Item) => Name): Map<Name, Item[]> {
  const groups = new Map<Name, Item[]>();
  for (const item of items) {
    const name = nameOf(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}

/** The first place from `from` on where two lists do not hold the very same item; at most `end`. */
export function nextDifference<Item>(a: Item[], b: Item[], from: number, end: number): number {
  const last = Math.min(end, a.length, b.length);
  let i = from;
  // `===` would read each item from memory, to see whether it is NaN.
  while (i < last && Object.is(a[i], b[i])) i++;
  return i;
}
