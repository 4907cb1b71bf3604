import type { Fingerprint } from './fingerprint.ts';

/** An action forgives another way to say the same. An assertion does not, since the words can be what it checks. */
export type Purpose = 'act' | 'assert';

/** Ways to write a label that cannot change what it means. Any other word, number or symbol can. */
const SAME_WORDS: [RegExp, string][] = [
  [/[\s:*.!…]+$/, ''],
  [/^please | now$/g, ''],
  [/(?<=^(add|create|choose|select|view|open) )(an?|the) /, ''],
  [/\b(log|sign)[ -]?(in|on)\b/g, 'signin'],
  [/\b(log|sign)[ -]?(out|off)\b/g, 'signout'],
  [/^(sign[ -]?up|register|create account)$/, 'signup'],
  [/^(next|proceed)$/, 'continue'],
  [/^save changes$/, 'save'],
  [/\bto (basket|bag)$/, 'to cart'],
  [/^purchase$/, 'buy'],
  [/\be-mail\b/g, 'email'],
];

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
  if (was.name === now.name) return !was.text || !now.text || meaningOf(was.text) === meaningOf(now.text);
  if (!was.name || !now.name || was.neighbours?.includes(now.name)) return false;
  const meaning = meaningOf(was.name);
  return meaning !== '' && meaning === meaningOf(now.name);
}

function isSamePlace(was: Fingerprint, now: Fingerprint): boolean {
  if (was.page !== now.page || was.inDialog !== now.inDialog) return false;
  // Another dialog or section may well use the same `name` or link.
  if (was.heading && now.heading && was.heading !== now.heading && !(was.id && was.id === now.id))
    return false;
  // Dialogs often share their buttons, so the question that it asks must be the same.
  if (was.inDialog && was.beside && !keepsSurroundings(was, now)) return false;
  if (was.repeated) return was.heading === now.heading && keepsSurroundings(was, now);
  if (sharesIdentifier(was, now)) return true;
  if (was.heading !== now.heading) return false;
  if (!was.beside || !now.beside) return !now.repeated;
  return keepsSurroundings(was, now);
}

/** Text may have been added around it, but none taken away. */
function keepsSurroundings({ beside = [], heading, name }: Fingerprint, now: Fingerprint): boolean {
  if (beside.length === 0) return heading !== undefined && now.beside === undefined;
  // A label that wraps its field is among the surroundings.
  return beside.every((piece) =>
    now.beside?.some((text) => text === piece || (piece === name && text === now.name)),
  );
}

function sharesIdentifier(was: Fingerprint, now: Fingerprint): boolean {
  return (['testId', 'id', 'field', 'href'] as const).some((key) => was[key] && was[key] === now[key]);
}

function meaningOf(label: string): string {
  const plain = label.normalize('NFKC').toLowerCase();
  return SAME_WORDS.reduce((text, [pattern, word]) => text.replace(pattern, word), plain);
}
