import { distance } from 'fastest-levenshtein';
import { folded } from '../../drivers/telemetry/collect.ts';

/** In a shorter word, one letter tells two names apart: `agent_a` and `agent_b`. */
const SHORTEST_WORD = 5;

/** Whether two names differ only in case, punctuation, or one typo inside a word. */
export function isTypoOf(written: string, real: string): boolean {
  if (folded(written) === folded(real)) return true;
  const [ours, theirs] = [wordsOf(written), wordsOf(real)];
  const [pair, ...more] = ours.map((word, i) => [word, theirs[i] ?? ''] as const).filter(([a, b]) => a !== b);
  if (ours.length !== theirs.length || !pair || more.length > 0) return false;
  const [a, b] = pair;
  if (b.length < SHORTEST_WORD || a[0] !== b[0] || /\d/.test(a + b)) return false;
  const swapped = (i: number): string => a.slice(0, i) + a.charAt(i + 1) + a.charAt(i) + a.slice(i + 2);
  return distance(a, b) === 1 || [...a].some((_, i) => swapped(i) === b);
}

function wordsOf(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\p{N}+/gu) ?? []).map(folded);
}
