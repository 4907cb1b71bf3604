// Text is masked before it is cut, anywhere in the code. So the secrets in force travel with the async context.
import { AsyncLocalStorage } from 'node:async_hooks';
import { StepFailure } from '../errors.ts';
import { isNumeric, isObject, type Json } from '../json.ts';
import { credentialsOfVariable } from './credentials.ts';
import { MASK, type Mask, maskOfTexts } from './mask.ts';
import { Secrets } from './registry.ts';
import { escapeRegex, spellings } from './spellings.ts';

export { escapeRegex, MASK };

const NAMED_MASK = /\*\*\*([A-Za-z_]\w*)\*\*\*/g;

/** What `JSON.parse` quotes of its input, cut wherever it likes. */
const JSON_EXCERPT = /(?<=, (?:\.{3})?\\?").{1,80}?(?=\\?"(?:\.{3})? is not valid JSON)/gs;

/** What is left of a long value that was cut, as pydantic and pytest cut one in their errors. */
const BESIDE_DOTS = /(?<=\.{3})[\w+/-]{8,}|(?<![\w+/-])[\w+/-]{8,}(?=\.{3})/g;

const inForce = new AsyncLocalStorage<Secrets>();

/** Gives the work secrets of its own, on top of those in force: a run's, and inside it a trial's. */
export function withOwnSecrets<Value>(work: () => Value): Value {
  return inForce.run(new Secrets(inForce.getStore()), work);
}

/** For a callback that something shared will call: it keeps the secrets that are in force now. */
export function keepingSecrets<Args extends unknown[], Value>(
  work: (...args: Args) => Value,
): (...args: Args) => Value {
  const secrets = current();
  return (...args) => inForce.run(secrets, work, ...args);
}

/** State that each run has its own copy of. Outside a run, nothing is kept. */
export function perRun<State>(create: () => State): () => State {
  const states = new WeakMap<Secrets, State>();
  return () => {
    const run = inForce.getStore()?.run;
    if (!run) return create();
    if (!states.has(run)) states.set(run, create());
    return states.get(run) as State;
  };
}

function current(): Secrets {
  const secrets = inForce.getStore();
  if (!secrets) throw new Error('a secret was met outside a run');
  return secrets;
}

/** Undefined where there is nothing to mask. */
function known(): Secrets | undefined {
  const secrets = inForce.getStore();
  return secrets?.size ? secrets : undefined;
}

export function hasSecrets(): boolean {
  return known() !== undefined;
}

/** A secret of the whole run. `name` is the variable that holds it, where there is one. */
export function registerSecret(value: string, name?: string): void {
  current().run.add(value, name);
}

/** A secret that a trial comes across, such as a password that it types. In other trials it is ordinary text. */
export function registerTrialSecret(value: string, name?: string): void {
  current().add(value, name);
}

/** Agents inherit the environment and may print it, so credentials in it are masked even if no case names them. */
export function registerEnvironmentSecrets(variables: NodeJS.ProcessEnv = process.env): void {
  const { run } = current();
  for (const [name, text = ''] of Object.entries(variables)) {
    // The Action's variables come here one by one, under their own names.
    if (/^INPUT_(BASE-)?VAR$/.test(name)) continue;
    for (const { value, after } of credentialsOfVariable(name, text)) {
      if (after === undefined) run.add(value, name, true);
      // The value comes first, since a pattern that starts by looking behind is tried at every character.
      else run.addPlaced(`${escapeRegex(value)}(?<=${after}${escapeRegex(value)})(?![A-Za-z\\d])`);
    }
  }
}

export class MissingSecret extends StepFailure {}

export function readSecret(key: string): string {
  const value = process.env[key];
  if (!value) throw new MissingSecret(`the secret \`${key}\` is not set`);
  registerSecret(value, key);
  return value;
}

export function redact(text: string): string {
  const secrets = known();
  if (!secrets) return text;
  let masked = text.replace(secrets.pattern(), MASK);
  if (masked.includes('...'))
    masked = masked.replace(BESIDE_DOTS, (part) => (secrets.startsOrEndsOne(part) ? MASK : part));
  return masked.includes(' is not valid JSON')
    ? masked.replace(JSON_EXCERPT, (excerpt) => (secrets.holdsPart(excerpt) ? MASK : excerpt))
    : masked;
}

/** For text that is being written: also masks the start of a secret that was cut short before it was known. */
export function redactCut(text: string): string {
  const cutMask = text.includes('…') ? known()?.cutMask() : undefined;
  return cutMask ? cutMask(redact(text)) : redact(text);
}

/** Masks these values as secrets are masked, without making them secrets. */
export function maskOfValues(values: Iterable<string>): Mask {
  return maskOfTexts([...new Set(values)].flatMap(spellings));
}

/** The start of the text, ending before any secret that the cut would halve: half of one is not masked. */
export function cutOutsideSecrets(text: string, length: number): string {
  const halved = secretsIn(text).find(({ index, found }) => index < length && length < index + found.length);
  return text.slice(0, halved?.index ?? length);
}

/** Masks keys, text and numbers, and leaves the structure whole. */
export function redactJson<Value extends Json>(value: Value): Value {
  const secrets = known();
  return secrets ? (redactDeep(value, secrets, () => MASK) as Value) : value;
}

/** As `redactJson`, but a secret with a name becomes `***NAME***`, so that two secrets stay different. */
export function redactNamed<Value extends Json>(value: Value): Value {
  const secrets = known();
  const mask = (found: string): string => {
    const { name } = secrets?.get(secrets.spelledAs(found)) ?? {};
    return name === undefined ? MASK : `${MASK}${name}${MASK}`;
  };
  return secrets ? (redactDeep(value, secrets, mask) as Value) : value;
}

/** Puts a value in place of each `***NAME***`. */
export function restoreNamed(text: string, read: (name: string) => string): string {
  return text.replace(NAMED_MASK, (_, name) => read(name));
}

/** Each place where the text holds a known secret, in any spelling. `value` is the secret itself. */
export function secretsIn(
  text: string,
): { index: number; found: string; value: string; name: string | undefined }[] {
  const secrets = known();
  if (!secrets) return [];
  return [...text.matchAll(secrets.pattern())].map(({ index, 0: found }) => {
    const value = secrets.spelledAs(found);
    return { index, found, value, name: secrets.get(value)?.name };
  });
}

function redactDeep(value: Json, secrets: Secrets, mask: (found: string) => string): Json {
  if (typeof value === 'string') return value.replace(secrets.pattern(), mask);
  if (isNumeric(value))
    return String(value).match(secrets.pattern())?.[0] === String(value) ? mask(String(value)) : value;
  if (Array.isArray(value)) return value.map((item) => redactDeep(item, secrets, mask));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key.replace(secrets.pattern(), mask),
      redactDeep(item, secrets, mask),
    ]),
  );
}
