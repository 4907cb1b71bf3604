import { sleep } from '../../core/deadline.ts';
import type { RequestFailure } from './failure.ts';

const FIRST_PAUSE_MS = 500;
const LONGEST_BACKOFF_MS = 15_000;
const LONGEST_PAUSE_MS = 120_000;
/** Providers count requests by the minute. */
const RATE_WINDOW_MS = 65_000;
/** However many others get through. */
const LONGEST_WAIT_MS = 600_000;

export interface Patience {
  maxRetries: number;
  signal: AbortSignal;
  /** Runs each wait, so that it can be kept off a clock. */
  waiting?(wait: () => Promise<void>): Promise<void>;
}

/** Tries requests to one provider again. Its limits hold for all trials, so they all wait together. */
export class Pacer {
  private notBefore = 0;
  private lastSuccess = Number.NEGATIVE_INFINITY;

  /** Gives why it gave up, or undefined once `attempt` reports no failure. */
  async run(
    attempt: () => Promise<RequestFailure | undefined>,
    patience: Patience,
  ): Promise<string | undefined> {
    const { maxRetries, signal, waiting = (wait) => wait() } = patience;
    const start = performance.now();
    let ownNotBefore = 0;
    for (let retries = 0, failedAt = start; ; retries++) {
      const leftMs = (): number => Math.max(this.notBefore, ownNotBefore) - performance.now();
      while (leftMs() > 0) await waiting(() => sleep(leftMs(), signal));
      const failure = await attempt();
      const now = performance.now();
      if (!failure) {
        this.lastSuccess = now;
        return undefined;
      }
      const { why, canRetry, isBusy, pauseMs } = failure;
      // A provider that serves others is not down, so a busy one gets as many tries as it takes.
      if (isBusy && this.lastSuccess > failedAt) retries = 0;
      failedAt = now;
      const mayClear = isBusy && !pauseMs && maxRetries > 0 && now - this.lastSuccess < RATE_WINDOW_MS;
      if (!canRetry || (retries >= maxRetries && !mayClear) || now - start > LONGEST_WAIT_MS) return why;
      if (pauseMs && pauseMs > LONGEST_PAUSE_MS)
        return `${why} (it asked for a wait of ${Math.round(pauseMs / 1000)} s)`;
      ownNotBefore = now + (pauseMs ?? Math.min(FIRST_PAUSE_MS * 2 ** retries, LONGEST_BACKOFF_MS));
      if (isBusy || pauseMs) this.notBefore = Math.max(this.notBefore, ownNotBefore);
    }
  }
}

/** A run's pacers, by host: the judge and the agent may share a limit. */
export class Pacers {
  private readonly byHost = new Map<string, Pacer>();

  of(address: string): Pacer {
    const host = URL.canParse(address) ? new URL(address).host : address;
    const pacer = this.byHost.get(host) ?? new Pacer();
    this.byHost.set(host, pacer);
    return pacer;
  }
}
