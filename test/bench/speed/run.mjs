// Times passk beside its peers: node test/bench/speed/run.mjs [WORK…]
// It installs and builds, then starts compare.mjs where there is no network but loopback.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { findNode24, INSTALLERS } from '../../interop/support/install.mjs';
import { isolation, withoutTelemetry } from '../../interop/support/network.mjs';
import { WORKS } from './works.mjs';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WORKS);
const unknown = names.find((name) => !Object.hasOwn(WORKS, name));
if (unknown) {
  console.error(`There is no work ${unknown}. Choose from: ${Object.keys(WORKS).join(', ')}.`);
  process.exit(2);
}
const prefix = isolation();
if (!prefix) {
  console.error('promptfoo calls home, so the benchmark needs Linux, with `unshare --net` and `ip`.');
  process.exit(2);
}

const node = findNode24();
const peers = names.some((name) => WORKS[name].hasPeers) ? INSTALLERS.peers() : undefined;
const scratch = mkdtempSync(path.join(tmpdir(), 'passk-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));
const dist = path.join(scratch, 'dist');
execFileSync(node, [here('../../../scripts/build.mjs'), dist], { stdio: 'inherit' });

/** The `dist/` that a commit holds. */
function cliAt(commit) {
  const folder = mkdtempSync(path.join(scratch, 'earlier-'));
  const input = execFileSync('git', ['archive', commit, 'dist'], {
    cwd: here('../../..'),
    maxBuffer: 2 ** 30,
  });
  execFileSync('tar', ['-x', '-C', folder], { input });
  return path.join(folder, 'dist/cli.js');
}

const against = process.env.PASSK_BENCH_AGAINST;
const settings = {
  names,
  scratch,
  peers,
  cli: path.join(dist, 'cli.js'),
  earlier: against && cliAt(against),
};
const [program, ...args] = [...prefix, node, here('compare.mjs'), JSON.stringify(settings)];
process.exit(spawnSync(program, args, { stdio: 'inherit', env: withoutTelemetry(process.env) }).status ?? 1);
