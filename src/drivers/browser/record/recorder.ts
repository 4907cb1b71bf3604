import type { Page } from 'playwright';
import { messageOf } from '../../../core/errors.ts';
import { describeOne } from '../heal/describe.ts';
import { unlessTwinned } from '../heal/heal.ts';
import { inQuotes } from '../selectors/selector.ts';
import type { DocumentCopy, UnsupportedAction, UserAction } from './action.ts';
import { chooseSelector } from './choose.ts';
import type { Mirror } from './mirror.ts';
import { type RecordedTarget, SHORTEST_PASSWORD, StepLog } from './step-log.ts';
import { type ActionSource, type FrameOwner, WindowListener } from './window-listener.ts';

const WARNINGS: Record<UnsupportedAction, string> = {
  background: 'a click on the space around controls was left out, since replay could hit one of them',
  closedShadow: 'typing inside a closed shadow root was left out, since no selector reaches there',
  modifier:
    'a click with Control, Command or Shift was recorded as a plain click; add `modifiers` to its step',
  canvas: 'a click on a canvas replays at its centre',
  dropOutside: 'a drag that did not go from one element to another of the same frame was left out',
  formatting: 'formatting in an editor is not kept, only its text',
};

export interface RecorderEvents {
  changed(): void;
  warn(message: string): void;
}

/** Turns the events of the windows into steps, one at a time and in order. */
export class Recorder {
  readonly take = new StepLog();
  /** How the person answered each confirm and prompt. */
  readonly dialogs = new Set<'accept' | 'dismiss'>();
  private readonly mirror: Mirror;
  private readonly events: RecorderEvents;
  private readonly listeners: WindowListener[] = [];
  /** The windows that replay has open here, each with the frames that it is in. It works in the last. */
  private readonly windows: { listener: WindowListener; frames: string[] }[] = [];
  private readonly fields = new Map<string, RecordedTarget | undefined>();
  private windowsRequested = 0;
  private queue: Promise<void> = Promise.resolve();

  constructor(mirror: Mirror, events: RecorderEvents) {
    this.mirror = mirror;
    this.events = events;
  }

  get hasOpenWindow(): boolean {
    return this.listeners.some(({ page }) => !page.isClosed());
  }

  /** Whether a recorded page has asked for a window that has not come yet. */
  get awaitsPopup(): boolean {
    return this.windowsRequested > 0;
  }

  async watch(page: Page): Promise<void> {
    const listener: WindowListener = new WindowListener(page, {
      action: (action, source) => this.enqueue(() => this.record(listener, action, source)),
      navigation: (going, isReload) => this.enqueue(async () => this.launch(listener, await going, isReload)),
      windowRequest: () => this.windowsRequested++,
      dialog: ({ isAccepted, hasOwnText }) => {
        this.dialogs.add(isAccepted ? 'accept' : 'dismiss');
        if (hasOwnText) this.events.warn('replay answers a prompt with its default text, not with yours');
        if (this.dialogs.size > 1) this.events.warn('replay accepts every dialog, though you dismissed one');
      },
      gap: (gap) => this.events.warn(WARNINGS[gap]),
    });
    if (this.awaitsPopup) {
      this.windowsRequested--;
      this.enqueue(async () => void this.windows.push({ listener, frames: [] }));
    }
    this.listeners.push(listener);
    await listener.start();
  }

  /** Resolves once every action has become a step. */
  async finish(): Promise<void> {
    await Promise.all(this.listeners.map((listener) => listener.flush()));
    await this.queue;
  }

  private enqueue(work: () => Promise<void>): void {
    this.queue = this.queue
      .then(work)
      .then(() => this.events.changed())
      .catch((error) => this.events.warn(`a step was lost: ${messageOf(error).split('\n')[0]}`));
  }

  private launch(listener: WindowListener, url: string | undefined, isReload = false): void {
    if (url === undefined) return;
    const isOpen = this.returnTo(listener);
    this.windows.splice(-1, 1, { listener, frames: [] });
    this.take.add(isReload && isOpen ? { kind: 'RELOAD' } : { kind: 'LAUNCH', value: url });
  }

  /** Closes the popups above a window. False for a window that replay does not have, such as a tab opened by hand. */
  private returnTo(listener: WindowListener): boolean {
    const at = this.windows.findIndex((window) => window.listener === listener);
    for (const popup of at < 0 ? [] : this.windows.splice(at + 1))
      if (!popup.listener.closedItself) this.take.add({ kind: 'CLOSE', value: 'popup' });
    return at >= 0;
  }

  private async record(
    listener: WindowListener,
    { shot, ...action }: UserAction,
    source: ActionSource,
  ): Promise<void> {
    if (!this.returnTo(listener)) this.launch(listener, source.url);
    await this.enter(await source.frameOwners);
    const { kind, state } = action;
    const field = `${source.document} ${action.node}`;
    const mayBeHidden = /CHECK|UPLOAD_FILE/.test(`${kind}${state}`);
    const notByText = kind === 'SCROLL' || state === 'TEXT_CONTAINS';
    const [target, to] = shot ? await this.targetFor(shot, mayBeHidden, notByText) : [this.fields.get(field)];
    if (kind === 'ENTER_VALUE') this.fields.set(field, target);
    if ((action.node !== undefined && !target) || (kind === 'DRAG_DROP' && !to))
      this.events.warn(`a ${kind} step was left out, since no selector finds its element alone`);
    else this.take.add({ ...action, document: source.document, target, to, files: await source.files });
  }

  private async enter(frameOwners: FrameOwner[]): Promise<void> {
    const frames = this.windows.at(-1)?.frames ?? [];
    if (frames.some((frameId, i) => frameId !== frameOwners[i]?.frameId)) {
      frames.length = 0;
      this.take.add({ kind: 'SWITCH_FRAME', value: 'main' });
    }
    for (const { frameId, shot } of frameOwners.slice(frames.length)) {
      const [target] = shot ? await this.targetFor(shot, false, true) : [];
      if (!target) throw new Error('no selector finds its iframe');
      frames.push(frameId);
      this.take.add({ kind: 'SWITCH_FRAME', target });
    }
  }

  private async targetFor(
    shot: DocumentCopy,
    mayBeHidden: boolean,
    notByText: boolean,
  ): Promise<(RecordedTarget | undefined)[]> {
    const { view, elements } = await this.mirror(shot);
    const secrets = this.take.passwords
      .filter(({ length }) => length >= SHORTEST_PASSWORD)
      .flatMap((password) => [inQuotes(password.replace(/\s+/g, ' ').trim()), encodeURIComponent(password)]);
    const holdsSecret = (text: string): boolean => secrets.some((secret) => text.includes(secret));
    const targets: (RecordedTarget | undefined)[] = [];
    for (const [i, element] of elements.entries()) {
      // The words in a drop target are those of what was dropped there before.
      const options = { mayBeHidden, notByText: notByText || i > 0, holdsSecret };
      const selector = await chooseSelector(view, element, options);
      const typed = new Set(this.take.typed);
      const described = selector ? await describeOne(view, element, typed) : undefined;
      const fingerprint = described && (await unlessTwinned(view, typed, described.fingerprint));
      targets.push(selector ? { selector, fingerprint } : undefined);
    }
    return targets;
  }
}
