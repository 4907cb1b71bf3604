import { randomBytes } from 'node:crypto';

/** A call for a few bytes costs as much as one for this many, and every trial needs several ids. */
const BATCH_BYTES = 4096;

let batch = Buffer.alloc(0);
let used = 0;

/** Unguessable. No byte is given out twice. */
export function randomHex(bytes: number): string {
  if (used + bytes > batch.length) [batch, used] = [randomBytes(Math.max(bytes, BATCH_BYTES)), 0];
  used += bytes;
  return batch.toString('hex', used - bytes, used);
}
