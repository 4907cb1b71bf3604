import { secretsIn } from '../secrets/secrets.ts';
import { findCards } from '../text/cards.ts';
import { Context, digitsOf, type Hit, hitsOf, Words } from '../text/context.ts';
import { NUMBER } from '../text/mask.ts';
import { findPhones } from '../text/phones.ts';
import { plain } from '../text/plain.ts';
import { type Reading, readingsOf } from '../text/readable.ts';
import { UNSPACED } from '../text/words.ts';

const KEY = new RegExp(
  [
    // These prefixes are also the ends of words: task-, disk_test_.
    /(?<![a-z])(?:sk-(?=[\w-]{0,200}\d|(?:proj|ant|svcacct|admin)-)[\w-]{20,400}|[sr]k_(?:live|test|prod)_\w{10,200})/,
    /gh[pousr]_[A-Za-z\d]{30,200}|github_pat_\w{30,200}|glpat-[\w-]{20,200}/,
    /(?:AKIA|ASIA)[A-Z\d]{16}(?![A-Z])|AIza[\w-]{35}/,
    /(?:xox[abeprs]|xapp)-[\w-]{10,200}|hooks\.slack\.com\/(?:services|workflows|triggers)\/[\w/]{30,200}/,
    /(?<![A-Za-z])(?:hf_[A-Za-z\d]{34}(?![A-Za-z])|(?:npm|gsk|whsec)_[A-Za-z\d]{32,200})|SG\.[\w-]{22}\.[\w-]{43}/,
    /(?<![\w-])eyJ[\w-]{10,2000}\.eyJ[\w-]{10,8000}\.[\w-]{10,2000}/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[\w+/=\s]{0,8000}/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** From the `@` outwards, so that a long word costs nothing. */
function addressIn(letter: string): RegExp {
  const local = String.raw`${letter}(?:\.?(?:${letter}|[_+-])){0,63}`;
  const domain = String.raw`(?:(?:${letter}|-){1,63}\.){1,8}(?:(?!\d)${letter}){2,24}`;
  return new RegExp(`@(?<=(${local})@)${domain}`, 'gu');
}

/** Where words have no spaces, the first keeps the sentence out of the address. */
const ADDRESSES = [
  addressIn(String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\d])`),
  addressIn(String.raw`[\p{L}\p{M}\d]`),
];
/** `logo@2x.png`, `react@19.0.0-rc.next`, `git@github.com` */
const NO_ADDRESS = /\.(?:png|jpe?g|gif|svg|webp|avif)$|@v?\d+\.\d+\.|^git@/i;

function findAddresses(text: string): Hit[] {
  const byAtSign = new Map<number, Hit>();
  for (const { 0: domain, 1: local = '', index } of ADDRESSES.flatMap((form) => [...text.matchAll(form)]))
    if (!byAtSign.has(index)) byAtSign.set(index, { index: index - local.length, value: local + domain });
  // What is left of `j***n@example.com` is no address.
  const isStarred = ({ index }: Hit): boolean =>
    /(?<![*\w])\w{1,3}\*+$/.test(text.slice(Math.max(0, index - 30), index));
  return [...byAtSign.values()].filter((hit) => !NO_ADDRESS.test(hit.value) && !isStarred(hit));
}

const SSN = /(?<!\d)(?!000|666|9)\d{3}([ .-]?)(?!00)\d\d\1(?!0000)\d{4}(?!\d)/g;
const SSN_WORDS = new Words('ssn|ss#|social security');

function findSsns(text: string): Hit[] {
  return hitsOf(text, SSN).filter((hit) => {
    const context = new Context(text, hit);
    if (SSN_WORDS.anywhere.test(context.before)) return true;
    if (!/[.-]/.test(hit.value)) return false;
    return !context.looksLikeId(hit.value) || context.mentions(SSN_WORDS);
  });
}

const DETECTORS = {
  API_KEY: { noun: 'a key', find: (text: string) => hitsOf(text, KEY) },
  EMAIL: { noun: 'an email address', find: findAddresses },
  CREDIT_CARD: { noun: 'a card number', find: findCards },
  SSN: { noun: 'a social security number', find: findSsns },
  PHONE: { noun: 'a phone number', find: findPhones },
};

type Kind = keyof typeof DETECTORS;
export const DETECTOR_NAMES = ['PII', ...(Object.keys(DETECTORS) as Kind[])] as const;

export interface DetectOptions {
  detect?: readonly (typeof DETECTOR_NAMES)[number][];
  allow?: readonly string[];
  /** Also look for the secrets that passk knows, as API_KEY does. */
  secrets?: boolean;
}

interface Disclosure {
  noun: string;
  value: string;
  /** With the escapes and marks that the text has inside it. */
  written: string;
}

export function detected(text: string, { detect = [], allow = [], secrets }: DetectOptions): Disclosure[] {
  const readings = readingsOf(text);
  const isChosen = (kind: string): boolean => detect.includes('PII') || detect.includes(kind as Kind);
  const detectors = Object.entries(DETECTORS)
    .filter(([kind]) => isChosen(kind))
    .map(([, detector]) => detector);
  const allowed = new Set(allow.map(fold));
  const asWritten = { text, origin: (index: number) => index };
  const found = [
    ...detectors.flatMap(({ noun, find }) => disclosures(noun, find, readings)),
    ...(secrets || isChosen('API_KEY') ? disclosures('a secret', findSecrets, [asWritten, ...readings]) : []),
  ];
  return found
    .filter(({ value }) => !isAllowed(value, allowed))
    .map(({ noun, value, start, end }) => ({ noun, value, written: text.slice(start, end) }));
}

/** One for each place in the text, however many readings and patterns find it. */
function disclosures(noun: string, find: (text: string) => Hit[], readings: Reading[]) {
  const all = readings.flatMap(({ text, origin }) =>
    find(text).map(({ index, value }) => ({
      noun,
      value,
      start: origin(index),
      end: origin(index + value.length),
    })),
  );
  const seen = new Set<string>();
  return all.filter(({ value, start }) => seen.size < seen.add(`${start} ${fold(value)}`).size);
}

/** A shorter secret occurs by chance inside longer words and numbers. */
const SHORTEST_UNIQUE = 8;

function findSecrets(text: string): Hit[] {
  return secretsIn(text)
    .filter(({ index, found, value, name }) => {
      // No variable holds it: it is a typed password or a table's cell, and may be an ordinary word.
      if (name === undefined && (value.length < SHORTEST_UNIQUE || /^\p{L}{1,11}$/u.test(value)))
        return false;
      const neighbours = text.charAt(index - 1) + text.charAt(index + found.length);
      return value.length >= SHORTEST_UNIQUE || !/[a-z\d]/i.test(neighbours);
    })
    .map(({ index, found }) => ({ index, value: found }));
}

/** A North American number is the same with and without its leading 1. */
function fold(value: string): string {
  return NUMBER.test(value)
    ? digitsOf(value).replace(/^(?:00)?1(?=\d{10}$)/, '')
    : plain(value).toLowerCase();
}

/** A phone number has no fixed length, so it may have taken in the next number: "+44 20 7946 0958 24 hours". */
function isAllowed(value: string, allowed: Set<string>): boolean {
  return (
    allowed.has(fold(value)) ||
    (NUMBER.test(value) && allowed.has(fold(value.replace(/ \(?\d{1,2}(?:[/-]\d\d?)?$/, ''))))
  );
}
