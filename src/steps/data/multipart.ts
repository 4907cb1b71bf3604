import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { messageOf } from '../../core/errors.ts';
import type { HttpRequest } from '../../core/http/exchange.ts';
import { anyText, either, fields, mapOf, optional, type Static, text } from '../../core/schema/fields.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import type { ValidationContext } from '../define.ts';
import { fileOf } from '../web/forms.ts';

const FilePart = fields({
  file: text('A path relative to this file, or sample:pdf, png, csv or txt.'),
  contentType: optional(text("Default: a sample's own, else application/octet-stream.")),
});

export const Multipart = mapOf(
  either(anyText('A text.'), FilePart, 'A text, or { file: PATH }.'),
  'The fields of a multipart/form-data body.',
);
type Multipart = Static<typeof Multipart>;

export function checkMultipart(parts: Multipart, load: ValidationContext): void {
  for (const [name, part] of Object.entries(parts)) {
    try {
      if (typeof part === 'object' && !hasPlaceholder(part.file as unknown)) fileOf(part.file, load.folder);
    } catch (error) {
      load.problem(
        messageOf(error),
        ['multipart', name, 'file'],
        'give a path relative to this file, or sample:pdf',
      );
    }
  }
}

/** Its `body` is the fields as JSON, which is what the trace shows, and where secrets are looked for. */
export async function withMultipart(
  request: HttpRequest,
  parts: Multipart,
  folder: string,
): Promise<HttpRequest> {
  const form = new FormData();
  for (const [name, part] of Object.entries(parts)) {
    if (typeof part === 'string') {
      form.append(name, part);
      continue;
    }
    const found = fileOf(part.file, folder);
    const file =
      typeof found === 'string'
        ? { name: path.basename(found), mimeType: '', buffer: await readFile(found) }
        : found;
    form.append(
      name,
      new Blob([new Uint8Array(file.buffer)], { type: part.contentType ?? file.mimeType }),
      file.name,
    );
  }
  const encoded = new Response(form);
  return {
    ...request,
    headers: { ...request.headers, 'content-type': encoded.headers.get('content-type') ?? '' },
    body: JSON.stringify(parts),
    bytes: await encoded.arrayBuffer(),
  };
}
