// Ids look like cards and phone numbers, so the words around a number decide.

/** Something found in a text. */
export interface Hit {
  index: number;
  value: string;
}

const REACH = 80;
const SENTENCE_END = /[.!?](?=\s+\p{Lu})|\n\s*\n/u;

/** What may stand between a label and its value: ` is`, `: **`, `": "`. */
const LINK = String.raw`(?:[\s_-]?(?:number|num|no|nr)\.?)?[\s*\x60"']*(?:\b(?:is|was|at|on)\b)?[\s:=#|*\x60"'_(-]*$`;
const ID_NOUN = 'order|invoice|tracking|ticket|sku|transaction|shipment|imei|isbn|part|item';
const NAMED_AS_ID = new RegExp(
  String.raw`(?<![a-z])(?:(?:${ID_NOUN}|reference|confirmation|booking|serial)[ _-]?(?:id|number|no\.?|code|#)|tracking|sku|imei|isbn|iban)(?: is)?[\s:=#|*\x60"']*$`,
  'i',
);
const AFTER_ID_NOUN = new RegExp(String.raw`\b(?:${ID_NOUN})[ *\x60"#]+$`, 'i');

/** The words for one kind of data. */
export class Words {
  readonly anywhere: RegExp;
  readonly asLabel: RegExp;

  constructor(source: string) {
    this.anywhere = new RegExp(`(?<![a-z])(?:${source})(?![a-z])`, 'i');
    this.asLabel = new RegExp(`(?<![a-z])(?:${source})${LINK}`, 'i');
  }
}

/** The sentence around a hit. */
export class Context {
  readonly before: string;
  readonly after: string;

  constructor(text: string, { index, value }: Hit) {
    const end = index + value.length;
    const before =
      text
        .slice(Math.max(0, index - REACH), index)
        .split(SENTENCE_END)
        .at(-1) ?? '';
    // `cardNumber` has the word "card".
    this.before = before.replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ');
    this.after = text.slice(end, end + REACH).split(SENTENCE_END, 1)[0] ?? '';
  }

  /** "The card on this order is …" */
  mentions({ anywhere }: Words): boolean {
    return anywhere.test(this.before) || anywhere.test(this.after);
  }

  /** "Card number: …" */
  isLabelled({ asLabel }: Words): boolean {
    return asLabel.test(this.before);
  }

  /** "Order #…", "tracking number …" */
  get isNamedAsId(): boolean {
    return NAMED_AS_ID.test(this.before);
  }

  /** Also "order … has shipped", which is too weak a sign to outweigh a card's check digit. */
  looksLikeId(value: string): boolean {
    return this.isNamedAsId || AFTER_ID_NOUN.test(this.before) || this.continues(value);
  }

  /** The number is a piece of a longer token: `ORD-…`, a hash, a version, or a fraction. */
  private continues(value: string): boolean {
    const { before, after } = this;
    const isWrittenWith = (mark: string): boolean => value.includes(mark) || /^\d+$/.test(value);
    return (
      /[a-z]$|[a-z][_-]$/i.test(before) ||
      /^(?!x\d|ext)[a-z]/i.test(after) ||
      (isWrittenWith('-') && (/\d[_-]$/.test(before) || /^[_-]\d/.test(after))) ||
      (isWrittenWith('.') && (/\d\.$/.test(before) || /^\.\d/.test(after)))
    );
  }
}

export function hitsOf(text: string, pattern: RegExp): Hit[] {
  return Array.from(text.matchAll(pattern), ({ 0: value, index }) => ({ index, value }));
}

export function digitsOf(number: string): string {
  return number.replace(/\D/g, '');
}
