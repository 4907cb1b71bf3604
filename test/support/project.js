import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inject } from 'vitest';
import { stringify } from 'yaml';

export const DIST = path.join(inject('scratch'), 'dist');

/** In a run of a second, V8's background compilers and collectors take a fifth of the CPU time and give nothing back. */
const SHORT_RUN = [
  '--liftoff-only',
  '--single-threaded-gc',
  '--min-semi-space-size=16',
  process.versions.node.startsWith('20.') ? '--interrupt-budget=2000000' : '--no-maglev',
];

/** Removes the indentation that a template literal has from the test around it. */
export function dedent(text) {
  if (!text.startsWith('\n')) return text;
  const [, indent] = /^\n( *)/.exec(text);
  return `${text
    .slice(1)
    .replaceAll(new RegExp(`^ {0,${indent.length}}`, 'gm'), '')
    .trimEnd()}\n`;
}

/** A folder of files to run the built CLI in. An object is written as JSON or YAML, by the file's name. */
export class Project {
  constructor(files = {}, { name = 'projet é ', dist = DIST } = {}) {
    this.folder = mkdtempSync(path.join(inject('scratch'), name));
    this.dist = dist;
    this.write(files);
  }

  path(name) {
    return path.join(this.folder, name);
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(path.dirname(this.path(name)), { recursive: true });
      const serialise = name.endsWith('.json') ? JSON.stringify : stringify;
      const isData = typeof content === 'object' && !Buffer.isBuffer(content);
      writeFileSync(
        this.path(name),
        isData ? serialise(content) : typeof content === 'string' ? dedent(content) : content,
      );
    }
  }

  has(name) {
    return existsSync(this.path(name));
  }

  read(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  /** Starts an entry of dist/. The promise has the process as `child`. */
  spawn(entry, args = [], env = {}) {
    // Extra certificates slow the start of every Node process, and the tests stay on loopback.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(GITHUB_|RUNNER_|ACTIONS_|INPUT_|NODE_EXTRA_CA_CERTS)/.test(name),
    );
    const child = spawn(process.execPath, [...SHORT_RUN, path.join(this.dist, entry), ...args], {
      cwd: this.folder,
      // Each build is in a new folder, so its compiled code would pile up in the home folder.
      env: { ...Object.fromEntries(inherited), NODE_DISABLE_COMPILE_CACHE: '1', ...env },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    const ended = new Promise((resolve) => child.on('close', (status) => resolve({ status, ...output })));
    return Object.assign(ended, { child });
  }

  cli(args, env) {
    return this.spawn('cli.js', args, env);
  }

  /** `passk run`, with what it left in passk-results. Throws where it left no results. */
  async run(args = [], env = {}) {
    const ended = await this.cli(['run', ...args], env);
    if (ended.status === 2 || !this.has('passk-results/results.json'))
      throw new Error(ended.stdout + ended.stderr);
    return { ...ended, ...this.results() };
  }

  results(folder = 'passk-results') {
    const results = JSON.parse(this.read(`${folder}/results.json`));
    return {
      results,
      trials: this.read(`${folder}/trials.jsonl`)
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
      summary: this.read(`${folder}/summary.md`),
      /** Each variant's failure messages, by its name. */
      failures: Object.fromEntries(
        results.cases.map(({ name, failures }) => [name, failures.map(({ message }) => message)]),
      ),
    };
  }
}

/** Several cases as one file. */
export function caseFile(...cases) {
  return cases.map((fields) => stringify(fields)).join('---\n');
}
