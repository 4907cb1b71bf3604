import type { Readable } from 'node:stream';

export class TooLarge extends Error {}

export const MEBIBYTE = 1024 * 1024;

/** Reads a request or response whole, and stops reading once it is past the limit. */
export async function readBody(stream: Readable, limitBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  // The stream is left open, so that a server can still answer that the body was too large.
  for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > limitBytes) throw new TooLarge(`the body is over the limit of ${limitBytes / MEBIBYTE} MiB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

/** A stream's text as it comes, with no byte order mark. */
export async function* decoded(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const bytes of stream) yield decoder.decode(bytes, { stream: true });
}
