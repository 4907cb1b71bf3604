import { createWriteStream, mkdirSync } from 'node:fs';
import path from 'node:path';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { type Entry, Parse } from 'unzip-stream';
import { MEBIBYTE, TooLarge } from '../core/http/body.ts';
import { FILES } from '../results/stored/folder.ts';

/** Every report is made afresh from these. */
const WANTED: string[] = [FILES.plan, FILES.trials, FILES.comparison, FILES.ending];
const MOST_ENTRIES = 100;

type Bytes = AsyncIterable<Uint8Array>;

/** Unpacks one run's artifacts, which a stranger may have made: bytes are counted as they flow, whatever a header claims. */
export class Unpacker {
  private readonly limitMib: number;
  private readonly used = { downloaded: 0, unpacked: 0 };

  constructor(limitMib: number) {
    this.limitMib = limitMib;
  }

  async unpack(zip: Bytes, folder: string): Promise<void> {
    mkdirSync(folder, { recursive: true });
    let seen = 0;
    const write = async (entry: Entry): Promise<void> => {
      if (++seen > MOST_ENTRIES) throw new TooLarge(`an artifact holds over ${MOST_ENTRIES} files`);
      const target = WANTED.includes(entry.path)
        ? createWriteStream(path.join(folder, entry.path))
        : new Writable({ write: (_bytes, _encoding, done) => done() });
      await pipeline(entry, (bytes: Bytes) => this.counted(bytes, 'unpacked'), target);
    };
    const entries = new Writable({
      objectMode: true,
      write: (entry: Entry, _encoding, done) => void write(entry).then(() => done(), done),
    });
    await pipeline(this.counted(zip, 'downloaded'), Parse(), entries);
  }

  private async *counted(bytes: Bytes, stage: 'downloaded' | 'unpacked'): Bytes {
    for await (const chunk of bytes) {
      this.used[stage] += chunk.length;
      if (this.used[stage] > this.limitMib * MEBIBYTE)
        throw new TooLarge(`the results are over the limit of ${this.limitMib} MiB when ${stage}`);
      yield chunk;
    }
  }
}
