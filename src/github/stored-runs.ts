import path from 'node:path';
import { groupBy } from '../core/collections.ts';
import { InvalidInput } from '../core/diagnostics.ts';
import { MAX_SHARDS } from '../results/plan.ts';
import type { Api } from './api.ts';
import { type ArtifactSource, artifactName, sourceOf, temporaryFolder } from './artifacts.ts';
import type { Workflow } from './workflow.ts';

/** For all of a run's results together, downloaded and again unpacked. */
export const LIMIT_MIB = { own: 1024, untrusted: 64 };

/** The results of a whole run or of one shard, as an artifact. */
export interface ResultsArtifact extends ArtifactSource {
  id: number;
  expired: boolean;
  /** The artifact that holds its traces. */
  tracesId: number | undefined;
}

/** The results that workflow runs have uploaded under one key. */
export class StoredRuns {
  readonly api: Api;
  readonly key: string;
  private readonly repository: Workflow['repository'];

  constructor(api: Api, { repository }: Workflow, key: string) {
    this.api = api;
    this.repository = repository;
    this.key = key;
  }

  /** The latest attempt of each shard. */
  async partsOf(runId: number): Promise<ResultsArtifact[]> {
    const artifacts = await this.api.paginate(this.api.actions.listWorkflowRunArtifacts, {
      ...this.repository,
      run_id: runId,
      per_page: 100,
    });
    const ids = new Map(artifacts.map(({ name, id }) => [name, id]));
    const parts = artifacts.flatMap(({ name, id, expired }): ResultsArtifact[] => {
      const source = sourceOf(name, this.key);
      if (!source) return [];
      return [{ ...source, id, expired, tracesId: ids.get(artifactName('traces', this.key, source.suffix)) }];
    });
    const shards = [...groupBy(parts, ({ shard }) => shard).values()];
    if (shards.length > MAX_SHARDS)
      throw new InvalidInput([{ message: `there are over ${MAX_SHARDS} shards` }]);
    return shards.flatMap((attempts) => this.latestOf(attempts));
  }

  /** Returns each part's folder, which lasts as long as this process. */
  async download(parts: ResultsArtifact[], limitMib: number): Promise<Map<string, ResultsArtifact>> {
    const { unpacker } = await import('./unpack.ts');
    const unpack = unpacker(limitMib);
    const root = temporaryFolder();
    const folders = new Map(parts.map((part) => [path.join(root, `artifact-${part.id}`), part]));
    for (const [folder, { id }] of folders) {
      // The artifact client would unpack whatever the zip holds, however large.
      const { data } = await this.api.actions.downloadArtifact({
        ...this.repository,
        artifact_id: id,
        archive_format: 'zip',
        request: { parseSuccessResponseBody: false },
      });
      await unpack(data as AsyncIterable<Uint8Array>, folder);
    }
    return folders;
  }

  /** Refuses results of two different steps: choosing one could hide a failure. */
  private latestOf(attempts: ResultsArtifact[]): ResultsArtifact[] {
    const distinct = (field: 'job' | 'attempt'): number => new Set(attempts.map((part) => part[field])).size;
    if (distinct('job') > 1 || distinct('attempt') < attempts.length) {
      throw new InvalidInput([
        {
          message: `several steps uploaded results under the comment-key "${this.key}"`,
          fix: 'give each its own `comment-key`, or its own `shard`',
        },
      ]);
    }
    return attempts.toSorted((a, b) => b.attempt - a.attempt).slice(0, 1);
  }
}
