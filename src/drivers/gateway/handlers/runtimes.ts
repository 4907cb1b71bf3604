// Starts a process for handlers, and carries its messages.
import { type ChildProcess, fork, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { StepFailure } from '../../../core/errors.ts';
import { jsonText, readJson } from '../../../core/json.ts';
import { childEnvironment } from '../../../core/process/child.ts';
import type { HandlerName, HostReply, HostRequest } from '../handler.ts';
import { findPython, importPathOf, isPython } from './python.ts';

const detached = process.platform !== 'win32';

export interface Runtime {
  process: ChildProcess;
  /** A failed write is followed by the process's exit. */
  send(request: HostRequest): void;
}

interface Listener {
  onReply(reply: HostReply): void;
  onOutput(stream: 'stdout' | 'stderr', line: string): void;
}

/** Handlers with the same key can share a process. Python knows a module by name, and two folders may each have a `db.py`. */
export function runtimeKey({ file }: HandlerName): string {
  return isPython(file) ? path.dirname(file) : '';
}

export function startRuntime({ file }: HandlerName, listener: Listener): Runtime {
  return isPython(file) ? startPython(path.dirname(file), listener) : startNode(listener);
}

function startNode({ onReply, onOutput }: Listener): Runtime {
  const child = fork(inDist('handler-host.js'), {
    env: childEnvironment(),
    serialization: 'advanced',
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    detached,
  });
  for (const name of ['stdout', 'stderr'] as const)
    createInterface(child[name] as Readable).on('line', (line) => onOutput(name, line));
  child.on('message', onReply);
  return { process: child, send: (request) => child.send(request, () => {}) };
}

function startPython(folder: string, { onReply, onOutput }: Listener): Runtime {
  const python = findPython();
  if (!python)
    throw new StepFailure(
      'a Python handler needs an active virtual environment, or `python3` or `python` on PATH',
    );
  const { packageName, roots } = importPathOf(folder);
  // Start-up code, such as a `sitecustomize`, can print before the host takes over the output.
  const marker = randomUUID();
  const host = inDist('python-handlers/passk_host.py');
  const child = spawn(python, ['-u', '-B', host, marker, packageName, ...roots], {
    env: childEnvironment({ PYTHONIOENCODING: 'utf-8:backslashreplace' }),
    detached,
    windowsHide: true,
  });
  createInterface(child.stdout).on('line', (line) => {
    const [printed = '', reply] = line.split(marker);
    if (printed) onOutput('stdout', printed);
    // A process that is killed may leave half a line, and its exit is reported.
    if (reply)
      Promise.resolve(reply)
        .then(readReply)
        .then(onReply, () => {});
  });
  createInterface(child.stderr).on('line', (line) => onOutput('stderr', line));
  child.stdin.on('error', () => {});
  return { process: child, send: (request) => child.stdin.write(`${jsonText(request)}\n`) };
}

function readReply(line: string): HostReply {
  return readJson(line) as HostReply;
}

/** This code is bundled into dist/lib/. */
function inDist(file: string): string {
  return fileURLToPath(new URL(`../${file}`, import.meta.url));
}
