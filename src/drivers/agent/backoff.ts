import { sleep } from '../../core/deadline.ts';
import { Unavailable } from '../../core/errors.ts';
import { type AgentSession, ModelOutage, Outage, type TrialLink } from './protocol.ts';

const FIRST_PAUSE_MS = 1000;
const LONGEST_BACKOFF_MS = 30_000;
/** With no answer for so long, it is down and not busy. */
const LONGEST_WAIT_MS = 125_000;

/** Holds back the turns of all trials while an agent, or its model, is rate-limited. */
export class Backoff {
  private notBefore = 0;
  /** Of the pauses since the last answer. */
  private streak: { start: number; pauses: number } | undefined;

  paced(send: AgentSession['send'], { meter, traffic }: TrialLink): AgentSession['send'] {
    return async (turn, signal, listener) => {
      const leftMs = (): number => this.notBefore - performance.now();
      while (leftMs() > 0) await meter.offClock(() => sleep(leftMs(), signal));
      try {
        const reply = await send(turn, signal, listener);
        this.streak = undefined;
        return reply;
      } catch (error) {
        // Behind the model proxy, a rate limit that reaches the agent is an injected fault.
        if (error instanceof Outage && !(traffic && error instanceof ModelOutage)) this.pauseFor(error);
        throw error;
      }
    };
  }

  private pauseFor({ isBusy, pauseMs, message, evidence }: Outage): void {
    if (!isBusy && !pauseMs) return;
    const now = performance.now();
    const streak = this.streak ?? { start: now, pauses: 0 };
    // Turns that were refused together share one pause.
    if (!pauseMs && now < this.notBefore) return;
    const until = now + (pauseMs ?? Math.min(FIRST_PAUSE_MS * 4 ** streak.pauses, LONGEST_BACKOFF_MS));
    if (until - streak.start > LONGEST_WAIT_MS) {
      const asked = pauseMs ? ` (it asked for a wait of ${Math.round(pauseMs / 1000)} s)` : '';
      throw new Unavailable(message + asked, { retry: false, evidence });
    }
    this.streak = { ...streak, pauses: streak.pauses + 1 };
    this.notBefore = Math.max(this.notBefore, until);
  }
}
