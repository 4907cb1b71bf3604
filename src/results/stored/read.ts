import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { sum } from '../../core/collections.ts';
import { InvalidInput } from '../../core/diagnostics.ts';
import { messageOf } from '../../core/errors.ts';
import { displayPath } from '../../core/files.ts';
import { hashOf } from '../../core/hash.ts';
import { MEBIBYTE } from '../../core/http/body.ts';
import { childOf, type Json, MAX_DEPTH, nestsTooDeeply, parseJson, readJson } from '../../core/json.ts';
import { readText } from '../../core/source/text-file.ts';
import { count, listOf } from '../../core/wording.ts';
import type { TrialRecord } from '../../transcript/record.ts';
import { type Ending, KILLED } from '../ending.ts';
import { entriesOf, HISTORY_VERSION, type History } from '../history/history.ts';
import { FORMAT_VERSION, MAX_TRIALS, type Plan } from '../plan.ts';
import { shareOf } from '../shards.ts';
import { FILES } from './folder.ts';
import { mistakeIn, type StoredKind } from './format.ts';
import { endingOfVersion1, recordOfVersion1 } from './version-1.ts';

const LIMIT_MIB = 128;
const HISTORY_LIMIT_MIB = 32;

interface Part {
  folder: string;
  plan: Plan;
  ending: Ending;
}

/** One run as it was left on disk, whole or in shards. */
export interface StoredRun {
  /** Both for the whole run. The ending says which shards are missing. */
  plan: Plan;
  ending: Ending;
  parts: Part[];
  /** Every result folder that was found, absolute, those that a later attempt replaced too. */
  folders: string[];
  /** For a plan, and for one line of trials. */
  limitMib: number;
}

/** What the shards of one run have in common. A quarantine is not among it, since it may end between two of them. */
const COMMON: Record<string, (plan: Plan) => unknown> = {
  commits: ({ commit }) => commit,
  'numbers of shards': ({ shard }) => shard?.count,
  cases: ({ variants }) => variants.map(({ name, definition }) => [name, definition]),
  'gates or baselines': ({ followsUp, updatesHistory }) => [followsUp, updatesHistory],
  goldens: ({ variants }) => variants.map(({ golden }) => golden),
  'counts or thresholds': ({ k, variants }) => [
    k,
    variants.map(({ planned, minPassRate, ownMinPassRate }) => [planned, minPassRate, ownMinPassRate]),
  ],
  'base checkouts': ({ checkout }) =>
    checkout && [checkout.commit, checkout.variants?.map(({ quarantine, ...rest }) => rest)],
};

/** Takes result folders, or folders of them. */
export function openRun(folders: string[], limitMib = LIMIT_MIB): StoredRun {
  const found = [...new Set(folders.flatMap(resultFolders).map((folder) => path.resolve(folder)))];
  const all = found.map((folder) => readPart(folder, limitMib));
  const [first] = all;
  if (!first) throw invalid('no result folder was given');
  checkOneRun(first, all);
  // A shard that was run again replaces its earlier attempt whole; mixing them would pick the luckier trials.
  const byAge = all.toSorted((a, b) => a.plan.createdAt.localeCompare(b.plan.createdAt));
  const latest = new Map(byAge.map((part) => [part.plan.shard?.index ?? 1, part]));
  const parts = [...latest].sort(([a], [b]) => a - b).map(([, part]) => part);
  const indexes = Array.from({ length: first.plan.shard?.count ?? 1 }, (_, i) => i + 1);
  const missing = indexes.filter((index) => !latest.has(index));
  const stops = [
    ...(missing.length > 0
      ? [`no results came from shard ${listOf(missing.map(String), 'or')} of ${indexes.length}`]
      : []),
    ...parts.flatMap(({ ending }) => ending.stopped ?? []),
  ];
  const isRepeated = all.some(
    ({ plan }) => plan.createdAt !== latest.get(plan.shard?.index ?? 1)?.plan.createdAt,
  );
  const notes = [
    ...new Set(parts.flatMap(({ plan }) => plan.notes)),
    ...(isRepeated ? ['Part of this run was made more than once; its latest attempt counts.'] : []),
  ];
  const { plan } = byAge.at(-1) ?? first;
  const ending = {
    finished: parts.every((part) => part.ending.finished),
    stopped: [...new Set(stops)].join('; ') || undefined,
    notes: [...new Set(parts.flatMap((part) => part.ending.notes))],
    lateCalls: parts.flatMap((part) => part.ending.lateCalls),
    modelChanges: parts.flatMap((part) => part.ending.modelChanges ?? []),
  };
  const doubt = parts.find((part) => part.plan.doubt)?.plan.doubt;
  const version = Math.min(...parts.map((part) => part.plan.version));
  return {
    parts,
    folders: found,
    limitMib,
    plan: { ...plan, version, shard: undefined, notes, doubt, history: historyOfShards(parts, plan) },
    ending,
  };
}

function checkOneRun(first: Part, all: Part[]): void {
  for (const [what, pick] of Object.entries(COMMON)) {
    const expected = hashOf([pick(first.plan)]);
    const stranger = all.slice(1).find(({ plan }) => hashOf([pick(plan)]) !== expected);
    if (!stranger) continue;
    throw invalid(
      `${displayPath(first.folder)} and ${displayPath(stranger.folder)} are not parts of one run: their ${what} differ`,
      'run every shard on the same commit, with the same flags and the same number of shards',
    );
  }
}

/** Each planned trial at most once, with the folder that holds its trace. */
export async function* recordsOf({
  parts,
  limitMib,
}: StoredRun): AsyncGenerator<{ record: TrialRecord; folder: string }> {
  for (const { folder, plan } of parts) {
    for await (const record of recordsIn(path.join(folder, FILES.trials), plan, false, limitMib))
      yield { record, folder };
    for await (const record of recordsIn(path.join(folder, FILES.comparison), plan, true, limitMib))
      yield { record, folder };
  }
}

async function* recordsIn(
  file: string,
  plan: Plan,
  isExtra: boolean,
  limitMib: number,
): AsyncGenerator<TrialRecord> {
  const planned = new Map(shareOf(plan.variants, plan.shard).map(({ name, planned }) => [name, planned]));
  const seen = new Map<string, string>();
  const name = displayPath(file);
  for await (const { text, line, isLast } of linesOf(file, limitMib)) {
    const where = `${name}:${line}`;
    // A run that was killed may have left half a line.
    if (isLast && parseJson(text) === undefined) continue;
    const written = jsonIn(text, where);
    const record = valid<TrialRecord>(
      plan.version === 1 ? recordOfVersion1(written) : written,
      'trial',
      where,
    );
    const { variant, trial, round, side, outcome } = record;
    if (!isOfPlan(record, planned.get(variant), isExtra))
      throw invalid(`${where} is not a trial of its plan`);
    const key = [side && round, side, trial, variant].join();
    if (!seen.has(key)) yield record;
    else if (seen.get(key) !== outcome)
      throw invalid(`${where} gives trial ${trial} of ${variant} a second outcome`);
    seen.set(key, outcome);
  }
}

function isOfPlan(
  { trial, round, side, batchEnd = 0 }: TrialRecord,
  planned: number | undefined,
  isExtra: boolean,
): boolean {
  if (planned === undefined || isExtra !== (side !== undefined)) return false;
  if (side) return round !== undefined;
  return round ? trial >= planned && trial < batchEnd : trial < planned && batchEnd === 0;
}

/** The history.json of a whole run, where it has one. */
export function readHistory({ parts: [part, another] }: StoredRun): History | undefined {
  const file = part && !another ? path.join(part.folder, FILES.history) : undefined;
  if (!file || !existsSync(file)) return undefined;
  const where = displayPath(file);
  const written = jsonIn(
    orInvalid(() => readText(file, HISTORY_LIMIT_MIB)),
    where,
  );
  if (Number(childOf(written, 'version')) > HISTORY_VERSION)
    throw invalid(`${where} was written by a later release of passk`, 'upgrade passk');
  const history = valid<History>(written, 'history', where);
  if (entriesOf(history).size < history.variants.length) throw invalid(`${where} names a variant twice`);
  return history;
}

/** Shards may have found different baselines. A variant's follow-ups were chosen by that of its own shard. */
function historyOfShards(parts: Part[], latest: Plan): History | undefined {
  const entries = entriesOf(latest.history);
  for (const { plan } of parts) {
    const own = entriesOf(plan.history);
    for (const { name } of shareOf(plan.variants, plan.shard)) {
      const entry = own.get(name);
      if (entry) entries.set(name, entry);
      else entries.delete(name);
    }
  }
  const history = latest.history ?? parts.find(({ plan }) => plan.history)?.plan.history;
  return history && { ...history, variants: [...entries.values()] };
}

/** Those that are not blank. U+2028 ends no line: it is legal inside JSON. */
async function* linesOf(
  file: string,
  limitMib: number,
): AsyncGenerator<{ text: string; line: number; isLast: boolean }> {
  const decoder = new TextDecoder();
  let rest = '';
  let line = 1;
  for await (const chunk of existsSync(file) ? createReadStream(file) : []) {
    const [first = '', ...more] = decoder.decode(chunk, { stream: true }).split(/\r\n?|\n/);
    rest += first;
    if (rest.length > limitMib * MEBIBYTE)
      throw invalid(`${displayPath(file)} has a line over the limit of ${limitMib} MiB`);
    for (const next of more) {
      if (rest.trim()) yield { text: rest, line, isLast: false };
      rest = next;
      line++;
    }
  }
  yield { text: rest, line, isLast: true };
}

function resultFolders(folder: string): string[] {
  const isResults = (candidate: string): boolean => existsSync(path.join(candidate, FILES.plan));
  if (isResults(folder)) return [folder];
  const inside = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(folder)
        .sort()
        .map((name) => path.join(folder, name))
        .filter(isResults)
    : [];
  if (inside.length > 0) return inside;
  throw invalid(`${displayPath(folder)} holds no ${FILES.plan}`, 'name the --out folder of a run');
}

function readPart(folder: string, limitMib: number): Part {
  const read = (file: string): Json =>
    jsonIn(
      orInvalid(() => readText(file, limitMib)),
      displayPath(file),
    );
  const [planFile, endFile] = [path.join(folder, FILES.plan), path.join(folder, FILES.ending)];
  const written = read(planFile);
  // Before the plan is checked, which takes unknown keys out.
  const stated = childOf(written, 'version') === 1 ? endingOfVersion1(written) : KILLED;
  const plan = planIn(written, displayPath(planFile));
  const ending = existsSync(endFile) ? valid<Ending>(read(endFile), 'ending', displayPath(endFile)) : stated;
  return { folder, plan, ending };
}

function planIn(written: Json, where: string): Plan {
  if (Number(childOf(written, 'version')) > FORMAT_VERSION)
    throw invalid(`${where} was written by a later release of passk`, 'upgrade passk');
  const plan = valid<Plan>(written, 'plan', where);
  const { variants, shard } = plan;
  if (new Set(variants.map(({ name }) => name)).size < variants.length)
    throw invalid(`${where} names a variant twice`);
  if (sum(variants, ({ planned }) => planned) > MAX_TRIALS)
    throw invalid(`${where} plans over ${count(MAX_TRIALS, 'trial')}`);
  if (shard && shard.index > shard.count)
    throw invalid(`${where} is of shard ${shard.index} of ${shard.count}`);
  return plan;
}

function jsonIn(text: string, where: string): Json {
  return orInvalid(() => readJson(text), `${where} is not JSON: `);
}

function valid<Stored>(value: Json, kind: StoredKind, where: string): Stored {
  // A record wraps values that may themselves be at the limit, and a patch takes three levels for one.
  const mistake = nestsTooDeeply(value, 4 * MAX_DEPTH) ? 'it nests too deeply' : mistakeIn(value, kind);
  if (mistake) throw invalid(`${where} is not as passk writes it: ${mistake}`);
  return value as Stored;
}

function orInvalid<Value>(read: () => Value, lead = ''): Value {
  try {
    return read();
  } catch (error) {
    throw invalid(lead + messageOf(error));
  }
}

function invalid(message: string, fix?: string): InvalidInput {
  return new InvalidInput([{ message, fix }]);
}
