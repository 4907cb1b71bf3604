import { Script } from 'node:vm';
import { withDeadline } from '../../../core/deadline.ts';
import { messageOf, StepFailure } from '../../../core/errors.ts';
import { type Json, mapLongIntegers, parseJson } from '../../../core/json.ts';
import type { PageView } from '../view.ts';

/** Source text, with the index of a value wherever a template stood. */
export type ScriptParts = (string | number)[];

const VALUES = '__passkValues';
/** Tried in this order: an expression, statements whose last one gives the value, and statements that return it. */
const FORMS = [
  ['(async () => (', '\n))()'],
  ['', ''],
  ['(async () => {', '\n})()'],
] as const;

function syntaxErrorIn(source: string): string | undefined {
  try {
    new Script(source);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** Parses the script, and runs none of it. An index stays only inside a string, a regular expression or a comment. */
export function compileScript(written: ScriptParts): ScriptParts {
  // An expression takes no semicolon, and a loop with no body needs its own.
  const expression = written.map((part, i) =>
    typeof part === 'string' && i === written.length - 1 ? part.trimEnd().replace(/;$/, '') : part,
  );
  const reference = (index: number): string => `${VALUES}[${index}]`;
  const sourceOf = (parts: ScriptParts, probed?: number): string =>
    parts.map((part) => (typeof part === 'string' ? part : part === probed ? '@' : reference(part))).join('');
  const candidates = FORMS.map(([before, after], i) => [before, ...(i === 0 ? expression : written), after]);
  const parts = candidates.find((candidate) => !syntaxErrorIn(sourceOf(candidate)));
  if (!parts)
    throw new StepFailure(
      `the script is not JavaScript: ${syntaxErrorIn(sourceOf(candidates.at(-1) ?? []))}`,
    );
  // An @ is legal only inside a literal or a comment, so the parser itself says where a value stands.
  return parts.map((part) =>
    typeof part === 'number' && syntaxErrorIn(sourceOf(parts, part)) ? reference(part) : part,
  );
}

/** The script's value as JSON, or undefined where it has none. A function is called, and a promise awaited. */
export async function evaluate(
  view: PageView,
  parts: ScriptParts,
  values: Json[],
): Promise<Json | undefined> {
  // Values are escaped in the page, so that the trace holds them in a form that masking knows.
  const running = view.frame.evaluate(
    async (given): Promise<string | undefined> => {
      const [parts, values, name]: [ScriptParts, Json[], string] = JSON.parse(given);
      const source = parts.map((part) => {
        if (typeof part === 'string') return part;
        const value = values[part];
        const text = typeof value === 'string' ? value : JSON.stringify(value);
        return text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
      });
      const result = await new Function(name, 'return eval(arguments[1])')(values, source.join(''));
      // JSON would show each of these as {}, in which no check finds anything.
      const readable = (_: string, value: unknown): unknown => {
        if (value instanceof Element) return value.outerHTML;
        if (value instanceof Map) return Object.fromEntries(value);
        const isList = [Set, NodeList, HTMLCollection, DOMTokenList].some((kind) => value instanceof kind);
        return isList ? [...(value as Iterable<unknown>)] : value;
      };
      return JSON.stringify(typeof result === 'function' ? await result() : result, readable);
    },
    JSON.stringify([parts, mapLongIntegers(values, String), VALUES]),
  );
  const late = new StepFailure(`the script did not end within ${view.timeoutMs} ms`);
  const json = await withDeadline(running, view.timeoutMs, () => late).catch(async (error) => {
    if (error === late) await view.tab.interrupt();
    throw error;
  });
  return json === undefined ? undefined : parseJson(json);
}
