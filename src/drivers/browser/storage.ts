import { unescape as percentDecoded } from 'node:querystring';
import type { BrowserContextOptions } from 'playwright';
import { StepFailure } from '../../core/errors.ts';
import { displayPath } from '../../core/files.ts';
import { childOf, isObject, type Json, parseJson, stringsIn } from '../../core/json.ts';
import { registerTrialSecret } from '../../core/secrets/secrets.ts';
import { readText } from '../../core/source/text-file.ts';

export type StorageState = Exclude<BrowserContextOptions['storageState'], string | undefined>;

export const NO_STORAGE: StorageState = { cookies: [], origins: [] };

const LIMIT_MEBIBYTES = 16;
/** Shorter values are settings such as "en" or "true", whose masking would garble every report. */
const SHORTEST_SECRET = 8;

/** Reads the file, and makes its values secrets. No error quotes its content. */
export function readStorageState(file: string): StorageState {
  const parsed = parseJson(readText(file, LIMIT_MEBIBYTES));
  const diagnostic = diagnose(parsed);
  if (diagnostic) throw new StepFailure(`${displayPath(file)} is not a storage state: ${diagnostic}`);
  return asSecret({ ...NO_STORAGE, ...(parsed as object) });
}

/** Makes the state's values secrets of the trial. */
export function asSecret(state: StorageState): StorageState {
  for (const [value, keys] of stringsIn(state as Json))
    if (keys.includes('value') || keys.includes('valueEncoded')) registerSecrets(value);
  return state;
}

/** Apps keep a token inside a JSON value, and send it on its own. */
function registerSecrets(value: string): void {
  if (value.length < SHORTEST_SECRET) return;
  registerTrialSecret(value);
  registerTrialSecret(percentDecoded(value));
  for (const [inner] of stringsIn(parseJson(value))) registerSecrets(inner);
}

function diagnose(state: Json | undefined): string | undefined {
  if (state === undefined) return 'it is not JSON';
  if (!isObject(state) || !(state.cookies || state.origins)) return 'it has neither cookies nor origins';
  const { cookies = [], origins = [] } = state;
  if (!Array.isArray(cookies) || !Array.isArray(origins)) return 'cookies and origins must be lists';
  const has = (item: Json, ...keys: string[]): boolean =>
    keys.every((key) => typeof childOf(item, key) === 'string');
  const cookie = cookies.findIndex(
    (item) => !(has(item, 'name', 'value') && (has(item, 'url') || has(item, 'domain', 'path'))),
  );
  if (cookie >= 0) return `cookies[${cookie}] needs a name, a value, and a domain and path or a url`;
  const origin = origins.findIndex((item) => {
    const entries = childOf(item, 'localStorage');
    const isListed = Array.isArray(entries) && entries.every((entry) => has(entry, 'name', 'value'));
    return !(isListed && URL.canParse(String(childOf(item, 'origin'))));
  });
  return origin >= 0
    ? `origins[${origin}] needs an origin, and localStorage as a list of names and values`
    : undefined;
}
