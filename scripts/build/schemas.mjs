// The schemas come from declarations in TypeScript, which Node 20 cannot import: they are bundled, and then run.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { importGlobPlugin } from 'rolldown/experimental';
import { ALIASES } from './packages.mjs';

export async function buildSchemas(root, out) {
  const dir = mkdtempSync(path.join(tmpdir(), 'passk-schemas-'));
  try {
    await build({
      cwd: root,
      input: 'src/suite/editor/schemas.ts',
      platform: 'node',
      resolve: { alias: ALIASES },
      // What loads on first use is not needed here.
      plugins: [importGlobPlugin(), { name: 'static-only', resolveDynamicImport: () => false }],
      transform: { target: 'node20' },
      output: { file: path.join(dir, 'schemas.mjs'), format: 'esm' },
    });
    const { editorSchemas } = await import(pathToFileURL(path.join(dir, 'schemas.mjs')));
    mkdirSync(out, { recursive: true });
    for (const [name, schema] of Object.entries(editorSchemas()))
      writeFileSync(path.join(out, name), `${JSON.stringify(schema)}\n`);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
