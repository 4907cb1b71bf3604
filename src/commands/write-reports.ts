import { closeSync, existsSync, openSync, writeFileSync } from 'node:fs';
import path from 'node:path';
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
  const write = (name: string, pieces: Iterable<string>): void =>
    writePieces(path.join(folder, name), pieces);
  const traces = {
    folder: displayPath(folder),
    has: (trace: string) => existsSync(path.join(folder, trace)),
  };
  // Where the trials cannot be read again, the report says which two it lacks.
  await sample.addCauses(results.cases, () => storedTrials(folder)).catch(() => {});
  // An agent or a server may have written here since the run began.
  refuseForeign(folder, REPORTS);
  try {
    write(FILES.results, jsonPieces(results));
    write(FILES.summary, [renderComment(results)]);
    write(FILES.junit, renderJunit(results));
    write(FILES.report, renderPage(results, sample, traces));
  } catch (error) {
    removeReports(folder);
    throw error;
  }
}

/** A stream would leave a buffer behind for each piece, and V8 frees those late. */
function writePieces(file: string, pieces: Iterable<string>): void {
  const descriptor = openSync(file, 'w');
  try {
    for (const piece of pieces) writeFileSync(descriptor, piece);
  } finally {
    closeSync(descriptor);
  }
}
