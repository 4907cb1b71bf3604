import { createWriteStream, mkdirSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { openPromise } from 'yauzl';
import { MEBIBYTE, TooLarge } from '../core/http/body.ts';
import { FILES } from '../results/stored/folder.ts';

/** Every report is rebuilt from these. */
const WANTED: string[] = [
  FILES.plan,
  FILES.trials,
  FILES.comparison,
  FILES.ending,
  FILES.history,
  FILES.recordings,
];
const MAX_ENTRIES = 100;

type Bytes = AsyncIterable<Uint8Array>;

/** Unpacks one run's artifacts under a shared limit. They are untrusted, so bytes are counted and headers ignored. */
export function unpacker(limitMib: number): (zip: Bytes, folder: string) => Promise<void> {
  const used = { downloaded: 0, unpacked: 0 };
  async function* counted(bytes: Bytes, stage: keyof typeof used): Bytes {
    for await (const chunk of bytes) {
      used[stage] += chunk.length;
      if (used[stage] > limitMib * MEBIBYTE)
        throw new TooLarge(`the results are over the limit of ${limitMib} MiB when ${stage}`);
      yield chunk;
    }
  }
  return async (zip, folder) => {
    mkdirSync(folder, { recursive: true });
    // A zip lists its files at its end, so it is saved first.
    const saved = path.join(folder, 'artifact.zip');
    await pipeline(counted(zip, 'downloaded'), createWriteStream(saved));
    const archive = await openPromise(saved, { decodeStrings: false, validateEntrySizes: false });
    try {
      if (archive.entryCount > MAX_ENTRIES) throw new TooLarge(`an artifact holds over ${MAX_ENTRIES} files`);
      for await (const entry of archive.eachEntry()) {
        const name = entry.fileNameRaw.toString();
        if (!WANTED.includes(name)) continue;
        await pipeline(
          await archive.openReadStreamPromise(entry),
          (bytes: Bytes) => counted(bytes, 'unpacked'),
          createWriteStream(path.join(folder, name)),
        );
      }
    } finally {
      archive.close();
    }
  };
}
