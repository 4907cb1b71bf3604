import { stripVTControlCharacters } from 'node:util';
import { distance } from 'fastest-levenshtein';
import { isNumeric, type Json, jsonText } from './json.ts';
import { foldName } from './near-miss.ts';
import { redact, redactJson } from './secrets/secrets.ts';

const ESCAPES: Record<string, string> = { n: '↵', t: ' ⇥ ' };

/** Masks before it cuts: half a secret would no longer be recognised. */
export function clip(text: string, limit: number): string {
  const masked = redact(text);
  return masked.length <= limit ? masked : `${masked.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Marks text as code in a message. Backticks are the only markup that a message has. */
export function code(text: string, limit = 160): string {
  return `\`${clip(text, limit).replaceAll('`', "'")}\``;
}

export function show(value: Json | undefined, limit = 160): string {
  if (value === undefined) return 'missing';
  const json = jsonText(redactJson(value));
  // Text reads better without JSON's escapes. Other control characters keep theirs, so that they show.
  return code(
    typeof value === 'string' ? json.replace(/\\(["\\nt])/g, (_, mark) => ESCAPES[mark] ?? mark) : json,
    limit,
  );
}

export function typeName(value: Json | undefined): string {
  if (value === null || value === undefined) return 'empty';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'string') return 'text';
  if (typeof value === 'object') return 'a mapping';
  return isNumeric(value) ? 'a number' : 'true or false';
}

export function count(n: number, noun: string, plural = `${noun}s`): string {
  // `toLocaleString` takes 10 ms to start.
  const digits = String(Math.round(n * 1000) / 1000).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ',');
  return `${digits} ${n === 1 ? noun : plural}`;
}

export function listOf(items: readonly string[], word: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;
}

/** The best guess for a name that is known to be wrong, so it may be further off than a near miss. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const fold = (text: string): string => foldName(text).slice(0, 100);
  const [best] = [...candidates]
    .map((candidate) => ({ candidate, cost: distance(fold(name), fold(candidate)) }))
    .sort((a, b) => a.cost - b.cost);
  if (best && best.cost <= Math.max(2, name.length / 3)) return best.candidate;
  return [...candidates].find((candidate) => name.length > 2 && fold(candidate).includes(fold(name)));
}

/** The fix for an unknown name: the nearest valid one, or else all of them. */
export function didYouMean(name: string, candidates: readonly string[]): string {
  const match = nearest(name, candidates);
  if (match) return `did you mean ${match}?`;
  return candidates.length > 0 ? `use one of: ${candidates.join(', ')}` : 'remove it';
}

/** Drops terminal escapes, control characters and direction overrides; keeps tabs and line feeds. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|\p{Cs}|[\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, '');
}

export function oneLine(text: string): string {
  return printable(text).replace(/[\t\n]+/g, ' ');
}

/** The first few names as code, and how many more there are. */
export function namesOf(names: string[], shown = 3): string {
  const more = names.length > shown ? [`${names.length - shown} more`] : [];
  return listOf([...names.slice(0, shown).map((name) => code(name, 80)), ...more], 'and');
}
