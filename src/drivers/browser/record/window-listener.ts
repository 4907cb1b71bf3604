import type { CDPSession, Frame, Page } from 'playwright';
import { waitAtMost, withDeadline } from '../../../core/deadline.ts';
import type { DocumentCopy, PageMessage, UnsupportedAction, UserAction } from './action.ts';
import { BINDING, CLOSE_NOTICE, LISTENER, WORLD } from './page/source.ts';

/** A page may go back or reload in answer to a click, and the browser does not say who did. */
const ANSWER_MS = 1000;
/** A page with a dialog open answers nothing. */
const ASK_MS = 3000;

/** An iframe on the way from the window to a document. */
export interface FrameOwner {
  frameId: string;
  shot: DocumentCopy | undefined;
}

/** Where an action was done. */
export interface ActionSource {
  /** Differs for every document. */
  document: string;
  url: string;
  frameOwners: Promise<FrameOwner[]>;
  /** The paths of an upload's files, where the browser still knew them. */
  files: Promise<(string | undefined)[]>;
}

export interface WindowEvents {
  action(action: UserAction, source: ActionSource): void;
  /** Gives a URL where the person, and not the page, went there. */
  navigation(url: Promise<string | undefined>, isReload: boolean): void;
  windowRequest(): void;
  dialog(answer: { isAccepted: boolean; hasOwnText: boolean }): void;
  gap(gap: UnsupportedAction): void;
}

interface IsolatedWorld {
  session: CDPSession;
  id: number;
  uniqueId: string;
  frameId: string;
}

/** Listens to one window, in all of its frames. */
export class WindowListener {
  readonly page: Page;
  closedItself = false;
  private readonly events: WindowEvents;
  private readonly worlds = new Map<string, IsolatedWorld>();
  private readonly parents = new Map<string, string>();
  private readonly frameOwners = new Map<string, Promise<DocumentCopy | undefined>>();
  private readonly sessions = new Map<Frame, CDPSession>();
  private actedAt = Number.NEGATIVE_INFINITY;

  constructor(page: Page, events: WindowEvents) {
    this.page = page;
    this.events = events;
  }

  async start(): Promise<void> {
    const { page } = this;
    let attaching: Promise<unknown> = Promise.resolve();
    const attach = (frame: Frame): void => {
      // Only a frame in a process of its own has a session; for any other this fails.
      if (frame.parentFrame()) attaching = attaching.then(() => this.attachFrame(frame)).catch(() => {});
    };
    page.on('framenavigated', attach);
    // With no listener, Playwright would answer for the person.
    page.on('dialog', () => {});
    const session = await page.context().newCDPSession(page);
    this.watchNavigation(session);
    await this.listen(session);
    page.frames().forEach(attach);
  }

  /** Collects pending actions, such as a scroll that has not stopped yet. */
  async flush(): Promise<void> {
    const asked = [...this.worlds.values()].map(({ session, id }) =>
      session.send('Runtime.evaluate', { expression: 'flush()', contextId: id }),
    );
    await waitAtMost(Promise.allSettled(asked), ASK_MS);
  }

  private async attachFrame(frame: Frame): Promise<void> {
    const known = this.sessions.get(frame);
    const isAttached = await known?.send('Page.getFrameTree').catch(() => undefined);
    if (isAttached) return;
    const session = await this.page.context().newCDPSession(frame);
    this.sessions.set(frame, session);
    await this.listen(session);
  }

  private async listen(session: CDPSession): Promise<void> {
    const own = new Map<number, IsolatedWorld>();
    session.on('Runtime.executionContextCreated', ({ context: { id, uniqueId, name, auxData } }) => {
      if (name !== WORLD) return;
      const world = { session, id, uniqueId, frameId: auxData?.frameId ?? '' };
      own.set(id, world);
      this.worlds.set(world.frameId, world);
    });
    session.on('Runtime.bindingCalled', ({ name, payload, executionContextId }) => {
      const world = own.get(executionContextId);
      if (name === BINDING && world) this.receive(JSON.parse(payload), world);
    });
    session.on('Page.frameAttached', ({ frameId, parentFrameId }) =>
      this.parents.set(frameId, parentFrameId),
    );
    session.on('Page.windowOpen', () => this.events.windowRequest());
    const [{ frameTree }] = await Promise.all([
      session.send('Page.getFrameTree'),
      session.send('Page.enable'),
      session.send('Runtime.enable'),
      session.send('Runtime.addBinding', { name: BINDING, executionContextName: WORLD }),
      session.send('Page.addScriptToEvaluateOnNewDocument', {
        source: LISTENER,
        worldName: WORLD,
        runImmediately: true,
      }),
      session.send('Page.addScriptToEvaluateOnNewDocument', { source: CLOSE_NOTICE, runImmediately: true }),
    ]);
    const trees = [frameTree];
    for (const { frame, childFrames = [] } of trees) {
      if (frame.parentId) this.parents.set(frame.id, frame.parentId);
      trees.push(...childFrames);
    }
  }

  private receive(message: PageMessage, world: IsolatedWorld): void {
    if (message.kind === 'closing') this.closedItself = true;
    else if (message.kind === 'gap') this.events.gap(message.gap);
    // An action may remove its own frame, so the way to it is noted as the person comes in.
    else if (message.kind === 'entered') void this.frameOwnersOf(world.frameId, true);
    else {
      this.actedAt = performance.now();
      const names = message.kind === 'UPLOAD_FILE' ? [message.value ?? []].flat() : [];
      this.events.action(message, {
        document: world.uniqueId,
        url: this.page.url(),
        frameOwners: this.frameOwnersOf(world.frameId, false),
        files: Promise.all(names.map((_, i) => orUndefined(pathOfFile(world, i)))),
      });
    }
  }

  private async frameOwnersOf(frameId: string, afresh: boolean): Promise<FrameOwner[]> {
    const parentId = this.parents.get(frameId);
    if (parentId === undefined) return [];
    const [known, parent] = [this.frameOwners.get(frameId), this.worlds.get(parentId)];
    const capture = parent && (afresh || !known) && orUndefined(copyFrameOwner(parent, frameId));
    if (capture)
      this.frameOwners.set(
        frameId,
        capture.then((shot) => shot ?? known),
      );
    const [outer, shot] = await Promise.all([
      this.frameOwnersOf(parentId, afresh),
      this.frameOwners.get(frameId),
    ]);
    return [...outer, { frameId, shot }];
  }

  private watchNavigation(session: CDPSession): void {
    const requested = new Set<string>();
    let started: { url: string; navigationType: string; isAnswer: boolean } | undefined;
    const arrive = (frameId: string): void => {
      if (this.parents.has(frameId) || !started) return;
      const { url, navigationType, isAnswer } = started;
      const isPages = requested.has(url);
      started = undefined;
      requested.clear();
      if (isPages || !/^(https?|file):/.test(url)) return;
      const isHistory = /reload|history|restore/i.test(navigationType);
      const byPage = isHistory ? Promise.resolve(isAnswer) : orUndefined(wasFollowed(session));
      const going = byPage.then((isByPage) => (isByPage ? undefined : url));
      this.events.navigation(going, /^reload/i.test(navigationType));
    };
    session.on('Page.frameRequestedNavigation', ({ url }) => requested.add(url));
    session.on('Page.frameStartedNavigating', (event) => {
      if (!this.parents.has(event.frameId))
        started = { ...event, isAnswer: performance.now() - this.actedAt < ANSWER_MS };
    });
    session.on('Page.frameNavigated', ({ frame }) => frame.parentId || arrive(frame.id));
    session.on('Page.navigatedWithinDocument', ({ frameId }) => {
      if (/sameDocument/i.test(started?.navigationType ?? '')) arrive(frameId);
    });
    let asked: { type: string; defaultPrompt?: string } | undefined;
    session.on('Page.javascriptDialogOpening', (dialog) => {
      asked = dialog;
    });
    session.on('Page.javascriptDialogClosed', ({ result, userInput }) => {
      const hasOwnText = result && asked?.type === 'prompt' && userInput !== (asked.defaultPrompt ?? '');
      if (/confirm|prompt/.test(asked?.type ?? '')) this.events.dialog({ isAccepted: result, hasOwnText });
    });
  }
}

/** Undefined where the page fails to answer in time. */
function orUndefined<Value>(question: Promise<Value>): Promise<Value | undefined> {
  return withDeadline(question, ASK_MS, () => new Error('no answer')).catch(() => undefined);
}

async function wasFollowed(session: CDPSession): Promise<boolean> {
  const { entries, currentIndex } = await session.send('Page.getNavigationHistory');
  return /link|form_submit/.test(entries[currentIndex]?.transitionType ?? '');
}

async function copyFrameOwner({ session, id }: IsolatedWorld, frameId: string): Promise<DocumentCopy> {
  const { backendNodeId } = await session.send('DOM.getFrameOwner', { frameId });
  const { object } = await session.send('DOM.resolveNode', { backendNodeId, executionContextId: id });
  const { result } = await session.send('Runtime.callFunctionOn', {
    objectId: object.objectId,
    functionDeclaration: 'function () { return JSON.stringify(shotOf(this)); }',
  });
  return JSON.parse(result.value);
}

async function pathOfFile({ session, id }: IsolatedWorld, index: number): Promise<string> {
  const { result } = await session.send('Runtime.evaluate', {
    expression: `chosenFiles[${index}]`,
    contextId: id,
  });
  return (await session.send('DOM.getFileInfo', { objectId: result.objectId ?? '' })).path;
}
