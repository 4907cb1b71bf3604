import { createWriteStream, mkdirSync } from 'node:fs';
import path from 'node:path';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { type Entry, Parse } from 'unzip-stream';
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
    let seen = 0;
    const write = async (entry: Entry): Promise<void> => {
      if (++seen > MAX_ENTRIES) throw new TooLarge(`an artifact holds over ${MAX_ENTRIES} files`);
      const target = WANTED.includes(entry.path)
        ? createWriteStream(path.join(folder, entry.path))
        : new Writable({ write: (_bytes, _encoding, done) => done() });
      await pipeline(entry, (bytes: Bytes) => counted(bytes, 'unpacked'), target);
    };
    const entries = new Writable({
      objectMode: true,
      write: (entry: Entry, _encoding, done) => void write(entry).then(() => done(), done),
    });
    await pipeline(counted(zip, 'downloaded'), Parse(), entries);
  };
}
