import { Context, digitsOf, type Hit, hitsOf, Words } from './context.ts';

const CARD = new Words(
  'cards?|cc|pan|visa|master ?card|maestro|amex|american express|discover|diners|jcb|unionpay|carte|tarjeta|cartão|(?:kredit)?karte',
);

/** Visa, Mastercard, Discover, UnionPay, Maestro, Mir, JCB, Amex, Diners. */
const ISSUED = /^(?:(?:4\d|62)\d{17}|(?:4\d|5[1-5]|2[2-7]|6[02457]|35)\d{14}|3[47]\d{13}|3[068]\d{12})$/;

const GAP = '(?: ?[._/-] ?| {1,2}| {0,2}\\r?\\n {0,2})';
/** In a lookahead, since a card may start at any group of a longer row of numbers. */
const SHAPES = [
  String.raw`(?<!\d)\d{14,19}(?!\d)`,
  String.raw`\d{4}(?:${GAP}\d{4}){3}`,
  String.raw`\d{4}(?:${GAP}\d{4}){3}${GAP}\d{3}(?!\d)`,
  String.raw`3\d{3}${GAP}(?:\d{6}${GAP}\d{4,5}|\d{4}${GAP}\d{4}${GAP}\d{2,3})(?!\d)`,
].map((shape) => new RegExp(`(?=[2-6])(?=(${shape}))`, 'g'));

const ANY_GROUPING = /\d(?:[\s.,_/|-]{0,3}\d){11,40}/g;

/** The start of an IBAN, or of a US postal tracking number. Both go on in groups of four. */
const LONGER_CODE = /\b(?:[A-Z]{2}\d\d(?: [A-Z\d]{4})*|9[1-5]\d\d(?: \d{4})+|9[2-5]0\d) $/;

const END_OF_UUID = /^(?:[a-f\d]{8}|-[a-f\d]{12})\b/i;

export function findCards(text: string): Hit[] {
  const shaped = SHAPES.flatMap((shape) =>
    Array.from(text.matchAll(shape), ({ 1: value = '', index }) => ({ index, value })),
  ).filter((hit) => isIssued(hit.value) && standsAsCard(hit, new Context(text, hit)));
  const labelled = hitsOf(text, ANY_GROUPING)
    .filter((hit) => new Context(text, hit).isLabelled(CARD))
    .flatMap(cardAtStart);
  return [...shaped, ...labelled];
}

function standsAsCard({ value }: Hit, context: Context): boolean {
  const { before, after } = context;
  const isGrouped = /\D/.test(value);
  // One long fraction in twenty would pass every other test.
  if (!isGrouped && /(?<!\d)0[.,]$/.test(before)) return false;
  if (context.mentions(CARD)) return true;
  // Some four lines of any long column of numbers would pass for a card.
  if (value.includes('\n') && (/(?:^|\n) *\d{4}\s+$/.test(before) || /^\s+\d{4}\s*(?:\n|$)/.test(after)))
    return false;
  if (isGrouped) return !LONGER_CODE.test(before) && !END_OF_UUID.test(after);
  const isInToken =
    /[A-Z]{2}[_-]?$|\d\.$/.test(before) || /^[a-f\d]{4}/i.test(after) || /[a-f\d]{6}$/i.test(before);
  return !isInToken && !context.isNamedAsId;
}

/** After a label, any issuer and grouping will do, and an expiry date may follow with no gap. */
function cardAtStart({ index, value }: Hit): Hit[] {
  const ends = hitsOf(value, /\d/g).map((digit) => digit.index + 1);
  const card = [16, 15, 19, 14, 13, 12, 17, 18]
    .filter((length) => length <= ends.length)
    .map((length) => value.slice(0, ends[length - 1]))
    .find(
      (start) =>
        isIssued(start) || (start === value && !/^(?:19|20)\d\d\D\d\d\D|^0/.test(value) && passesLuhn(value)),
    );
  return card ? [{ index, value: card }] : [];
}

function isIssued(number: string): boolean {
  return ISSUED.test(digitsOf(number)) && passesLuhn(number);
}

function passesLuhn(number: string): boolean {
  const doubled = (digit: number): number => digit * 2 - (digit > 4 ? 9 : 0);
  const digits = [...digitsOf(number)].reverse().map(Number);
  return digits.reduce((sum, digit, i) => sum + (i % 2 === 0 ? digit : doubled(digit)), 0) % 10 === 0;
}
