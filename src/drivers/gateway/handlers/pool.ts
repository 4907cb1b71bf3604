import { clip } from '../../../core/wording.ts';
import type { HandlerName } from '../handler.ts';
import { HandlerHost } from './host.ts';
import { runtimeKey } from './runtimes.ts';

/** How long a call waits for a busy process before it gets a new one. */
const WAIT_MS = 250;

/** A run's handler processes, each with one call at a time. One serves a runtime for the whole run unless a handler is slow. */
export class HandlerPool {
  /** Aborts on an error that belongs to no call, after which no result can be trusted. */
  readonly broken = new AbortController();
  private readonly groups = new Map<string, HostGroup>();
  private isClosed = false;

  /** The processes that can run this handler. */
  hostsFor(handler: HandlerName): HostGroup {
    const key = runtimeKey(handler);
    const group = this.groups.get(key) ?? new HostGroup(() => this.start(handler));
    this.groups.set(key, group);
    return group;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.groups.values()].map((group) => group.close()));
  }

  private start(handler: HandlerName): HandlerHost {
    if (this.isClosed) throw new Error('the run has ended');
    return new HandlerHost(handler, (what) =>
      this.broken.abort(new Error(`a handler failed outside its call: ${clip(what, 500)}`)),
    );
  }
}

class HostGroup {
  private readonly create: () => HandlerHost;
  private readonly hosts = new Set<HandlerHost>();
  private readonly idle: HandlerHost[] = [];
  private readonly waiting: ((host: HandlerHost | undefined) => void)[] = [];

  constructor(create: () => HandlerHost) {
    this.create = create;
  }

  async take(): Promise<HandlerHost> {
    for (;;) {
      const host = this.idle.pop() ?? (this.hosts.size > 0 ? await this.nextFree() : undefined);
      if (!host) return this.start();
      // A timer that an earlier call left behind may be looping.
      if (await host.responds()) return host;
      this.hosts.delete(host);
      void host.stop();
    }
  }

  giveBack(host: HandlerHost): void {
    if (!host.isAlive) this.hosts.delete(host);
    else if (this.waiting.length > 0) this.waiting.shift()?.(host);
    else this.idle.push(host);
  }

  async close(): Promise<void> {
    await Promise.all([...this.hosts].map((host) => host.stop()));
  }

  private async start(): Promise<HandlerHost> {
    const host = this.create();
    this.hosts.add(host);
    await host.started;
    return host;
  }

  /** Undefined where none comes free in time. */
  private async nextFree(): Promise<HandlerHost | undefined> {
    await Promise.all([...this.hosts].map(({ started }) => started));
    if (this.idle.length > 0) return this.idle.pop();
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.waiting.splice(this.waiting.indexOf(receive), 1);
        resolve(undefined);
      }, WAIT_MS);
      const receive = (host: HandlerHost | undefined): void => {
        clearTimeout(timer);
        resolve(host);
      };
      this.waiting.push(receive);
    });
  }
}
