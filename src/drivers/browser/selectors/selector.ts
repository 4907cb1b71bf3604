import type { Locator } from 'playwright';
import { StepFailure } from '../../../core/errors.ts';
import { redact, registerTrialSecret } from '../../../core/secrets/secrets.ts';
import type { Scope } from '../../../core/template/scope.ts';
import { code } from '../../../core/wording.ts';
import type { HealContext } from '../heal/memory.ts';
import type { PageView } from '../view.ts';

/** One way to find an element. */
export type Strategy =
  /** Playwright selectors for the same thing; an element may match any. `written` is the author's. */
  | { spellings: string[]; within?: string[]; written?: string }
  /** For images and positions. `guess` is a last resort, tried once. */
  | {
      search(view: PageView): Promise<Locator[]>;
      guess?(view: PageView): Promise<Locator | undefined>;
      isPosition?: true;
    };

/** The element that a step works on. */
export interface ElementTarget {
  /** How it is named in messages. */
  name: string;
  /** The most resilient first. */
  strategies: Strategy[];
  /** For `text=`: what it looks for, and in which elements. */
  words?: { text: string; isWhole: boolean; within: string }[];
  /** Where its element and its heals are recorded. */
  healContext?: HealContext;
}

// Noncharacters, which cannot occur in a case, stand in for substituted values while the selector is read.
const HOLE = /\ufdd0(\d+)\ufdd1/g;
const SOLE_HOLE = /^\ufdd0\d+\ufdd1$/;
/** A curly quote ends a string only where the selector goes on after it: `“Don’t”` and `‘Don’t’` are whole. */
const END = String.raw`(?=\s*(?:[\]),|]|>>|$|[is]\s*\]|(?:and|or)\b))`;
const TOKEN = new RegExp(
  [
    String.raw`(?<=[=(,>]\s*|^)(?:"(?<a>(?:\\.|[^"\\])*)"|'(?<b>(?:\\.|[^'\\])*)'|["“”„](?<c>.*?)["“”]${END}|['‘’‚](?<d>.*?)['‘’]${END})`,
    String.raw`(?<=(?:text|name|label|placeholder)=)/(?<regex>(?:\\.|[^/\\])+)/`,
    String.raw`\ufdd0\d+\ufdd1`,
  ].join('|'),
  'gs',
);
/** The engines that find an element by its words. */
const WORDED = /^(text|label|placeholder)\s*=\s*(.*)$/s;

function straightened(text: string): string {
  return text.replace(/[“”„]/g, '"').replace(/[‘’‚]/g, "'");
}

/** Text without the differences that a reader does not see, or that an editor makes. */
export function asRead(text: string): string {
  return straightened(text).normalize().replace(/\s+/g, ' ').trim();
}

/** A template that stands alone is the selector. Inside one, a value stays text, whatever it holds. */
export function targetOf(template: string, scope: Scope): ElementTarget {
  const values: string[] = [];
  const outline = scope
    .text(template, (value, from) =>
      from.kind === 'literal' ? value : `\ufdd0${values.push(value) - 1}\ufdd1`,
    )
    .trim();
  if (SOLE_HOLE.test(outline)) return parseTarget(values[0] ?? '');
  const isBlank = (part: string): boolean =>
    WORDED.exec(part)?.[2]
      ?.replace(HOLE, (_, i) => values[Number(i)] ?? '')
      .trim() === '';
  // As part of a text to look for, an empty value would match far more than was meant.
  if (values.length > 0 && partsOf(outline).some(isBlank))
    throw new StepFailure(`the selector ${code(template)} has no text once its template is filled in`);
  return parseTarget(outline, values);
}

export function parseTarget(written: string, values: readonly string[] = []): ElementTarget {
  const outline = written.trim();
  if (outline === '') throw new StepFailure('the selector is empty');
  const fill = (text: string, encode = (value: string): string => value): string =>
    text.replace(HOLE, (_, i) => escaped(values[Number(i)] ?? '', encode));
  // Within the text itself a curly quote may be the page's own, or the work of the author's editor.
  const spellings = [(text: string): string => text, straightened].map((inner) =>
    partsOf(outline)
      .map((part, i) => spell(part, fill, inner, i > 0))
      .join(' >> '),
  );
  const name = fill(outline);
  const parts = partsOf(outline);
  const [, engine, given = ''] = WORDED.exec(parts.pop() ?? '') ?? [];
  const whole = quotedIn(given)?.replace(/\\(.)/gs, '$1');
  const within = parts.map((part, i) => spell(part, fill, straightened, i > 0)).join(' >> ') || 'body';
  const isPlainText = engine === 'text' && (whole !== undefined || /^[^"'“”„‘’‚/]/.test(given));
  return {
    name,
    strategies: [{ spellings: [...new Set(spellings)], written: name }],
    words: isPlainText ? [{ text: fill(whole ?? given), isWhole: whole !== undefined, within }] : [],
  };
}

/** For a selector that passk wrote, which has one spelling. */
export function forPlaywright(selector: string): string {
  return partsOf(selector)
    .map((part, i) =>
      spell(
        part,
        (text) => text,
        (text) => text,
        i > 0,
      ),
    )
    .join(' >> ');
}

/** The selectors that `>>` chains. */
export function partsOf(outline: string): string[] {
  let end = 0;
  return outline
    .replace(TOKEN, (token) => '_'.repeat(token.length))
    .split('>>')
    .map(({ length }) => {
      end += length + 2;
      return outline.slice(end - length - 2, end - 2).trim();
    });
}

type Fill = (text: string, encode?: (value: string) => string) => string;

function spell(outline: string, fill: Fill, inner: (text: string) => string, isChained: boolean): string {
  const [, testId] = /^data-testid=["'“”‘’]?(.*?)["'“”‘’]?$/s.exec(outline) ?? [];
  if (testId !== undefined) return `[data-testid="${fill(testId, inQuotes)}"]`;
  const [, engine = 'text', words = outline] = WORDED.exec(outline) ?? [];
  const whole = quotedIn(words);
  if (whole !== undefined) {
    const text = fill(inner(whole).replace(/\\(.)/gs, '$1'));
    return engine === 'text' ? byWholeText(text, isChained) : byField(engine, text, 's');
  }
  if (words !== outline && /^[^"'“”„‘’‚/]/.test(words))
    return engine === 'text'
      ? `text=/${fill(inRegex(inner(words)), inRegex)}/i`
      : byField(engine, fill(inner(words)), 'i');
  const isXPath = /^(xpath=|\(*\/|\.\.?\/)/.test(outline);
  const selector = outline.replace(TOKEN, (token: string, ...rest) => {
    const { a, b, c, d, regex } = rest.at(-1) as Record<string, string | undefined>;
    const at = rest.at(-3) as number;
    const quoted = a ?? b ?? c ?? d;
    if (regex !== undefined) return `/${fill(regex, inRegex)}/`;
    if (isXPath) {
      const value = fill(inner(quoted ?? token));
      return quoted === undefined && /^\d+$/.test(value) ? value : escaped(value, xpathString);
    }
    if (quoted !== undefined) return `"${fill(inner(quoted).replace(/\\.|"/gs, requote), inQuotes)}"`;
    const before = outline.slice(0, at);
    const value = fill(token);
    if (/\[[^\]]*=$/.test(before) && outline[at + token.length] === ']')
      return `"${escaped(value, inQuotes)}"`;
    return /^\d+$/.test(value) && !/[#.]$/.test(before) ? value : escaped(value, inIdentifier);
  });
  if (engine !== 'text') return inFieldEngine(engine, selector.replace(WORDED, '$2'));
  return isXPath && !selector.startsWith('xpath=') ? `xpath=${selector}` : selector;
}

/** What stands between the quotes, where the text is one quoted string. */
function quotedIn(text: string): string | undefined {
  const [token] = text.matchAll(TOKEN);
  const { a, b, c, d } = token?.groups ?? {};
  return token?.[0] === text ? (a ?? b ?? c ?? d) : undefined;
}

/** Playwright's `text="…"` reads only an element's own text nodes, so it misses `<b>Error:</b> declined`. */
function byWholeText(text: string, isChained: boolean): string {
  const pattern = (gap: string): string =>
    `"^\\\\s*${escaped(text, (value) => inQuotes(value.trim().split(/\s+/).map(inRegex).join(gap)))}\\\\s*$"`;
  const any = [
    `:text-is("${escaped(text, inQuotes)}")`,
    `:text-matches(${pattern('\\s+')})`,
    // A new line or cell parts two words with no space in the source.
    `:text-matches(${pattern('\\s*')}):has(br, div, p, li, td)`,
  ].join(', ');
  return isChained ? `:scope:is(${any}), :is(${any})` : `:is(${any})`;
}

/** `s` matches the whole text, and `i` a part in any case. */
function byField(engine: string, text: string, flag: 's' | 'i'): string {
  const encode =
    engine === 'label' ? (value: string): string => JSON.stringify(value).slice(1, -1) : inQuotes;
  return inFieldEngine(engine, `"${escaped(text, encode)}"${flag}`);
}

/** What Playwright's `getByLabel` and `getByPlaceholder` write. */
function inFieldEngine(engine: string, matcher: string): string {
  return engine === 'label' ? `internal:label=${matcher}` : `internal:attr=[placeholder=${matcher}]`;
}

/** An escaped secret is one more spelling to mask, as is Playwright's quoting of it in its logs. */
function escaped(value: string, encode: (value: string) => string): string {
  const result = encode(value);
  if (redact(value) !== value)
    for (const form of [result, result.replace(/['\\]/g, '\\$&')]) registerTrialSecret(form);
  return result;
}

/** Every string is given to Playwright in double quotes. */
function requote(piece: string): string {
  return { '"': '\\"', "\\'": "'" }[piece] ?? piece;
}

export function inQuotes(value: string): string {
  return value.replace(/["\\]/g, '\\$&').replace(/[\r\n\f]+/g, ' ');
}

function inRegex(value: string): string {
  return value
    .replace(/[!-/:-@[-`{-~]/g, (mark) => `\\x${mark.charCodeAt(0).toString(16)}`)
    .replace(/\s+/g, '\\s+');
}

function inIdentifier(value: string): string {
  return value.replace(/^\d|[^\w\u0080-\uffff-]/g, (mark) => `\\${mark.charCodeAt(0).toString(16)} `);
}

/** XPath has no escapes. */
function xpathString(value: string): string {
  return value.includes('"') ? `concat("${value.replaceAll('"', `", '"', "`)}")` : `"${value}"`;
}

/** From the most resilient to the least. Whatever is none of these is CSS or XPath. */
const ENGINES = [
  /^\[data-testid\b[^\]]*\]$|^data-testid=/,
  /^visual:/,
  /^role=/,
  /^label=/,
  /^placeholder=/,
  /^text=/,
  /^(id=|#)[^\s>+~,.:[]+$/,
];

export function byResilience(a: ElementTarget, b: ElementTarget): number {
  const rank = ({ name }: ElementTarget): number => {
    const at = ENGINES.findIndex((engine) => engine.test(name));
    return at === -1 ? ENGINES.length : at;
  };
  return rank(a) - rank(b);
}
