// Lints each complete workflow in the README and docs/ with actionlint, which checks its inputs against action.yml, and zizmor.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(path.join(tmpdir(), 'passk-workflows-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// actionlint knows a repository by its .git, and wants a local action's entry to exist.
for (const folder of ['.git', '.github/workflows', 'dist'])
  mkdirSync(path.join(scratch, folder), { recursive: true });
writeFileSync(path.join(scratch, 'dist/action.js'), '');
for (const file of ['action.yml', '.github/zizmor.yml'])
  cpSync(path.join(root, file), path.join(scratch, file));
// Whether a secret belongs in an environment is the reader's choice.
appendFileSync(path.join(scratch, '.github/zizmor.yml'), '  secrets-outside-env:\n    disable: true\n');

const docs = readdirSync(path.join(root, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
const workflows = ['README.md', ...docs.map((name) => `docs/${name}`)].flatMap((page) =>
  [...readFileSync(path.join(root, page), 'utf8').matchAll(/^```yaml\n(.*?)^```/gms)]
    .filter(([, yaml]) => /^jobs:/m.test(yaml))
    .map(([, yaml], i) => [`${path.basename(page, '.md')}-${i + 1}.yml`, yaml]),
);
if (workflows.length === 0) throw new Error('No workflow was found in the docs.');
for (const [name, yaml] of workflows)
  writeFileSync(path.join(scratch, '.github/workflows', name), yaml.replaceAll(/\S+\/passk@\S+/g, './'));

for (const [program, ...args] of [['actionlint'], ['zizmor', '--offline', '--quiet', '.github']]) {
  const { status, error } = spawnSync(program, args, { cwd: scratch, stdio: 'inherit' });
  if (error?.code === 'ENOENT') console.error(`Skipped ${program}: it is not on PATH.`);
  else if (status === 0) console.log(`${program} passed ${workflows.length} workflows of the docs.`);
  else process.exitCode = 1;
}
