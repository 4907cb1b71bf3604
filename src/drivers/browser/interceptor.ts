import type { Browser, CDPSession } from 'playwright';
import { withDeadline } from '../../core/deadline.ts';

const ASK_MS = 2000;

interface Header {
  name: string;
  value: string;
}

interface Paused {
  requestId: string;
  frameId: string;
  request: { url: string; headers: Record<string, string> };
  responseStatusCode?: number;
  responseErrorReason?: string;
  responseHeaders?: Header[];
}

/** What one trial changes in the traffic of its browser context. */
export interface TrafficRules {
  /** Added to each request, by its origin. */
  headers: Map<string, Record<string, string>>;
  /** A full browser would show a PDF, where the headless shell downloads it. */
  downloadsPdf: boolean;
  /** Those of the context's open pages. */
  sessions(): Promise<CDPSession[]>;
}

/**
 * Changes requests at the level of the browser, which sees a popup's first request, and each hop of a redirect
 * on its own. Playwright's headers go to every origin, and those of its routes follow a redirect anywhere.
 */
export class Interceptor {
  private readonly browser: Browser;
  private devtools: Promise<CDPSession> | undefined;
  /** By the id of their context, each with the frames that are known to be its own. */
  private readonly trials = new Map<string, { rules: TrafficRules; frames: Set<string> }>();
  /** Never shrinks, since Chromium would drop the requests that are paused. */
  private readonly origins = new Set<string>();
  private watchesDocuments = false;

  constructor(browser: Browser) {
    this.browser = browser;
  }

  /** Call it again when the rules change. Headers reach the pages that load afterwards. */
  async apply(rules: TrafficRules): Promise<void> {
    const [page] = await rules.sessions();
    const id = (await page?.send('Target.getTargetInfo'))?.targetInfo.browserContextId;
    if (id && !this.trials.has(id)) this.trials.set(id, { rules, frames: new Set() });
    for (const origin of rules.headers.keys()) this.origins.add(origin);
    this.watchesDocuments ||= rules.downloadsPdf;
    const documents = { resourceType: 'Document', requestStage: 'Response' } as const;
    const patterns = [...this.origins].map((origin) => ({ urlPattern: `${origin}/*` }));
    this.devtools ??= this.browser
      .newBrowserCDPSession()
      .then((session) =>
        session.on('Fetch.requestPaused', (paused) => void this.resume(session, paused).catch(() => {})),
      );
    const devtools = await this.devtools;
    await devtools.send('Fetch.enable', {
      patterns: this.watchesDocuments ? [...patterns, documents] : patterns,
    });
  }

  forget(rules: TrafficRules): void {
    for (const [id, trial] of this.trials) if (trial.rules === rules) this.trials.delete(id);
  }

  private async resume(devtools: CDPSession, paused: Paused): Promise<void> {
    const { requestId, frameId, request, responseStatusCode, responseHeaders = [] } = paused;
    const carryOn = (headers?: Header[]): Promise<unknown> =>
      devtools.send('Fetch.continueRequest', { requestId, headers });
    if (responseStatusCode === undefined && !paused.responseErrorReason) {
      const added = (await this.rulesOf(devtools, frameId))?.headers.get(new URL(request.url).origin);
      await carryOn(added && withHeaders(listOf(request.headers), added)).catch(() => carryOn());
      return;
    }
    const header = (name: string): string =>
      responseHeaders.find((each) => each.name.toLowerCase() === name)?.value ?? '';
    const isPdf = responseStatusCode === 200 && /^application\/pdf/i.test(header('content-type'));
    if (!(isPdf && (await this.rulesOf(devtools, frameId))?.downloadsPdf)) return void (await carryOn());
    const disposition = header('content-disposition').replace(/^\s*(inline|attachment)\s*;?/i, '');
    await devtools.send('Fetch.continueResponse', {
      requestId,
      responseCode: responseStatusCode,
      responseHeaders: withHeaders(responseHeaders, { 'content-disposition': `attachment; ${disposition}` }),
    });
  }

  /** A window, a worker and a frame of another site each name their context. Other frames are looked for. */
  private async rulesOf(devtools: CDPSession, frameId: string): Promise<TrafficRules | undefined> {
    const trials = [...this.trials.values()];
    const known = trials.find(({ frames }) => frames.has(frameId));
    if (known) return known.rules;
    const target = await devtools.send('Target.getTargetInfo', { targetId: frameId }).catch(() => undefined);
    const search = (): Promise<(typeof trials)[number]> =>
      Promise.any(trials.map((trial) => findFrame(trial.rules, frameId).then(() => trial)));
    const owner = target
      ? this.trials.get(target.targetInfo.browserContextId ?? '')
      : await withDeadline(search(), ASK_MS, () => new Error('no answer')).catch(() => undefined);
    owner?.frames.add(frameId);
    return owner?.rules;
  }
}

interface FrameTree {
  frame: { id: string };
  childFrames?: FrameTree[];
}

/** Rejects unless one of the trial's pages has the frame. */
async function findFrame(rules: TrafficRules, frameId: string): Promise<void> {
  const has = ({ frame, childFrames = [] }: FrameTree): boolean =>
    frame.id === frameId || childFrames.some(has);
  await Promise.any(
    (await rules.sessions()).map(async (session) => {
      if (!has((await session.send('Page.getFrameTree')).frameTree)) throw new Error('not here');
    }),
  );
}

function listOf(headers: Record<string, string>): Header[] {
  return Object.entries(headers).map(([name, value]) => ({ name, value }));
}

/** `added` has lower-case names. */
function withHeaders(headers: Header[], added: Record<string, string>): Header[] {
  return [...headers.filter(({ name }) => !Object.hasOwn(added, name.toLowerCase())), ...listOf(added)];
}
