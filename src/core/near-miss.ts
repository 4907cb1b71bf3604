import { distance } from 'fastest-levenshtein';

/** The same but for case and separators, one letter, or two letters swapped. */
export function isNearMiss(name: string, other: string): boolean {
  const [a, b] = [foldName(name), foldName(other)];
  const isSwap = distance(a, b) === 2 && [...a].sort().join() === [...b].sort().join();
  return a === b || (name.length > 5 && (distance(a, b) === 1 || isSwap));
}

export function foldName(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, '');
}
