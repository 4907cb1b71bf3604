// A server answers many trials at once, so each of its calls has to be tied to one.
import { Unavailable } from '../../core/errors.ts';
import { OpenTrials } from '../../core/open-trials.ts';
import type { ModelTraffic } from '../model/proxy/trial.ts';
import { Announcements } from './announcements.ts';

/** Holds the trial's tool address. */
export const TRIAL_HEADER = 'x-passk-trial';
export const HOW_TO_TIE =
  'pass the `x-passk-trial` header on, with `withTrial(headers, fn)` in JS or `with passk.trial(headers):` in Python, or run with `--concurrency 1`';

/** A trial whose agent is behind a URL or a page. */
export interface BackendTrial {
  token: string;
  traffic: ModelTraffic | undefined;
  /** One of its calls came with no header, which works only while it runs alone. */
  isUntied?: boolean;
  abort(error: Error): void;
}

export class Backends {
  readonly announced = new Announcements();
  private readonly open = new OpenTrials<BackendTrial>();
  /** Running trials of other kinds, whose pages and requests may reach the servers too. */
  others = 0;
  private stray: { what: string; at: number } | undefined;

  get isIdle(): boolean {
    return this.open.size === 0;
  }

  /** Gives what takes it out again. */
  add(trial: BackendTrial): () => void {
    return this.open.add(trial.token, trial);
  }

  /** The trial that the header names, or the only open one. `what` names the call in messages. */
  trialOf(header: string | string[] | undefined, what: string): BackendTrial | undefined {
    const token = /\/trials\/([0-9a-f]{32})\//.exec(String(header))?.[1];
    if (token) return this.open.get(token);
    const [only, another] = this.open.values();
    if (!only || this.others > 0) this.stray = { what, at: performance.now() };
    else if (!another) return Object.assign(only, { isUntied: true });
    const message = `${what} could not be tied to one of several open trials: ${HOW_TO_TIE}`;
    for (const trial of this.open.values()) trial.abort(new Unavailable(message, { retry: false }));
    return undefined;
  }

  /** A call that was refused since then, which a page would only show as something missing. */
  straySince(start: number): Unavailable | undefined {
    const { stray } = this;
    if (!stray || stray.at < start) return undefined;
    const fix = 'declare the chat as a `page` or `url` agent, and send it the message with SEND_USER_MESSAGE';
    return new Unavailable(`a server made ${stray.what} outside a trial, and it did not run; ${fix}`, {
      retry: false,
    });
  }
}
