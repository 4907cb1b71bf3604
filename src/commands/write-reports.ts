import { createWriteStream, existsSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { displayPath } from '../core/files.ts';
import { jsonPieces } from '../core/json-pieces.ts';
import { renderPage } from '../report/html/page.tsx';
import { renderJunit } from '../report/junit.ts';
import { renderComment } from '../report/markdown/comment.ts';
import type { Results } from '../results/results.ts';
import type { TrialSample } from '../results/sample.ts';
import { FILES, REPORTS, refuseForeign, removeReports } from '../results/stored/folder.ts';
import type { TrialRecord } from '../transcript/record.ts';

async function* storedTrials(folder: string): AsyncGenerator<{ record: TrialRecord }> {
  const { openRun, recordsOf } = await import('../results/stored/read.ts');
  yield* recordsOf(openRun([folder]));
}

/** All of them, or none. */
export async function writeReports(folder: string, results: Results, sample: TrialSample): Promise<void> {
  const write = (name: string, pieces: Iterable<string>): Promise<void> =>
    pipeline(pieces, createWriteStream(path.join(folder, name)));
  const traces = {
    folder: displayPath(folder),
    has: (trace: string) => existsSync(path.join(folder, trace)),
  };
  // Where the trials cannot be read again, the report says which two it lacks.
  await sample.addCauses(results.cases, () => storedTrials(folder)).catch(() => {});
  // An agent or a server may have written here since the run began.
  refuseForeign(folder, REPORTS);
  try {
    await write(FILES.results, jsonPieces(results));
    await write(FILES.summary, [renderComment(results)]);
    await write(FILES.junit, renderJunit(results));
    await write(FILES.report, renderPage(results, sample, traces));
  } catch (error) {
    removeReports(folder);
    throw error;
  }
}
