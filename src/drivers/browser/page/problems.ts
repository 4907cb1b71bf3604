// What may have left a page half drawn. Everything is absent from the other half.
import { isIP } from 'node:net';
import type { ConsoleMessage, Page, Request, Response } from 'playwright';
import { keepingSecrets } from '../../../core/secrets/secrets.ts';
import { code } from '../../../core/wording.ts';

/** The least status that is a failure. Data may be refused as a matter of course, as to someone who is signed out. */
const FAILS_FROM: Record<string, number> = { script: 400, document: 500, xhr: 500, fetch: 500 };
const STACK_URL = /^ +at .*?(https?:\/\/[^/\s]+)/gm;
/** Frameworks log the errors that they catch, and the browser logs a script that it will not run. */
const LOGGED_CRASH =
  /\b(Type|Reference|Range)Error: |^Failed to (load module script|find a valid digest)|^Refused to execute script/;
/** An app may also log a refusal that it expects in this way. */
const LOGGED_ERROR = /\b(Syntax)?Error: /;

export class PageProblems {
  /** By source: a request, or the page's script. */
  private readonly found = new Map<string, string>();
  /** The requests of the present document that have had no response. */
  private readonly unanswered = new Set<Request>();
  private wasRefused = false;
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
    page.on('request', (request) => this.isWatched(request) && this.unanswered.add(request));
    const onResponse = keepingSecrets((response: Response) => this.noteResponse(response));
    const onFailure = keepingSecrets((request: Request) => this.noteFailure(request));
    const onError = keepingSecrets((error: Error) => this.noteError(error));
    const onConsole = keepingSecrets((message: ConsoleMessage) => this.noteLogged(message));
    page.on('response', onResponse).on('requestfailed', onFailure);
    page.on('pageerror', onError).on('console', onConsole);
  }

  get first(): string | undefined {
    const frame = [...this.unanswered].find((request) => request.isNavigationRequest());
    return (
      this.found.values().next().value ??
      (frame && `the frame ${code(new URL(frame.url()).pathname)} has not loaded`)
    );
  }

  /** For when the case has shown that it expects the page as it is. */
  forget(): void {
    this.found.clear();
    for (const request of this.unanswered) if (request.isNavigationRequest()) this.unanswered.delete(request);
  }

  private noteResponse(response: Response): void {
    const [request, status] = [response.request(), response.status()];
    if (this.loadsPage(request)) {
      this.found.clear();
      this.unanswered.clear();
      this.wasRefused = false;
    }
    if (!this.unanswered.delete(request)) return;
    this.wasRefused ||= status >= 400;
    if (hasNoRoute(response) || status >= (FAILS_FROM[request.resourceType()] ?? 500))
      this.noteRequest(request, `status ${status}`);
    else this.found.delete(nameOf(request));
  }

  /** A page drops a GET that it no longer needs. Any other request that it gives up on was not confirmed. */
  private noteFailure(request: Request): void {
    const isAborted = request.failure()?.errorText.includes('ERR_ABORTED');
    const isDropped = isAborted && request.method() === 'GET';
    const brokeOff = !isAborted && request.existingResponse();
    if (this.unanswered.delete(request) ? !isDropped : brokeOff && this.isWatched(request))
      this.noteRequest(request, 'no answer');
  }

  private noteRequest(request: Request, answer: string): void {
    const name = nameOf(request);
    this.found.set(name, `the page's request ${code(name)} got ${answer}`);
  }

  private noteError({ name, message, stack = '' }: Error): void {
    if (name !== 'AbortError') this.noteScript(`threw ${code(message, 200)}`, stack);
  }

  private noteLogged(message: ConsoleMessage): void {
    const [line = ''] = message.type() === 'error' ? message.text().split('\n', 1) : [];
    const isCrash = LOGGED_CRASH.test(line) || (LOGGED_ERROR.test(line) && !this.wasRefused);
    // A request that failed is judged by its own rules.
    if (isCrash && !line.includes('Failed to fetch'))
      this.noteScript(`failed with ${code(line, 200)}`, `${message.text()}\n at ${message.location().url}`);
  }

  /** An error that never passed through the site's own code is that of an advert or a tracker. */
  private noteScript(what: string, stack: string): void {
    const sources = [...stack.matchAll(STACK_URL)].map(([, url = '']) => url);
    const isOwn = sources.length === 0 || sources.some((url) => this.isOwn(url));
    if (isOwn && !this.found.has('script')) this.found.set('script', `the page's script ${what}`);
  }

  private isWatched(request: Request): boolean {
    return request.resourceType() in FAILS_FROM && !this.loadsPage(request) && this.isOwn(request.url());
  }

  private loadsPage(request: Request): boolean {
    return request.isNavigationRequest() && request.frame() === this.page.mainFrame();
  }

  private isOwn(url: string): boolean {
    return siteOf(url) === siteOf(this.page.url());
  }
}

/** A record that is not found is told in JSON, and a link that was only prefetched has not been followed. */
function hasNoRoute(response: Response): boolean {
  if (![404, 405].includes(response.status())) return false;
  const request = response.request();
  const isPage = response.headers()['content-type']?.includes('html') === true;
  return request.method() === 'POST' || (isPage && !JSON.stringify(request.headers()).includes('prefetch'));
}

function nameOf(request: Request): string {
  return `${request.method()} ${new URL(request.url()).pathname}`;
}

/** An app's API is often on another port, or another subdomain. */
function siteOf(url: string): string | undefined {
  const host = URL.canParse(url) ? new URL(url).hostname : undefined;
  return host && !isIP(host) ? host.split('.').slice(-2).join('.') : host;
}
