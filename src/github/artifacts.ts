import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Shard } from '../results/plan.ts';
import { FILES, listTraces } from '../results/stored/folder.ts';
import { runUrl, type Workflow } from './workflow.ts';

/** A `report` is made from `results`, and is never read back: it may hold a fork's, or count a shard twice. */
export type ArtifactKind = 'results' | 'report' | 'traces' | 'page';

/** What an artifact's name says of the step that uploaded it. */
export interface ArtifactSource {
  /** The same for a step's results and its traces. */
  suffix: string;
  /** Such as `2of3`; empty for a whole run. */
  shard: string;
  job: string;
  attempt: number;
}

/** Only what passk wrote: the results folder may hold other things. The page would count against a fork's limit. */
export function filesOf(kind: ArtifactKind, folder: string): string[] {
  const names = Object.values(FILES).filter((name) => (name === FILES.report) === (kind === 'page'));
  return (kind === 'traces' ? listTraces(folder) : names)
    .map((name) => path.join(folder, name))
    .filter((file) => existsSync(file));
}

export function artifactName(kind: ArtifactKind, key: string, suffix: string): string {
  return `passk-${kind}-${slug(key)}-${suffix}`;
}

/** A run takes each name once, and a step is not told which leg of a matrix it is in. */
export function newSuffix({ job, attempt }: Workflow, shard: Shard | undefined): string {
  const share = shard ? `${shard.index}of${shard.count}-` : '';
  return `${share}${slug(job)}-${attempt}-${randomBytes(4).toString('hex')}`;
}

/** Undefined unless the name is that of a key's results. */
export function sourceOf(name: string, key: string): ArtifactSource | undefined {
  const prefix = artifactName('results', key, '');
  const match = /^(?:(\d+of\d+)-)?([\w.]*)-(\d+)-[0-9a-f]{8}$/.exec(name.slice(prefix.length));
  if (!match || !name.startsWith(prefix)) return undefined;
  const [suffix, shard = '', job = '', attempt] = match;
  return { suffix, shard, job, attempt: Number(attempt) };
}

export function artifactUrl(workflow: Workflow, id: number | undefined): string {
  return `${runUrl(workflow)}/artifacts/${id}`;
}

/** Returns the artifact's id. */
export async function uploadArtifact(
  kind: ArtifactKind,
  name: string,
  folder: string,
): Promise<number | undefined> {
  const { default: client } = await import('@actions/artifact');
  if (kind !== 'page') {
    // A trace is a zip already.
    const options = { compressionLevel: kind === 'traces' ? 0 : 6 };
    return (await client.uploadArtifact(name, filesOf(kind, folder), folder, options)).id;
  }
  // An unzipped artifact takes its file's name, so a copy with a unique name is sent.
  const copy = path.join(temporaryFolder(), `${name}.html`);
  await copyFile(path.join(folder, FILES.report), copy);
  return (await client.uploadArtifact(`${name}.html`, [copy], path.dirname(copy), { skipArchive: true })).id;
}

/** It is removed when the process exits. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(path.resolve(process.env.RUNNER_TEMP || tmpdir(), 'passk-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Without hyphens, so that no key's prefix is the start of another's. */
function slug(text: string): string {
  return text.replace(/[^\w.]+/g, '_').slice(0, 60);
}
