import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { importSource } from './import-source.mjs';

export async function buildSchemas(root, out) {
  const { editorSchemas } = await importSource(root, 'src/suite/editor/schemas.ts');
  mkdirSync(out, { recursive: true });
  for (const [name, schema] of Object.entries(editorSchemas()))
    writeFileSync(path.join(out, name), `${JSON.stringify(schema)}\n`);
}
