import { createWriteStream } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { jsonPieces } from '../core/json-pieces.ts';
import { renderPage } from '../report/html/page.tsx';
import { renderJunit } from '../report/junit.ts';
import { renderComment } from '../report/markdown/comment.ts';
import type { Results } from '../results/results.ts';
import type { TrialSample } from '../results/sample.ts';
import { FILES, REPORTS, refuseForeign, removeReports } from '../results/stored/folder.ts';

/** All of them, or none. */
export async function writeReports(folder: string, results: Results, sample: TrialSample): Promise<void> {
  const write = (name: string, pieces: Iterable<string>): Promise<void> =>
    pipeline(pieces, createWriteStream(path.join(folder, name)));
  // An agent or a server may have written here since the run began.
  refuseForeign(folder, REPORTS);
  try {
    await write(FILES.results, jsonPieces(results));
    await write(FILES.summary, [renderComment(results)]);
    await write(FILES.junit, renderJunit(results));
    await write(FILES.report, renderPage(results, sample));
  } catch (error) {
    removeReports(folder);
    throw error;
  }
}
