import { resolveFrom } from '../core/files.ts';
import { HEADER_NAME } from '../core/http/request.ts';
import type { Files } from '../core/source/files.ts';
import type { Place } from '../core/source/place.ts';
import { didYouMean } from '../core/wording.ts';
import type { CaseBrowserConfig } from '../drivers/browser/config.ts';
import { readStorageState } from '../drivers/browser/storage.ts';
import { type Case, type Config, needsOf, type SignIn, type Written } from './model.ts';
import { StepReader } from './steps.ts';

type Holder = Pick<Case, 'fields' | 'place'>;

/** The case's browser settings over the config's, with `storageState` as an absolute path. */
export function browserOf(read: Holder, config: Config): CaseBrowserConfig {
  const { executablePath, ...shared } = config.fields.browser ?? {};
  const merged = { ...shared, ...read.fields.browser };
  // A case that names a device means its screen too.
  if (read.fields.browser?.device && !read.fields.browser.viewport) merged.viewport = undefined;
  if (!merged.storageState) return merged;
  const place = placeOf('storageState', read, config);
  const storageState = resolveFrom(place.folder, merged.storageState);
  place.attempt(() => readStorageState(storageState), "give a file that Playwright's storageState() wrote");
  return { ...merged, storageState };
}

/** Where the setting that is in force was written. */
function placeOf(key: keyof CaseBrowserConfig, { fields, place }: Holder, config: Config): Place {
  return (fields.browser?.[key] === undefined ? (config.place ?? place) : place).at('browser', key);
}

/** They may hold templates and secrets. */
export function headersOf(read: Holder, config: Config): Written<unknown> {
  const fields = read.fields.browser?.extraHTTPHeaders ?? config.fields.browser?.extraHTTPHeaders;
  return { fields, place: placeOf('extraHTTPHeaders', read, config) };
}

/** The browser would refuse these only once a trial starts. */
export async function checkBrowser(read: Holder, config: Config): Promise<void> {
  const { device, locale, timezoneId, extraHTTPHeaders } = {
    ...config.fields.browser,
    ...read.fields.browser,
  };
  const at = (key: keyof CaseBrowserConfig): Place => placeOf(key, read, config);
  if (locale && !isKnown(locale, undefined))
    at('locale').problem(`${locale} is not a locale`, 'write one such as de-DE');
  if (timezoneId && !isKnown(undefined, timezoneId))
    at('timezoneId').problem(`${timezoneId} is not a time zone`, 'write one such as Europe/Berlin');
  if (device) {
    const { DEVICE_NAMES } = await import('../drivers/browser/devices.ts');
    if (!DEVICE_NAMES.includes(device))
      at('device').problem(`unknown device ${device}`, didYouMean(device, DEVICE_NAMES));
  }
  for (const name of Object.keys(extraHTTPHeaders ?? {})) {
    const header = at('extraHTTPHeaders').at(name);
    if (!HEADER_NAME.test(name))
      header.problem(`${name} is not the name of a header`, 'use letters, digits and -');
    if (/^(cookie|host|content-length)$/i.test(name))
      header.problem(
        `the browser sets ${name} itself`,
        'remove it; cookies come from session or storageState',
      );
  }
  if (extraHTTPHeaders && !(read.fields.baseUrl ?? config.fields.baseUrl))
    at('extraHTTPHeaders').problem(
      'these headers go to the origin of baseUrl, and none is set',
      'add baseUrl',
    );
}

function isKnown(locale: string | undefined, timeZone: string | undefined): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat(locale, { timeZone }));
  } catch {
    return false;
  }
}

/** The steps of `browser.session`. A case with a stored session of its own does without the config's. */
export async function readSignIn(read: Holder, config: Config, files: Files): Promise<SignIn | undefined> {
  const own = read.fields.browser;
  const session = own?.session ?? (own?.storageState ? false : config.fields.browser?.session);
  if (!session) return undefined;
  const place = placeOf('session', read, config);
  if (session === true)
    return place.problem('session cannot be true', 'name a file of steps, or write false');
  const file = resolveFrom(place.folder, session);
  const reader = new StepReader(files);
  await reader.readFile(file, place);
  const { steps } = reader;
  for (const step of steps) {
    const { name, phase, converses } = step.declaration;
    const isOfAgent = needsOf(step).some((need) => !['browser', 'baseUrl', 'database'].includes(need));
    if (converses || isOfAgent || (phase !== 'act' && phase !== 'assert'))
      step.place.problem(`${name} cannot be part of a session`, 'move it to the case');
  }
  if (reader.complete && steps.length > 0 && !steps.flatMap(needsOf).includes('browser'))
    place.problem('these steps never use the browser', 'add a LAUNCH, or `cookies: browser` to a request');
  return { file, place, steps };
}
