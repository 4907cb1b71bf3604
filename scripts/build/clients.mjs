// People read and copy the clients, so they are compiled as they stand and not bundled.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'rolldown';

const TYPESCRIPT = path.dirname(createRequire(import.meta.url).resolve('typescript/package.json'));
const OPTIONS = '--ignoreConfig --declaration --noCheck --target es2023 --module preserve --newLine lf';

/** What passk loads into an agent's process. Each imports the one client that the agent imports too. */
const LOADERS = {
  'shim.js': 'src/client/shim.ts',
  'intercept.js': 'src/client/intercept/preload-main.ts',
  'intercept-hooks.js': 'src/client/intercept/hooks-main.ts',
};

export async function buildClients(root, out) {
  const args = [path.join(TYPESCRIPT, 'bin/tsc'), ...OPTIONS.split(' '), '--outDir', out];
  execFileSync(process.execPath, [...args, 'src/client/client.ts'], { cwd: root, stdio: 'inherit' });
  cpSync(path.join(root, 'src/client/passk.py'), path.join(out, 'passk.py'));
  copyPython(path.join(root, 'src/client'), path.join(out, 'python'));
  for (const [name, input] of Object.entries(LOADERS))
    await build({
      cwd: root,
      input,
      platform: 'node',
      plugins: [
        {
          name: 'client',
          resolveId: (id) => (id.endsWith('/client.ts') ? { id: './client.js', external: true } : null),
        },
      ],
      makeAbsoluteExternalsRelative: false,
      transform: { target: 'node20' },
      output: { file: path.join(out, name), format: 'esm' },
    });
}

/** The folder that goes on the agent's PYTHONPATH. */
function copyPython(clients, out) {
  const filter = (file) => path.basename(file) !== '__pycache__';
  const folder = path.join(clients, 'python');
  if (existsSync(folder)) cpSync(folder, out, { recursive: true, filter });
  cpSync(path.join(clients, 'passk.py'), path.join(out, 'passk.py'));
}
