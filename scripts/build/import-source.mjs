// The declarations are in TypeScript, which Node 20 cannot import: they are bundled, and then run.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { importGlobPlugin } from 'rolldown/experimental';
import { ALIASES } from './packages.mjs';

export async function importSource(root, input) {
  const dir = mkdtempSync(path.join(tmpdir(), 'passk-source-'));
  const file = path.join(dir, 'source.mjs');
  try {
    await build({
      cwd: root,
      input,
      platform: 'node',
      resolve: { alias: ALIASES },
      // What loads on first use is not needed here.
      plugins: [importGlobPlugin(), { name: 'static-only', resolveDynamicImport: () => false }],
      transform: { target: 'node20' },
      output: { file, format: 'esm' },
    });
    return await import(pathToFileURL(file));
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
