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

const REMEMBERED = { texts: 1000, characters: 1000 };

/** For a pure function that every trial calls with the same short texts. Its results are shared, and must not be changed. */
export function remembering<Value>(workOut: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (known.has(text)) return known.get(text) as Value;
    const value = workOut(text);
    if (known.size >= REMEMBERED.texts) known.clear();
    if (text.length <= REMEMBERED.characters) known.set(text, value);
    return value;
  };
}
