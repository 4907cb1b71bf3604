// Builds dist/, or the folder given. The same source gives the same bytes.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import { importGlobPlugin } from 'rolldown/experimental';
import { AXE, copyAxe } from './build/axe.mjs';
import { lazyBuiltins } from './build/builtins.mjs';
import { chunkOptions } from './build/chunks.mjs';
import { buildClients } from './build/clients.mjs';
import { licencesOf } from './build/licences.mjs';
import { ALIASES, editPackages, packageOf } from './build/packages.mjs';
import { copyPlaywright, PLAYWRIGHT, PLAYWRIGHT_NOTICES } from './build/playwright.mjs';
import { copyPythonHandlers } from './build/python-handlers.mjs';
import { buildSchemas } from './build/schemas.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const out = path.resolve(process.argv[2] ?? path.join(root, 'dist'));

const entries = {
  action: 'src/action/main.ts',
  cli: 'src/cli/main.ts',
  'handler-host': 'src/drivers/gateway/handlers/process-main.ts',
  watchdog: 'src/core/process/watchdog-main.ts',
};

const isOurs =
  out === path.join(root, 'dist') || ['cli.js', 'lib'].every((name) => existsSync(path.join(out, name)));
if (!isOurs && existsSync(out) && readdirSync(out).length > 0) {
  console.error(`${out} is not an earlier build, and a build would empty it. Choose another folder.`);
  process.exit(1);
}
rmSync(out, { recursive: true, force: true });
const { output } = await build({
  cwd: root,
  input: entries,
  preserveEntrySignatures: 'allow-extension',
  platform: 'node',
  plugins: [importGlobPlugin(), editPackages, lazyBuiltins],
  external: ['playwright'],
  resolve: { symlinks: false, alias: ALIASES },
  transform: { target: 'node20' },
  output: {
    dir: out,
    format: 'esm',
    // Whatever imports Playwright is loaded on first use, and so stands in lib/.
    paths: { playwright: '../playwright/index.mjs' },
    // Node would scan a megabyte of them at every start.
    comments: { jsdoc: false, legal: true, annotation: true },
    ...chunkOptions(root),
  },
});
writeFileSync(path.join(out, 'package.json'), '{ "type": "module" }\n');
await buildClients(root, out);
copyPythonHandlers(root, out);
await buildSchemas(root, path.join(out, 'schemas'));
copyPlaywright(path.join(out, 'playwright'));
copyAxe(path.join(out, 'axe-core'));

const bundled = output.flatMap(({ moduleIds = [] }) =>
  moduleIds.flatMap((id) => packageOf(id)?.folder ?? []),
);
writeFileSync(
  path.join(out, 'THIRD-PARTY-LICENSES.txt'),
  licencesOf(new Set([...bundled, PLAYWRIGHT, AXE]), { [PLAYWRIGHT]: PLAYWRIGHT_NOTICES }),
);
