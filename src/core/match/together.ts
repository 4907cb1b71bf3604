// Calls that are made together reach passk in an order that chance decides.
import { assign } from './assign.ts';

/** Splits calls into those that were made together. */
export function groupsOf<Call extends { together?: boolean }>(calls: readonly Call[]): Call[][] {
  const groups: Call[][] = [];
  for (const call of calls) {
    const last = groups.at(-1);
    if (call.together && last) last.push(call);
    else groups.push([call]);
  }
  return groups;
}

/** Orders each group, on both sides, so that the two lists agree as far as they can. No call leaves its group. */
export function align<Wanted, Found>(
  wantedGroups: readonly Wanted[][],
  foundGroups: readonly Found[][],
  fits: (wanted: Wanted, found: Found) => boolean,
): { wanted: Wanted[]; found: Found[] } {
  const waiting = wantedGroups.filter((group) => group.length > 0);
  const aligned = { wanted: [] as Wanted[], found: [] as Found[] };
  for (let left of foundGroups) {
    while (waiting.length > 0 && left.length > 0) {
      const isComplete = (groups: number): boolean =>
        !assign(waiting.slice(0, groups).flat(), left, fits).includes(undefined);
      // Several at once, or a loose expectation could take the call that a later, strict one needs.
      let taken = 1;
      while (taken < Math.min(waiting.length, left.length) && isComplete(taken + 1)) taken++;
      const wanted = waiting.splice(0, taken).flat();
      const partners = assign(wanted, left, fits);
      aligned.wanted.push(...wanted.filter((_, i) => partners[i] !== undefined));
      aligned.found.push(...partners.flatMap((i) => (i === undefined ? [] : [left[i] as Found])));
      left = left.filter((_, i) => !partners.includes(i));
      const unmatched = wanted.filter((_, i) => partners[i] === undefined);
      if (unmatched.length === 0) continue;
      waiting.unshift(unmatched);
      break;
    }
    aligned.found.push(...left);
  }
  return { wanted: [...aligned.wanted, ...waiting.flat()], found: aligned.found };
}
