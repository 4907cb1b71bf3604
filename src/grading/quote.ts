import { jsonText } from '../core/json.ts';
import { credentialsIn, credentialsOfVariable, looksRandom } from '../core/secrets/credentials.ts';
import { MASK, redact } from '../core/secrets/secrets.ts';
import type { Step } from '../suite/model.ts';

const LINE_CHARACTERS = 300;
/** It is taken for a credential under any name that suggests one. */
const ANY_VALUE = 'a1b2c3d4';
/** Whether each line of a step may hold a credential. Every failing trial asks again. */
const verdicts = new WeakMap<Step, Map<string, boolean>>();

/**
 * A line of a step, to be stored with its failure. Masks miss a password that was never typed, and one that YAML
 * spells in its own way, so a step that has or names a credential is not quoted at all.
 */
export function quoteOf(step: Step, line: string, message: string): string | undefined {
  const quote = line.trim();
  if (quote.length > LINE_CHARACTERS || message.includes(MASK)) return undefined;
  const text = `${quote}\n${jsonText(step.fields)}`;
  const known = verdicts.get(step) ?? new Map<string, boolean>();
  verdicts.set(step, known);
  // What a query expects may be a sensitive column's value.
  if (!known.has(quote))
    known.set(quote, step.declaration.query !== undefined || namesCredential(quote, text));
  return known.get(quote) || redact(text) !== text ? undefined : quote;
}

function namesCredential(quote: string, text: string): boolean {
  const names = [...new Set(text.match(/[A-Za-z][\w-]*/g))];
  return (
    looksRandom(quote) ||
    credentialsIn(text).length > 0 ||
    names.some((name) => credentialsOfVariable(name, ANY_VALUE).length > 0)
  );
}
