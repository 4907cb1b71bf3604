import type { Locator } from 'playwright';
import { StepFailure } from '../../../core/errors.ts';
import { redact, registerTrialSecret } from '../../../core/secrets/secrets.ts';
import type { Scope } from '../../../core/template/scope.ts';
import { code } from '../../../core/wording.ts';
import type { HealContext } from '../heal/memory.ts';
import type { PageView } from '../view.ts';

/** One way to find an element. */
export type Strategy =
  /** Playwright selectors for the same thing; an element may match any. */
  | { spellings: string[]; within?: string[] }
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
    String.raw`(?<=[=(,]\s*|^)(?:"(?<a>(?:\\.|[^"\\])*)"|'(?<b>(?:\\.|[^'\\])*)'|["“”„](?<c>.*?)["“”]${END}|['‘’‚](?<d>.*?)['‘’]${END})`,
    String.raw`(?<=(?:text|name)=)/(?<regex>(?:\\.|[^/\\])+)/`,
    String.raw`\ufdd0\d+\ufdd1`,
  ].join('|'),
  'gs',
);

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
  // As part of a text to look for, an empty value would match far more than was meant.
  if (values.includes('') && /^text=\s*(\ufdd0\d+\ufdd1\s*)+$/.test(outline))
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
    spell(outline, fill, inner),
  );
  return { name: fill(outline), strategies: [{ spellings: [...new Set(spellings)] }] };
}

type Fill = (text: string, encode?: (value: string) => string) => string;

function spell(outline: string, fill: Fill, inner: (text: string) => string): string {
  const [, testId] = /^data-testid=["'“”‘’]?(.*?)["'“”‘’]?$/s.exec(outline) ?? [];
  if (testId !== undefined) return `[data-testid="${fill(testId, inQuotes)}"]`;
  const [, looseText] = /^text=\s*([^\s"'“”„‘’‚/](?:(?!>>).)*)$/s.exec(outline) ?? [];
  if (looseText !== undefined) return `text=/${fill(inRegex(inner(looseText)), inRegex)}/i`;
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
  return isXPath && !selector.startsWith('xpath=') ? `xpath=${selector}` : selector;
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
