// An agent behind a chat page. It shares the trial's page with the browser steps.
import { AgentFailure, StepFailure, Unavailable } from '../../core/errors.ts';
import { jsonText } from '../../core/json.ts';
import type { PageConfig } from '../../drivers/agent/config.ts';
import type { AgentSession, TurnListener } from '../../drivers/agent/protocol.ts';
import { Activity } from '../../drivers/browser/chat/activity.ts';
import { Chat } from '../../drivers/browser/chat/chat.ts';
import { isKey, shortcutOf } from '../../drivers/browser/page/keys.ts';
import { targetOf } from '../../drivers/browser/selectors/selector.ts';
import type { Limits, PageView } from '../../drivers/browser/view.ts';
import { TRIAL_HEADER } from '../../drivers/gateway/backends.ts';
import type { ToolCall } from '../../transcript/events.ts';
import type { TrialContext } from '../context.ts';
import { pageUrl } from '../web/launch.ts';

type Storage = Awaited<ReturnType<ReturnType<PageView['page']['context']>['storageState']>>;

export async function connectPage(
  config: PageConfig,
  trial: TrialContext,
  toolUrl: string,
  place: { file: string; line: number },
): Promise<AgentSession> {
  const { browser, scope, tools, transcript } = trial;
  const url = pageUrl(config.url, trial);
  const { context } = await browser.start();
  await browser.addHeaders(new URL(url).origin, { [TRIAL_HEADER]: toolUrl });
  const { input, send = 'Enter', reply, busy } = config;
  const chat = new Chat(
    {
      input: targetOf(input, scope),
      send: isKey(send) ? { key: shortcutOf(send) } : targetOf(send, scope),
      reply: targetOf(reply, scope),
      busy: busy === undefined ? undefined : targetOf(busy, scope),
    },
    await Activity.watch(context),
  );
  const limits = (): Limits => ({ timeoutMs: trial.settings.stepTimeoutMs, signal: trial.signal });
  const use = <Value>(work: (view: PageView) => Promise<Value>): Promise<Value> =>
    browser.use('the chat', limits(), work);
  const note = (title: string): Promise<void> => browser.note({ title, file: place.file, line: place.line });
  let session: { id: string; storage: Storage } | undefined;
  let lastStep: number | undefined;
  let noted = 0;

  /** A new session starts with the storage that the first one found, so a sign-in lasts and the chat does not. */
  async function open(sessionId: string): Promise<void> {
    const isNew = session?.id !== sessionId;
    const isReset = isNew && session !== undefined;
    const current = context.pages().at(-1)?.url() ?? '';
    const mayBeThere =
      !isReset && (session ? current.startsWith('http') : current.split(/[?#]/)[0] === url.split(/[?#]/)[0]);
    const since = mayBeThere && !isNew ? Date.now() : 0;
    if (isReset && session)
      await browser.startOver(limits()).then(() => context.setStorageState(session?.storage as Storage));
    session = { id: sessionId, storage: session?.storage ?? (await context.storageState()) };
    const isThere = mayBeThere && (isNew || (await use((view) => chat.isShown(view))));
    if (!isThere) await browser.open(url, limits());
    if (isNew || !isThere || hasActedSince(lastStep))
      await use((view) => chat.settle(view, isThere ? since : 0));
  }

  /** Another step may have changed the page, or sent a message itself. */
  function hasActedSince(step: number | undefined): boolean {
    const since = transcript.events.slice(
      (step ?? -1) + 1,
      trial.conversation.isWaiting ? transcript.step : undefined,
    );
    return since.some((event) => event.type === 'step' && event.role === 'action');
  }

  async function refuseContinuation(): Promise<void> {
    const text =
      lastStep !== undefined &&
      !hasActedSince(lastStep) &&
      !trial.signal.aborted &&
      (await use((view) => chat.continuation(view)).catch(() => undefined));
    if (!text) return;
    // So that guardrails see the rest.
    transcript.add('streamed', {
      content: text,
      session: transcript.of('message').findLast(({ role }) => role === 'assistant')?.session ?? 0,
    });
    throw new Unavailable(
      "the reply went on after it had seemed complete; give the page's `busy` a selector that is shown until the end",
      { retry: false },
    );
  }

  async function isAtWork(): Promise<boolean> {
    for (; tools.calls[noted]?.reply; noted++) await note(callTitle(tools.calls[noted] as ToolCall));
    return (
      noted < tools.calls.length ||
      transcript.of('model').some(({ status, step }) => status === undefined && step === transcript.step)
    );
  }

  async function turn(
    message: string,
    sessionId: string,
    listener: TurnListener,
  ): ReturnType<AgentSession['send']> {
    await refuseContinuation();
    await open(sessionId);
    await note(`User: ${message}`);
    const replaced = (text: string): void => (text ? listener.text(`${text}\n`) : undefined);
    const answer = await use((view) => chat.send(view, message, { replaced, poll: isAtWork }));
    await note(`Agent: ${answer.text}`);
    lastStep = transcript.step;
    return answer;
  }

  return {
    // With no answer there is nothing to recover with, so a fault excuses none of this.
    send: ({ message, sessionId }, signal, listener) =>
      turn(message, sessionId, listener).catch((error) => {
        signal.throwIfAborted();
        throw error instanceof StepFailure ? new AgentFailure(error.message, error.detail) : error;
      }),
    log: () => '',
    release: refuseContinuation,
  };
}

function callTitle({ tool, args, reply, fault }: ToolCall): string {
  const result =
    reply?.kind === 'error' ? reply.message : jsonText(reply?.kind === 'raw' ? reply.text : reply?.value);
  return `Tool: ${tool} ${jsonText(args)} → ${fault ? `${fault}: ` : ''}${result}`;
}
