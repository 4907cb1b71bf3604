// How alike two names are, for finding a typing error.
import { distance } from 'fastest-levenshtein';

/** Without letter case and separators. */
export function foldName(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/[-_ ]/g, '');
}

/** The same but for so many typing errors. Two swapped letters count as one. */
export function isNearMiss(name: string, other: string, errors = name.length > 5 ? 1 : 0): boolean {
  const [a, b] = [foldName(name), foldName(other)];
  const edits = distance(a, b);
  const isSwap = edits === 2 && [...a].sort().join() === [...b].sort().join();
  return (isSwap ? 1 : edits) <= errors;
}

/** Real tools come in such pairs: get_order and get_orders, search_v1 and search_v2, get_plan and set_plan. */
export function areSiblings(name: string, other: string): boolean {
  const stem = (text: string): string =>
    foldName(
      text.replace(/([a-z])([A-Z])/g, '$1_$2').replace(/\d+|(?<!s)s(?![a-z])|(?<![a-z])[gs](?=et)/gi, ''),
    );
  return foldName(name) !== foldName(other) && stem(name) === stem(other);
}
