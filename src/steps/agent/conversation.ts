import { findRegex } from '../../core/match/regex.ts';
import { anyText, fields, milliseconds, optional } from '../../core/schema/fields.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { code, count, show } from '../../core/wording.ts';
import { defineStep } from '../define.ts';
import { personaUser, scriptedUser, userFields } from './user.ts';

const MAX_TURNS = 10;
const BUDGETS = [
  ['maxTtftMs', 'the first text', 'ttftMs'],
  ['maxLatencyMs', 'the answer', 'latencyMs'],
] as const;

export const sendUserMessage = defineStep({
  name: 'SEND_USER_MESSAGE',
  summary:
    'Sends a message to the agent and waits for its answer. With `replies` or `persona`, the user goes on talking.',
  phase: 'act',
  converses: true,
  fields: fields(
    {
      message: anyText('What the user says.'),
      maxTtftMs: optional(milliseconds('The longest wait for the first text of an answer.')),
      maxLatencyMs: optional(milliseconds('The longest wait for a whole answer.')),
      ...userFields,
    },
    { atMostOneOf: ['replies', 'persona'] },
  ),
  needs: ({ persona }) => (persona === undefined ? ['agent'] : ['agent', 'judge']),
  asserts: ({ maxTtftMs, maxLatencyMs, until }) => (maxTtftMs ?? maxLatencyMs ?? until) !== undefined,
  validate({ until }, load) {
    const { regex = '' } = until ?? {};
    if (!regex || hasPlaceholder(regex) || !['', '?'].every((text) => findRegex(regex, text, true))) return;
    const fix = 'name what the agent must say';
    load.problem('this matches every answer, even an empty one', ['until', 'regex'], fix);
  },
  async act(step, trial, site) {
    const { replies = [], persona, until, maxTurns = MAX_TURNS } = step;
    const user = persona === undefined ? scriptedUser(replies) : personaUser(persona, trial);
    const earlierCalls = trial.tools.calls.length;
    const isReached = (answer: string): boolean =>
      until?.regex
        ? !!findRegex(until.regex, answer, true)
        : trial.tools.calls.slice(earlierCalls).some(({ tool }) => tool === until?.tool);
    const goal = until?.regex
      ? `no answer matched ${code(until.regex)}`
      : `${code(until?.tool ?? '')} was not called`;
    for (let turn = 1, message = step.message; ; turn++) {
      const reply = await trial.conversation.send(message, trial.signal);
      if (isReached(reply.text)) return;
      if (turn === maxTurns)
        return until && site.fail(`${goal} within ${count(maxTurns, 'turn')} (maxTurns)`, { at: ['until'] });
      const next = await user(reply.text);
      if (next === undefined) {
        const why = `${goal}, and the user had no reply to ${show(reply.text)}`;
        return until && site.fail(why, { at: ['until'], like: goal });
      }
      message = next;
    }
  },
  actsOn: ({ maxTtftMs, maxLatencyMs, ...rest }) => rest,
  *check(step, trial) {
    for (const [key, what, measure] of BUDGETS) {
      const budget = step[key];
      if (budget === undefined) continue;
      for (const { [measure]: tookMs = 0 } of trial.ownEvents('message'))
        if (tookMs > budget)
          yield { message: `${what} took ${tookMs} ms, over ${key} (${budget})`, at: [key], like: key };
    }
  },
});

export const resetSession = defineStep({
  name: 'RESET_SESSION',
  summary: 'Starts a new conversation. The World, the mocks and the calls so far stay.',
  phase: 'act',
  converses: true,
  fields: fields({}),
  act: (_, trial) => trial.conversation.reset(),
});
