// Grading sees real values. They are masked here, on the way to a file.

import type { Static, TSchema } from 'typebox';
import {
  childOf,
  isNumeric,
  isObject,
  type Json,
  type JsonObject,
  jsonText,
  mapStrings,
  sameJson,
} from '../core/json.ts';
import { credentialsInData } from '../core/secrets/credentials.ts';
import type { Mask } from '../core/secrets/mask.ts';
import { hasSecrets, readSecret, redactCut, redactNamed, restoreNamed } from '../core/secrets/secrets.ts';
import { Event } from './events.ts';
import { fingerprintOf, hasFingerprint } from './fingerprint.ts';
import { type AttemptRecord, AttemptSummary, storeEvents } from './record.ts';

/** Of one observation. A larger one is graded, and not stored. */
const MAX_DATA_CHARACTERS = 256 * 1024;

interface Schema {
  type?: string | string[];
  const?: unknown;
  public?: boolean;
  properties?: Record<string, Schema>;
  items?: Schema;
  oneOf?: Schema[];
  discriminator?: { propertyName: string };
}

/** An attempt as it may be stored. Secrets are masked, and then what each of `masks` finds. */
export function maskedAttempt(
  events: readonly Event[],
  summary: AttemptSummary,
  masks: readonly Mask[],
): AttemptRecord {
  return {
    ...masked(summary, AttemptSummary, masks),
    ...storeEvents(events.map((event) => maskedEvent(event, masks))),
  };
}

/** Masks all text and data that the schema does not call public. */
function masked<Declared extends TSchema>(
  value: Static<Declared>,
  schema: Declared,
  masks: readonly Mask[],
): Static<Declared> {
  const all = hasSecrets() ? [redactCut, ...masks] : masks;
  // Most values have nothing to mask, and finding that out needs no schema and no copy.
  if (!all.some((mask) => isChangedBy(mask, value))) return value;
  const mask = (data: Json): Json => all.reduce(maskData, data);
  return mapPrivate(value as Json, schema, mask) as Static<Declared>;
}

/** An event as it may be stored, marked where that is less than what happened. */
function maskedEvent(event: Event, masks: readonly Mask[]): Event {
  if (event.masked) return { ...masked(event, Event, masks), masked: masks.length > 0 || event.masked };
  if ('data' in event && !mayBeStored(event)) return { ...event, data: undefined, masked: true };
  const stored = masked(event, Event, masks);
  if (stored === event) return event;
  const named = mapPrivate(event as Json, Event as Schema, (data) =>
    masks.reduce(maskData, redactNamed(data)),
  ) as JsonObject;
  const fingerprints: JsonObject = {};
  const read = (name: string): string => {
    const secret = process.env[name] ?? '';
    const fingerprint = fingerprintOf(secret);
    if (fingerprint) fingerprints[name] = fingerprint;
    return fingerprint ? secret : '';
  };
  const isReversible = sameJson(restored(named, read), event as Json);
  return { ...stored, masked: isReversible ? { ...named, fingerprints } : true };
}

/** A stored event with its secrets back, where the environment has the values that they had. */
export function unmaskedEvent(event: Event): Event {
  if (!isObject(event.masked)) return event;
  const { fingerprints, ...named } = event.masked;
  let isWhole = true;
  const whole = restored(named, (name) => {
    isWhole &&= hasFingerprint(process.env[name] ?? '', childOf(fingerprints, name));
    return isWhole ? readSecret(name) : '';
  });
  return isWhole ? (whole as Event) : event;
}

/** The variables that could give a stored event its secrets back. */
export function secretsOf({ masked }: Event): string[] {
  return isObject(masked) && isObject(masked.fingerprints) ? Object.keys(masked.fingerprints) : [];
}

function restored(named: JsonObject, read: (name: string) => string): Json {
  return mapStrings(named, (text) => restoreNamed(text, read));
}

/** A World is the case's own data. Anything else came from a real system, with credentials that passk may not know. */
function mayBeStored({
  type,
  data,
  private: isPrivate,
}: Event & { data?: unknown; private?: boolean }): boolean {
  if (isPrivate) return false;
  if (jsonText(data).length > MAX_DATA_CHARACTERS) return false;
  return type === 'write' || credentialsInData(data as Json).length === 0;
}

/** Returns the value itself where nothing changes. */
function mapPrivate(value: Json, declared: Schema, map: (data: Json) => Json): Json {
  const schema = branchOf(value, declared);
  const { properties, items, type } = schema;
  if (
    schema.public ||
    'const' in schema ||
    (type !== undefined && typeof value !== 'string' && typeof value !== 'object')
  )
    return value;
  if (items && Array.isArray(value)) {
    const mapped = value.map((item) => mapPrivate(item, items, map));
    return mapped.every((item, i) => item === value[i]) ? value : mapped;
  }
  if (!properties || !isObject(value)) {
    const mapped = map(value);
    return sameJson(mapped, value) ? value : mapped;
  }
  let result = value;
  for (const [key, item] of Object.entries(value)) {
    const mapped = item === undefined ? item : mapPrivate(item, properties[key] ?? {}, map);
    if (mapped !== item) result = { ...result, [key]: mapped };
  }
  return result;
}

function branchOf(value: Json, schema: Schema): Schema {
  if (!schema.oneOf) return schema;
  const tag = schema.discriminator?.propertyName ?? '';
  const kind = childOf(value, tag);
  return schema.oneOf.find(({ properties }) => properties?.[tag]?.const === kind) ?? schema;
}

function isChangedBy(mask: Mask, value: unknown): boolean {
  if (typeof value === 'string' || isNumeric(value)) return mask(String(value)) !== String(value);
  if (Array.isArray(value)) return value.some((item) => isChangedBy(mask, item));
  if (isObject(value))
    for (const key in value) if (mask(key) !== key || isChangedBy(mask, value[key])) return true;
  return false;
}

function maskData(value: Json, mask: Mask): Json {
  if (typeof value === 'string') return mask(value);
  if (isNumeric(value)) return mask(String(value)) === String(value) ? value : mask(String(value));
  if (Array.isArray(value)) return value.map((item) => maskData(item, mask));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [mask(key), maskData(item, mask)]));
}
