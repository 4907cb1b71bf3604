// Models write typographic marks where people type plain ones. The em dash is left alone: it is no hyphen.
const PLAIN_FORMS: [RegExp, string][] = [
  [/[\u2018-\u201b\u2032\u02bc\uff07]/g, "'"],
  [/[\u201c-\u201f\u2033\uff02]/g, '"'],
  [/[\u2010-\u2013\u2212\ufe63\uff0d]/g, '-'],
  [/(?! )\p{Zs}/gu, ' '],
  [/\u2026/g, '...'],
  [/\r\n/g, '\n'],
  [/\p{Default_Ignorable_Code_Point}/gu, ''],
];

/** With plain quotes, hyphens and spaces, with no invisible characters, and in NFC. */
export function plain(text: string): string {
  return PLAIN_FORMS.reduce((folded, [marks, form]) => folded.replace(marks, form), text).normalize();
}

/** A regular expression with plain marks. One that has no word, and a class, ask for those very marks. */
export function plainPattern(source: string): string {
  if (!/[\p{L}\d]/u.test(source.replace(/^\(\?[ims]+\)|\\./g, ''))) return source;
  return source.replace(/\\\p{ASCII}|\[(?:\\.|[^\]\\])*\]|\\?(\P{ASCII})/gu, (token, mark = '') => {
    const form = plain(mark);
    return /^\p{ASCII}+$/u.test(form) ? `(?:${form.replaceAll('.', '\\.')})` : token;
  });
}

/** Through upper case, so that ß equals SS. Lower case alone also spells Σ by its position, and gives İ an extra dot. */
export function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase().toLowerCase().replaceAll('ς', 'σ').replaceAll('i\u0307', 'i');
}

/** A `part` that is nothing but typographic marks asks for those very marks. */
export function includes(text: string, part: string, caseSensitive = true): boolean {
  const isMarks = [...part.normalize()].every((character) => plain(character) !== character);
  if (isMarks) return text.includes(part);
  const fold = (item: string): string => (caseSensitive ? plain(item) : foldCase(plain(item)).normalize());
  return fold(text).includes(fold(part));
}
