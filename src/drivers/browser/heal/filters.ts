import { asRead, type Strategy } from '../selectors/selector.ts';
import type { Fingerprint } from './fingerprint.ts';
import type { Purpose } from './rules.ts';

export const STRING = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
/** An id or a test id, with nothing else to check. */
const IDENTIFIER = new RegExp(
  String.raw`^(?:input|select|textarea|button|a)?(?:#[\w-]+|\[(?:id|data-testid)=(?:${STRING}|[\w-]+)\])$|^(?:id|data-testid)=(?:${STRING}|[\w-]+)$`,
);
/** A value that is compared with an attribute, in CSS or XPath, or else a text to look for. */
const VALUE_OR_TEXT = new RegExp(
  String.raw`(?:\[\s*|@)(?<attribute>[\w-]+)\s*(?:[~|^$*]?=|,)\s*(?:${STRING}|[^\]\s]*)|(?<quoted>${STRING})|\b(?:text|label|placeholder)=(?<loose>[^"'](?:(?!>>).)*)`,
  'g',
);
const NAMING = /^(id|data-test-?id|name|href|for|type|placeholder|title|alt|aria-label)$/;
const PLACING = /^(nth-|(first|last|only)-|(has|has-text|text|text-is|is|where|scope|root|visible)$)/;
const STATES = new Set(
  `active inactive current selected unselected checked unchecked pressed expanded collapsed open opened closed
  enabled disabled readonly required valid invalid error errors failed failure success warning ok done complete
  completed pending paid unpaid read unread locked unlocked on off true false state status not`.split(/\s+/),
);

/**
 * A selector can check something as well as find an element, and a heal would drop that check.
 * This says whether the selector asked for nothing that `now` may lack.
 */
export function keepsFilters(
  strategies: Strategy[],
  was: Fingerprint,
  now: Fingerprint,
  purpose: Purpose,
): boolean {
  const selectors = selectorsOf(strategies);
  // `#save-success` has not been renamed where `#save-error` shows.
  if (`${statesIn(`${was.id} ${was.testId}`, was)}` !== `${statesIn(`${now.id} ${now.testId}`, was)}`)
    return false;
  // Nothing tells a renamed class or parent from a lost one, and either may be what is checked.
  if (purpose === 'assert')
    return (
      strategies.every((one) => 'spellings' in one) &&
      selectors.every((one) => IDENTIFIER.test(one)) &&
      !(isVariantOf(was.id, now.id) || isVariantOf(was.testId, now.testId))
    );
  return selectors.every((one) => !asksForState(one, was) && keepsTexts(one, was, now));
}

export function selectorsOf(strategies: Strategy[]): string[] {
  return strategies.flatMap((one) => ('spellings' in one ? (one.written ?? one.spellings) : [])).map(asRead);
}

/** As `trend-down` is of `trend-up`. */
function isVariantOf(was = '', now = ''): boolean {
  const [before, after] = [wordsIn(was), wordsIn(now)];
  return (
    before.length > 1 && `${before}` !== `${after}` && `${before.slice(0, -1)}` === `${after.slice(0, -1)}`
  );
}

function asksForState(selector: string, was: Fingerprint): boolean {
  const bare = selector.replace(VALUE_OR_TEXT, (all, attribute) =>
    attribute && !NAMING.test(attribute) ? all : ' ',
  );
  const syntax = bare.replace(new RegExp(String.raw`${STRING}|internal:[\w-]+|::`, 'g'), ' ');
  const pseudoClasses = syntax.match(/(?<=(?<!\\):)[a-z-]+/g) ?? [];
  const names = bare.replace(/[#:][\w-]+/g, ' ');
  return pseudoClasses.some((name) => !PLACING.test(name)) || statesIn(names, was).length > 0;
}

/** A name that repeats the element's label, as `clear-completed` does, tells no state. */
function statesIn(names: string, { name = '' }: Fingerprint): string[] {
  const label = wordsIn(name);
  const states = (names.match(/[\w-]+/g) ?? [])
    .map(wordsIn)
    .filter((words) => words.length < 2 || !words.every((word) => label.includes(word)))
    .flatMap((words) => words.filter((word, i) => STATES.has(word) || (i === 0 && /^(is|has)$/.test(word))));
  return [...new Set(states)].sort();
}

/** Each text that the selector looks for must be the element's old label, or stand near the new element. */
function keepsTexts(selector: string, was: Fingerprint, now: Fingerprint): boolean {
  const near = asRead(
    [was.name, now.name, now.text, now.heading, ...(now.beside ?? [])].join(' '),
  ).toLowerCase();
  return [...selector.matchAll(VALUE_OR_TEXT)].every(({ groups: { quoted, loose } = {} }) => {
    const text = quoted?.slice(1, -1).replace(/\\(.)/g, '$1') ?? loose ?? '';
    return near.includes(text.trim().toLowerCase());
  });
}

function wordsIn(text: string): string[] {
  return (text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
}
