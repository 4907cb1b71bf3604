import { randomUUID } from 'node:crypto';
import { sleep } from '../core/deadline.ts';
import { Unavailable } from '../core/errors.ts';
import { transportOf } from '../core/http/transport.ts';
import { Child } from '../core/process/child.ts';
import { isHeldByAnother, SERVER_MARK } from '../core/process/port-owner.ts';
import { code } from '../core/wording.ts';
import type { ServerFields } from '../suite/format.ts';

const POLL_MS = 25;
const STOP_GRACE_MS = 2000;
const PORT_IN_USE = /EADDRINUSE|already (in use|allocated)|is in use/i;

/** A process that the cases need, such as the app under test. */
export class Server {
  private readonly fields: ServerFields;
  private child: Child | undefined;
  private ending: string | undefined;
  /** It printed that its port is in use. A watcher, or a server that catches the error, does not then fail. */
  private lostPort = false;

  constructor(fields: ServerFields) {
    this.fields = fields;
  }

  async start(cwd: string, timeoutMs: number, stop: AbortSignal): Promise<void> {
    const { command, url, env, reuseExisting } = this.fields;
    if (await answers(url)) {
      if (reuseExisting) return;
      // It could be an old build, and the run would say nothing of this one.
      throw this.down('was already answering before passk started it; stop it, or set `reuseExisting: true`');
    }
    const mark = randomUUID();
    const child = new Child({ command, cwd, env: { PASSK: '1', ...env, [SERVER_MARK]: mark } });
    this.child = child;
    child.process.stdout.on('data', (text: string) => child.addToLog(text));
    const port = Number(new URL(url).port || (url.startsWith('https') ? 443 : 80));
    const namesPort = new RegExp(`\\b${port}\\b`);
    for (const stream of [child.process.stdout, child.process.stderr])
      stream.on('data', (text: string) => {
        this.lostPort ||= text.split('\n').some((line) => PORT_IN_USE.test(line) && namesPort.test(line));
      });
    void child.ended.then((how) => {
      this.ending = how;
    });
    const deadline = performance.now() + timeoutMs;
    const server = { pid: child.process.pid, mark };
    let isTaken = false;
    for (;;) {
      const isUp = await answers(url);
      // Another job's server may have taken the port since the first look.
      const isOwn = isUp && (reuseExisting || !isHeldByAnother(new URL(url).hostname, port, server));
      isTaken ||= isUp && !isOwn;
      const failure = isTaken && (await this.failure());
      if (failure) throw this.down(`${failure}, and another program answers there`);
      if (isOwn) return;
      // A launcher may start the server in the background and exit with 0.
      if (this.ending && child.process.exitCode !== 0) throw this.down(`${this.ending} before it answered`);
      if (performance.now() > deadline)
        throw this.down(
          isUp
            ? 'is a program that its command did not start; give each job its own port, or set `reuseExisting: true`'
            : `did not answer within ${timeoutMs} ms (startTimeoutMs)`,
        );
      await sleep(POLL_MS, stop);
    }
  }

  /** Why it is down, where it is. With `ask` it is also asked, since the news of a death takes a moment. */
  async outage(ask: boolean): Promise<Unavailable | undefined> {
    const failure = await this.failure();
    if (failure) return this.down(`${failure} during the run`);
    if (!ask || (await answers(this.fields.url))) return undefined;
    return this.down(`${this.ending ?? 'stopped answering'} during the run`, this.ending === undefined);
  }

  /** Where it is gone and its URL still answers, earlier trials may have tested another program too. */
  async takeover(): Promise<string | undefined> {
    const failure = await this.failure();
    if (!failure || !(await answers(this.fields.url))) return undefined;
    return this.down(`${failure}, and another program answers there`).message;
  }

  async stop(): Promise<void> {
    this.child?.terminate();
    await this.child?.stop(STOP_GRACE_MS);
  }

  /** How its own process failed, whatever answers at its URL. */
  private async failure(): Promise<string | undefined> {
    const { child } = this;
    if (child?.process.exitCode || child?.process.signalCode) return child.ended;
    return this.lostPort ? 'found its port in use' : undefined;
  }

  private down(what: string, retry = false): Unavailable {
    return new Unavailable(`the server at ${code(this.fields.url)} ${what}`, {
      retry,
      evidence: this.child?.log(),
    });
  }
}

function answers(url: string): Promise<boolean> {
  return new Promise((resolve) => {
    // Only asks whether it is up, and a development server's certificate is its own.
    const options = { agent: false, timeout: 5000, rejectUnauthorized: false };
    const request = transportOf(new URL(url)).get(url, options, (response) => {
      resolve((response.statusCode ?? 500) < 500);
      response.destroy();
    });
    request.on('timeout', () => request.destroy()).on('error', () => resolve(false));
  });
}
