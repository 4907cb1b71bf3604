import type { Fingerprint } from './fingerprint.ts';

/** An action may follow a reworded label. An assertion may not, since the words can be what it checks. */
export type Purpose = 'act' | 'assert';

/** Words that change a label without changing what it does. */
const FILLER = new Set('a an the my your our this to now please here changes'.split(' '));
const SYNONYMS: [RegExp, string][] = [
  [/\b(log|sign) ?(in|on)\b/g, 'signin'],
  [/\b(log|sign) ?(out|off)\b/g, 'signout'],
  [/\b(sign ?up|register|create (an )?account)\b/g, 'signup'],
  [/\b(next|proceed)\b/g, 'continue'],
  [/\b(basket|bag)\b/g, 'cart'],
  [/\bpurchase\b/g, 'buy'],
  [/\be mail\b/g, 'email'],
];
const REVERSING = /^(no|not|don|never|without|all|cancel|undo|stop|confirm|again)$/;

/** Whether this element can be the recorded one. When in doubt, it is not. */
export function couldBe(was: Fingerprint, now: Fingerprint, purpose: Purpose): boolean {
  // Two rows that differ only in what was typed look alike once that is masked.
  const isMasked = [
    was.name,
    ...(sharesIdentifier(was, now) && !was.repeated ? [] : (was.beside ?? [])),
  ].some((text) => text?.includes('***'));
  return !isMasked && isSameThing(was, now, purpose) && isSamePlace(was, now);
}

function isSameThing(was: Fingerprint, now: Fingerprint, purpose: Purpose): boolean {
  if (was.href && now.href && was.href !== now.href) return false;
  if (purpose === 'assert' || was.role === 'text') {
    // The same text in another place is not the same element.
    const isPlaced =
      was.role !== 'text' ||
      sharesIdentifier(was, now) ||
      (was.beside !== undefined && keepsSurroundings(was, now));
    return was.role === now.role && was.name === now.name && was.text === now.text && isPlaced;
  }
  if (was.name === now.name) return true;
  if (!was.name || !now.name || was.neighbours?.includes(now.name)) return false;
  const [old, fresh] = [wordsOf(was.name), wordsOf(now.name)];
  if (old.length > 0 && old.join() === fresh.join()) return true;
  const changed = [
    ...old.filter((word) => !fresh.includes(word)),
    ...fresh.filter((word) => !old.includes(word)),
  ];
  if (!sharesIdentifier(was, now) || changed.some((word) => REVERSING.test(word) || /\d/.test(word)))
    return false;
  // A field or a link is identified by its name or href. A button is not: a toggle keeps its id.
  if (/textbox|combobox/.test(was.role) || (was.href && was.href === now.href)) return true;
  return old.length > 0 && old.every((word, i) => fresh[i] === word);
}

function isSamePlace(was: Fingerprint, now: Fingerprint): boolean {
  if (was.page !== now.page || was.inDialog !== now.inDialog) return false;
  if (was.repeated) return was.heading === now.heading && keepsSurroundings(was, now);
  if (sharesIdentifier(was, now)) return true;
  if (was.heading !== now.heading) return false;
  if (!was.beside || !now.beside) return !now.repeated;
  return keepsSurroundings(was, now);
}

/** Text may have been added around it, but none taken away. */
function keepsSurroundings({ beside = [], heading }: Fingerprint, now: Fingerprint): boolean {
  if (beside.length === 0) return heading !== undefined && now.beside === undefined;
  return beside.every((piece) => now.beside?.includes(piece));
}

function sharesIdentifier(was: Fingerprint, now: Fingerprint): boolean {
  return (['testId', 'id', 'field', 'href'] as const).some((key) => was[key] && was[key] === now[key]);
}

function wordsOf(label: string): string[] {
  const plain = (
    label
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\d]+|[\p{Sc}+−]/gu) ?? []
  ).join(' ');
  return SYNONYMS.reduce((text, [pattern, word]) => text.replace(pattern, word), plain)
    .split(' ')
    .filter((word) => word && !FILLER.has(word));
}
