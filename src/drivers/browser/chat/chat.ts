import { sleep } from '../../../core/deadline.ts';
import { StepFailure } from '../../../core/errors.ts';
import { code } from '../../../core/wording.ts';
import { textOf } from '../page/text.ts';
import { allMatches, locate } from '../selectors/locate.ts';
import type { ElementTarget } from '../selectors/selector.ts';
import type { PageView } from '../view.ts';
import type { Activity, Signs } from './activity.ts';
import { Delivery } from './delivery.ts';
import { newText } from './new-text.ts';

const POLL_MS = 25;
/** Each reading is an action in the trace. So a page that seems unchanged is read less often. */
const READ_MS = { least: 100, most: 600 };
/** How long the text must stand still, by what might still change it. */
const QUIET_MS = { nothing: 300, timers: 3000, channel: 3000, asking: 15_000 };
/** The same for a greeting. */
const GREETING_MS = 2000;
/** A cursor, or Markdown that is not closed yet, may stand at the end of a growing text. */
const UNSETTLED_END = 4;

export interface ChatParts {
  input: ElementTarget;
  send: { key: string } | ElementTarget;
  reply: ElementTarget;
  busy: ElementTarget | undefined;
}

export interface ChatListener {
  /** Text that is not in the reply: the page took it away again, or keeps it folded. */
  replaced(text: string): void;
  /** Is called again and again while the reply is awaited. Says whether the agent is known to be at work. */
  poll(): Promise<boolean>;
}

export interface ChatReply {
  text: string;
  ttftMs: number;
  latencyMs: number;
}

interface Reading {
  texts: string[];
  folded: string[];
  /** Changes inside a shadow root go unnoticed. */
  hasShadows: boolean;
  /** How often the last message has been written. */
  writes: number;
  isBusy: boolean;
}

interface Look {
  reading: Reading;
  signs: Signs;
  /** The page has not changed between the reading and the signs. */
  isCurrent: boolean;
}

/** Types into a chat page, and reads each reply once it is complete. */
export class Chat {
  private readonly parts: ChatParts;
  private readonly activity: Activity;
  private last: { before: string[]; message: string; text: string; wasCleared: boolean } | undefined;

  constructor(parts: ChatParts, activity: Activity) {
    this.parts = parts;
    this.activity = activity;
  }

  async isShown(view: PageView): Promise<boolean> {
    return (await (await allMatches(view, this.parts.input)).filter({ visible: true }).count()) > 0;
  }

  /** Waits for a greeting, or for earlier messages to be loaded. */
  async settle(view: PageView, since: number): Promise<void> {
    await locate(view, this.parts.input);
    let [shown, changedAt] = ['', performance.now()];
    for await (const { reading, signs } of this.watch(view, since)) {
      const now = performance.now();
      const text = reading.texts.join();
      if (text !== shown || reading.isBusy) [shown, changedAt] = [text, now];
      if (now - changedAt >= Math.min(GREETING_MS, quietMsOf(signs)) || view.remainingMs() === 0) return;
    }
  }

  async send(view: PageView, message: string, listener: ChatListener): Promise<ChatReply> {
    const { input, send, reply, busy } = this.parts;
    const field = await locate(view, input);
    const timeout = view.timeoutMs;
    await field.fill(message, { timeout });
    const button = 'key' in send ? undefined : await locate(view, send);
    const { texts: before, writes, folded } = await this.read(view);
    const turn = { before, message, text: '', wasCleared: false };
    const delivery = new Delivery(view.page.context(), this.activity, message);
    const mark = Date.now();
    const start = performance.now();
    // A form that posts its page gets its reply only then, which may take longer than a step may.
    await ('key' in send
      ? field.press(send.key, { timeout, noWaitAfter: true })
      : button?.click({ timeout, noWaitAfter: true }));
    let [firstAt, changedAt, activeAt] = [0, start, start];
    // Some pages hide the sign at the first word.
    let isBusyTrusted = false;
    try {
      for await (const { reading, signs, isCurrent } of this.watch(view, mark)) {
        const now = performance.now();
        const { texts, isBusy } = reading;
        turn.wasCleared ||=
          texts.length === turn.before.length && !texts.at(-1)?.startsWith(turn.before.at(-1) ?? '');
        // Only where it is the one message: a page may well draw its earlier ones again.
        const isRewritten = texts.length === 1 && texts[0] === before[0] && reading.writes > writes;
        const text = newText(before, texts, message, turn.wasCleared || isRewritten);
        if (text !== turn.text) {
          const grows = text.startsWith(turn.text.slice(0, -UNSETTLED_END));
          if (!grows) listener.replaced(turn.text);
          isBusyTrusted ||= busy !== undefined && isBusy && grows && turn.text !== '';
          // A placeholder, such as three dots, is no answer yet.
          if (firstAt === 0 && /[\p{L}\p{N}]/u.test(text)) firstAt = now;
          [turn.text, changedAt] = [text, now];
        }
        const isSending = signs.request === 'sending' && !isBusyTrusted;
        if ((await listener.poll()) || isBusy || isSending || changedAt === now) activeAt = now;
        // The sign may also be gone between two messages of one reply.
        const quietMs = quietMsOf(isBusyTrusted ? { ...signs, request: undefined } : signs);
        if (firstAt === 0 && text === '') {
          if (signs.request || signs.hasChannel) activeAt = now;
          if (now - activeAt > timeout) {
            await delivery.confirm(signs);
            throw new StepFailure(
              `the page showed no new ${code(reply.name)} within ${timeout} ms (stepTimeoutMs)`,
            );
          }
        } else if (isCurrent && now - activeAt >= (firstAt === 0 ? Math.max(quietMs, timeout) : quietMs)) {
          await delivery.confirm(signs);
          for (const hidden of reading.folded) if (!folded.includes(hidden)) listener.replaced(hidden);
          this.last = turn;
          return {
            text,
            ttftMs: Math.round((firstAt || changedAt) - start),
            latencyMs: Math.round(changedAt - start),
          };
        }
      }
    } finally {
      delivery.stop();
      if (this.last !== turn) listener.replaced(turn.text);
    }
    throw view.signal.reason;
  }

  /** The whole of the last reply, where it has gone on since it was taken for complete. */
  async continuation(view: PageView): Promise<string | undefined> {
    const { last } = this;
    this.last = undefined;
    const text = last && newText(last.before, (await this.read(view)).texts, last.message, last.wasCleared);
    return last && text?.startsWith(last.text) && text !== last.text ? text : undefined;
  }

  private async *watch(view: PageView, mark: number): AsyncGenerator<Look> {
    let reading: Reading = { texts: [], folded: [], hasShadows: false, writes: 0, isBusy: true };
    let [readAt, changes] = [Number.NEGATIVE_INFINITY, Number.NaN];
    for (;;) {
      const signs = await this.activity.signsSince(view, mark);
      const sinceMs = performance.now() - readAt;
      const isUnchanged = signs.changes === changes && !reading.hasShadows;
      const isDue = sinceMs >= (isUnchanged ? READ_MS.most : READ_MS.least);
      if (isDue) {
        // A page that is being replaced cannot be read.
        const read = await this.read(view).catch((error) => {
          if (!/context was destroyed|navigat|Timeout \d+ms exceeded/i.test(String(error))) throw error;
        });
        reading = read ?? { ...reading, isBusy: true };
        [readAt, changes] = [performance.now(), signs.changes ?? Number.NaN];
      }
      yield { reading, signs, isCurrent: isDue || isUnchanged };
      await sleep(POLL_MS, view.signal);
    }
  }

  /** A message that is marked as busy is one too. */
  private async read(view: PageView): Promise<Reading> {
    const { reply, busy } = this.parts;
    const shown = (await allMatches(view, reply)).filter({ visible: true });
    const messages = await shown.evaluateAll((elements) =>
      elements.map((element) => {
        // Counted in the page, since the same words may be written again between two readings.
        const watched = element as HTMLElement & { passkWrites?: number };
        if (watched.passkWrites === undefined) {
          const count = (): void => {
            watched.passkWrites = (watched.passkWrites ?? 0) + 1;
          };
          new MutationObserver(count).observe(element, {
            subtree: true,
            childList: true,
            characterData: true,
          });
          count();
        }
        return {
          // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
          text: (watched.innerText ?? element.textContent).trim(),
          folded: [...element.querySelectorAll('details:not([open])')].map(({ textContent }) => textContent),
          hasShadow: [element, ...element.querySelectorAll('*')].some(({ shadowRoot }) => shadowRoot),
          isBusy: element.closest('[aria-busy="true"]') !== null,
          writes: watched.passkWrites,
        };
      }),
    );
    const signs = busy ? await (await allMatches(view, busy)).filter({ visible: true }).count() : 0;
    const texts = messages.map(({ text, hasShadow }, i) => (hasShadow ? textOf(shown.nth(i)) : text));
    return {
      texts: await Promise.all(texts),
      folded: messages.flatMap(({ folded }) => folded),
      hasShadows: messages.some(({ hasShadow }) => hasShadow),
      writes: messages.at(-1)?.writes ?? 0,
      isBusy: signs > 0 || messages.some(({ isBusy }) => isBusy),
    };
  }
}

function quietMsOf({ request, hasTimers, hasChannel }: Signs): number {
  if (request) return QUIET_MS.asking;
  return hasChannel ? QUIET_MS.channel : hasTimers ? QUIET_MS.timers : QUIET_MS.nothing;
}
