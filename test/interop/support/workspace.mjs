import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { stringify } from 'yaml';

/** A suite's temporary project, in which the built passk and the suite's `needs` can be imported. */
export class Workspace {
  constructor({ scratch, dist, installs }) {
    this.scratch = scratch;
    this.dist = dist;
    this.installs = installs;
    this.folder = path.join(scratch, 'project');
    const passk = this.path('node_modules/passk');
    cpSync(dist, path.join(passk, 'dist'), { recursive: true });
    cpSync(new URL('../../../package.json', import.meta.url), path.join(passk, 'package.json'));
    // A level up, where Node looks next, so that the shared install is never written to.
    if (installs.npm)
      symlinkSync(path.join(installs.npm, 'node_modules'), path.join(scratch, 'node_modules'));
    if (installs.python) {
      this.python = path.join(installs.python, 'venv/bin/python');
      cpSync(path.join(dist, 'passk.py'), this.path('passk.py'));
    }
  }

  path(name) {
    return path.join(this.folder, name);
  }

  has(name) {
    return existsSync(this.path(name));
  }

  read(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  /** An object is written as YAML. */
  write(name, content) {
    mkdirSync(path.dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), typeof content === 'string' ? content : stringify(content));
  }

  /** Copies in what a folder holds. */
  copy(folder) {
    cpSync(folder, this.folder, { recursive: true });
  }

  /** Starts a program in the project. It ends with the suite at the latest. */
  start([program, ...args], env = {}) {
    const child = spawn(program, args, {
      cwd: this.folder,
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const stop = () => child.kill();
    process.on('exit', stop);
    child.on('exit', () => process.off('exit', stop));
    return child;
  }

  async exec(command, env) {
    const child = this.start(command, env);
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    return { stdout, status };
  }

  /** `passk run`, with what it left in passk-results. */
  async run(args = [], env = {}) {
    const ended = await this.exec([process.execPath, path.join(this.dist, 'cli.js'), 'run', ...args], env);
    if (ended.status === 2) throw new Error(`passk refused its input.\n${ended.stdout}`);
    const lines = this.read('passk-results/trials.jsonl').split('\n').filter(Boolean);
    return {
      ...ended,
      results: JSON.parse(this.read('passk-results/results.json')),
      trials: lines.map((line) => JSON.parse(line)),
    };
  }
}
