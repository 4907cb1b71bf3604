import { cellsUnder } from './columns.ts';
import { Context, digitsOf, type Hit, hitsOf, Words } from './context.ts';

const PHONE = new Words(
  '(?:tele|cell)?phone|tel|t[eé]l[eé](?:phone|fono?)|mobile|cell|fax|whatsapp|dial|call(?= )|(?:call|text|reach|contact) (?:me|us|him|her|them)|reached|(?:my|your|his|her|our|their) number',
);

const NORTH_AMERICAN =
  /(?:(?<!\d)(?:\+|00)?1[ .-]?)?(?:\( ?[2-9]\d\d ?\)[ .-]?\d{3}[ .-]\d{4}|(?<!\d)[2-9]\d\d(?: - |[ ./-])\d{3}(?: - |[ .-])\d{4}(?!\d))/g;
const INTERNATIONAL = /(?<!\d)\+(?:1(?:[ .()-]{0,2}\d){10}|[2-9](?:[ .()/-]{0,2}\d){7,14})(?!\d)/g;
/** Ten or eleven digits that start with a trunk prefix: 020 7946 0958, 06 12 34 56 78. */
const NATIONAL =
  /(?<![\d+])(?=(?:[ .()-]{0,2}\d){10})(?:\(0[1-9]\d{0,3}\) ?|0[1-9]\d{0,3}[ .-])\d{2,4}(?:[ .-]\d{2,4}){1,3}(?!\d)/g;
/** Any national form, which only a label tells from other numbers. */
const ANY_FORM = /(?<![\d+])\(?\d(?:[ .()/-]{0,2}\d){6,14}(?!\d)/g;

/** A date, a range of years or hours, or an amount. */
const OTHER_NUMBER =
  /^(?:(?:19|20)\d\d[./-]\d\d?[./-]\d|\d\d?[./-]\d\d?[./-](?:19|20)\d\d(?!\d)|(?:19|20)\d\d-(?:19|20)\d\d$|\d\d?\.\d\d-)/;
const AMOUNT = /^\+?[\d ]+\.\d{1,8}(?: [^.]*)?$|^\+\d{1,3}(?:[ .]\d{3})*[ .]000$/;

function standsAsPhone(value: string, context: Context): boolean {
  return /[(+]/.test(value) || context.mentions(PHONE) || !context.looksLikeId(value);
}

function mayBePhone(value: string): boolean {
  return !OTHER_NUMBER.test(value) && !/^\d+\.\d\d$/.test(value) && /[1-9]/.test(digitsOf(value));
}

export function findPhones(text: string): Hit[] {
  const where = (pattern: RegExp, holds: (value: string, context: Context) => boolean): Hit[] =>
    hitsOf(text, pattern).filter((hit) => holds(hit.value, new Context(text, hit)));
  return [
    ...where(NORTH_AMERICAN, standsAsPhone),
    ...where(
      NATIONAL,
      (value, context) =>
        /^\d{10,11}$/.test(digitsOf(value)) &&
        !OTHER_NUMBER.test(value) &&
        // Its groups are too free to be told from the end of a longer number, or of an IBAN.
        !/\d[ .:/-]$|\) $|\b[A-Z]{2}\d\d \w{4} $/.test(context.before) &&
        !/^:\d/.test(context.after) &&
        standsAsPhone(value, context),
    ),
    ...where(INTERNATIONAL, (value, context) => context.isLabelled(PHONE) || !AMOUNT.test(value)),
    ...where(ANY_FORM, (value, context) => context.isLabelled(PHONE) && mayBePhone(value)),
    ...cellsUnder(PHONE, text).flatMap((cell) =>
      hitsOf(cell.value, ANY_FORM)
        .filter(({ value }) => mayBePhone(value))
        .map(({ index, value }) => ({ index: cell.index + index, value })),
    ),
  ];
}
