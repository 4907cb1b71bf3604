/**
 * Pairs wanted things with found ones, one to one, matching as many as can be (Kuhn's augmenting paths).
 * First fit would let a loose expectation take the only call that a strict one could match.
 * Returns, for each wanted thing, the index of its partner.
 */
export function assign<Wanted, Found>(
  wanted: readonly Wanted[],
  found: readonly Found[],
  fits: (wanted: Wanted, found: Found) => boolean,
): (number | undefined)[] {
  const candidates = wanted.map((want) => found.flatMap((item, i) => (fits(want, item) ? [i] : [])));
  const owners = new Map<number, number>();
  const place = (want: number, seen: Set<number>): boolean => {
    const options = candidates[want] ?? [];
    const chosen =
      options.find((i) => !owners.has(i)) ??
      options.find((i) => !seen.has(i) && seen.add(i) && place(owners.get(i) as number, seen));
    if (chosen !== undefined) owners.set(chosen, want);
    return chosen !== undefined;
  };
  for (const want of wanted.keys()) place(want, new Set());
  const partners: (number | undefined)[] = wanted.map(() => undefined);
  for (const [item, want] of owners) partners[want] = item;
  return partners;
}

/** How many of the wanted things, from the first, appear in order. Earliest fit is optimal here. */
export function matchedInOrder<Wanted, Found>(
  wanted: readonly Wanted[],
  found: readonly Found[],
  fits: (wanted: Wanted, found: Found) => boolean,
): number {
  let next = 0;
  for (const item of found) if (next < wanted.length && fits(wanted[next] as Wanted, item)) next++;
  return next;
}
