import { StepFailure } from '../../../core/errors.ts';
import type { JsonObject } from '../../../core/json.ts';
import { toolError } from '../faults.ts';
import type { HandlerName } from '../handler.ts';
import type { Served } from '../toolbox.ts';
import type { HandlerHost, WorldState } from './host.ts';
import type { HandlerPool } from './pool.ts';

/** Throws a StepFailure where the handler is broken. */
export type LoadedHandler = (args: JsonObject, world: WorldState) => Promise<Served>;

export interface HandlerLimits {
  startTimeoutMs: number;
  /** Runs work whose time does not count toward the trial's. */
  offClock<Value>(work: () => Promise<Value>): Promise<Value>;
}

const ENDED: Served = { reply: toolError('TRIAL_ENDED', 410, 'This trial has ended.') };

/** One trial's use of the run's handler processes. */
export class TrialHandlers {
  private readonly pool: HandlerPool;
  private readonly limits: HandlerLimits;
  /** The processes that are at work for this trial. */
  private readonly busy = new Map<HandlerHost, (failure: StepFailure) => void>();
  private isClosed = false;

  constructor(pool: HandlerPool, limits: HandlerLimits) {
    this.pool = pool;
    this.limits = limits;
  }

  /** `onStuck` is told of a call that has hung when the trial ends. */
  async load(name: HandlerName, onStuck: (failure: StepFailure) => void): Promise<LoadedHandler> {
    await this.withHost(name, onStuck, async () => {});
    return async (args, world) =>
      (await this.withHost(name, onStuck, (host) => host.call(name, args, world))) ?? ENDED;
  }

  /** Ends the calls that are still under way. One that only waits may stand for a slow tool that the agent gave up on. */
  async close(isCutShort: boolean): Promise<void> {
    this.isClosed = true;
    for (const [host, onStuck] of this.busy) {
      const isStuck = isCutShort || !(await host.responds());
      if (!this.busy.has(host)) continue;
      if (isStuck) onStuck(new StepFailure('its handler had not returned when the trial ended'));
      await host.stop();
    }
  }

  /** Undefined once the trial has ended. */
  private async withHost<Value>(
    name: HandlerName,
    onStuck: (failure: StepFailure) => void,
    work: (host: HandlerHost) => Promise<Value>,
  ): Promise<Value | undefined> {
    const { offClock, startTimeoutMs } = this.limits;
    const hosts = this.pool.hostsFor(name);
    // The wait for another trial's handler, and for an import, is not the agent's.
    const host = await offClock(() => hosts.take());
    try {
      if (this.isClosed) return undefined;
      this.busy.set(host, onStuck);
      await offClock(() => host.load(name, startTimeoutMs));
      return await work(host);
    } catch (error) {
      // The failure of a call that `close` ended must not reach a trial that is being graded.
      if (this.isClosed) return undefined;
      throw error;
    } finally {
      this.busy.delete(host);
      hosts.giveBack(host);
    }
  }
}
