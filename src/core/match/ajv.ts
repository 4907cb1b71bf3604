import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

/** A fresh instance for each user schema, so that two with one `$id` do not clash. `running` names the pattern at work. */
export function createAjv(draft07: boolean, strict: boolean, running: { pattern?: string }): Ajv {
  const regExp = (pattern: string) => {
    const regex = compilePattern(pattern);
    const test = (text: string): boolean => {
      running.pattern = pattern;
      const isMatch = regex.test(text);
      running.pattern = undefined;
      return isMatch;
    };
    // Ajv tells patterns apart by their text.
    return { test, toString: () => String(regex) };
  };
  const options = {
    allErrors: true,
    strict: false,
    strictSchema: strict,
    ownProperties: true,
    logger: false,
    passContext: true,
    // Or compiling would run `patternProperties`, with no time limit.
    allowMatchingProperties: true,
    code: { regExp: Object.assign(regExp, { code: 'new RegExp' }) },
  } as const;
  return addFormats(draft07 ? new Ajv(options) : new Ajv2020(options));
}

/** Other dialects' spellings, which JavaScript would refuse or take for a plain letter. */
const FOREIGN: Record<string, string> = { '\\A': '^', '\\Z': '$', '\\z': '$', '(?P<': '(?<' };

/**
 * A JSON Schema's `pattern`. Those written for Python, Go or Java often escape more than JavaScript's `u` flag allows.
 * Dropping the flag is the last resort, since `\p{L}` would then mean the text "p{L}".
 */
export function compilePattern(pattern: string): RegExp {
  const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  const source = pattern
    .slice(prefix.length)
    .replace(/\[(?:\\.|[^\\\]])*\]|\\.|\(\?P</gs, (token) =>
      token.startsWith('[') ? strictClass(token) : (FOREIGN[token] ?? strictEscape(token)),
    );
  try {
    return new RegExp(source, `u${flags}`);
  } catch (error) {
    // Without the flag, an escaped letter that JavaScript does not know would match that letter.
    const letters = [...source.matchAll(/\\(.)/gs)].map(([, letter]) => letter).join('');
    if (/[ac-z]/i.test(letters.replace(/[dDsSwWcfknrtuvx]/g, ''))) throw error;
    return new RegExp(source, flags);
  }
}

/** A hyphen beside a class such as `\w` is a plain hyphen. */
function strictClass(token: string): string {
  const parts = token.match(/\\[pP]\{[^}]*\}|\\.|./gs) ?? [];
  const isClass = (part = ''): boolean => /^\\[dsw]$|^\\p\{/i.test(part);
  return parts
    .map((part, i) =>
      part === '-' && (isClass(parts[i - 1]) || isClass(parts[i + 1])) ? '\\x2d' : strictEscape(part),
    )
    .join('');
}

function strictEscape(token: string): string {
  if (!/^\\[^A-Za-z\d^$\\.*+?()[\]{}|/]$/s.test(token)) return token;
  return `\\u${token.charCodeAt(1).toString(16).padStart(4, '0')}`;
}
