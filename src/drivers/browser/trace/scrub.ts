import { createHash } from 'node:crypto';
import { type Unzipped, type Zippable, zipSync } from 'fflate';
import { childOf, isObject, type Json } from '../../../core/json.ts';
import { MASK, type Mask } from '../../../core/secrets/mask.ts';
import { maskOfValues, redactCut } from '../../../core/secrets/secrets.ts';
import { withoutCutPreviews } from '../failures.ts';
import { takeCredentials } from './credentials.ts';
import { joinToSecret, polledFiles, spellsSecret, withStarts } from './pieces.ts';
import { showsMasked } from './shown.ts';
import { credentialsOfSocket, maskSocket, socketFileOf } from './sockets.ts';

const EVENT_LOG = /^[^/]+\.(trace|network)$/;
const COMPRESSED = /\.(jpe?g|png|webp|gif|woff2?)$/;
/** Playwright's own words and ids. A secret such as "action" or "1234" must not break them. */
const STRUCTURE =
  /^(type|class|method|phase|origin|_?sha1|_?file|(call|parent|page|frame|context|step)Id|\w*[sS]napshot(Name)?|pageref|_frameref|startedDateTime)$/;
/** Under these keys everything comes from the case or the page, keys included. */
const CONTENT = /^(html|params|result|args)$/;
/** Smaller numbers are also sizes, times and references to nodes. */
const SMALLEST_PRIVATE = 1e7;

/** What one trial hides, beside the run's secrets. */
export interface Privacy {
  masks: readonly Mask[];
  /** Its cookies and tokens. Those that a trace holds are added. */
  credentials: Set<string>;
}

export interface Scrubbed {
  zip: Uint8Array;
  /** A picture cannot be masked, so the trace has none then. */
  showsSecret: boolean;
}

/** Masks every entry of a trace, and leaves it fit for the viewer. */
export function scrubTrace(unzipped: Unzipped, { masks, credentials }: Privacy, hasSecret = false): Scrubbed {
  const textOf = (name: string): string => new TextDecoder().decode(unzipped[name]);
  const names = Object.keys(unzipped);
  const logs = names
    .filter((name) => EVENT_LOG.test(name))
    .map((name) => ({ name, events: eventsIn(textOf(name)) }));
  const events = logs.flatMap((log) => log.events);
  const sockets = events.flatMap((event) => socketFileOf(event) ?? []);
  for (const value of [
    ...events.flatMap((event) => takeCredentials(event, textOf)),
    ...sockets.flatMap((name) => credentialsOfSocket(textOf(name))),
  ])
    credentials.add(value);
  const all = [redactCut, maskOfValues(credentials), ...masks];
  const mask: Mask = (text) => all.reduce((masked, next) => next(masked), text);

  const showsSecret = hasSecret || events.some((event) => showsMasked(event, mask));
  const spelling = polledFiles(events).flatMap((files) =>
    joinToSecret(files.map(textOf), mask) ? files : [],
  );

  const scrubbed: Zippable = {};
  const renamed = new Map<string, string>();
  const rename = (text: string): string => text.replace(/[0-9a-f]{40}/g, (hash) => renamed.get(hash) ?? hash);
  for (const [name, bytes] of Object.entries(unzipped).filter(([name]) => !EVENT_LOG.test(name))) {
    if (showsSecret && name.startsWith('screencast/')) continue;
    const text = textOf(name);
    const masked = spelling.includes(name)
      ? MASK
      : (sockets.includes(name) ? maskSocket : maskBody)(text, mask);
    // A resource is named by the hash of its content, against which a password could be guessed.
    const hash = masked === text ? undefined : /[0-9a-f]{40}/.exec(name)?.[0];
    if (hash) renamed.set(hash, createHash('sha1').update(masked).digest('hex'));
    const level = COMPRESSED.test(name) ? 0 : 3;
    scrubbed[rename(name)] = [masked === text ? bytes : Buffer.from(masked), { level }];
  }
  const maskWithStarts = withStarts(mask);
  for (const log of logs) {
    const kept = log.events.filter((event) => !showsSecret || childOf(event, 'type') !== 'screencast-frame');
    const lines = kept.map((event) => `${JSON.stringify(maskEvent(event, maskWithStarts, '', false))}\n`);
    scrubbed[log.name] = [Buffer.from(rename(lines.join(''))), { level: 3 }];
  }
  return { zip: zipSync(scrubbed), showsSecret };
}

function maskBody(text: string, mask: Mask): string {
  return spellsSecret(text, mask) ? MASK : mask(text);
}

function eventsIn(log: string): Json[] {
  return log.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
}

function maskEvent(value: Json, mask: Mask, key: string, isContent: boolean): Json {
  if (typeof value === 'string') {
    if (!isContent && STRUCTURE.test(key)) return value;
    return mask(/^(message|stack)$/.test(key) ? withoutCutPreviews(value) : value);
  }
  if (typeof value === 'number' && isContent && value >= SMALLEST_PRIVATE)
    return mask(String(value)) === String(value) ? value : MASK;
  if (Array.isArray(value)) return value.map((item) => maskEvent(item, mask, key, isContent));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [
      isContent ? mask(name) : name,
      maskEvent(item, mask, name, isContent || CONTENT.test(name)),
    ]),
  );
}
