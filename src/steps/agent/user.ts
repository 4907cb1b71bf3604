import { Unavailable } from '../../core/errors.ts';
import { findRegex } from '../../core/match/regex.ts';
import { anyText, fields, integer, list, optional, type Static, text } from '../../core/schema/fields.ts';
import { redact } from '../../core/secrets/secrets.ts';
import type { TrialContext } from '../context.ts';

const END = '[END]';

const ScriptedReply = fields(
  {
    when: text("A regular expression for the agent's answer, in any letter case.", { holds: 'regex' }),
    say: anyText('What the user says then.'),
  },
  { description: 'What the user says to one kind of question.' },
);

export const userFields = {
  replies: optional(list(ScriptedReply, 'A scripted user. The first match that has not been used yet wins.')),
  persona: optional(text("Who the user is and what they want, played by the judge's model.")),
  until: optional(
    fields(
      {
        tool: optional(text('The agent has called this tool.', { holds: 'tool' })),
        regex: optional(text("The agent's answer matches this.", { holds: 'regex' })),
      },
      { description: 'When the conversation has reached its goal.', exactlyOneOf: ['tool', 'regex'] },
    ),
  ),
  maxTurns: optional(integer('The most messages that the user sends. Default: 10.', 1, 200)),
};

/** Gives the user's next message, or undefined where they have nothing more to say. */
export type User = (answer: string) => Promise<string | undefined>;

export function scriptedUser(replies: Static<typeof ScriptedReply>[]): User {
  const used = new Set<unknown>();
  return async (answer) => {
    const matches = replies.filter(({ when }) => findRegex(when, answer, true));
    const reply = matches.find((match) => !used.has(match)) ?? matches[0];
    used.add(reply);
    return reply?.say;
  };
}

export function personaUser(persona: string, trial: TrialContext): User {
  const start = trial.transcript.of('message').length;
  const system = [
    'You play a customer who is talking to an assistant. Write only your next message, and keep it short.',
    `Invent no facts. Once you have what you came for, or cannot get it, write only ${END}`,
    `Who you are: ${redact(persona)}`,
  ].join('\n');
  let isDone = false;
  return async () => {
    if (isDone) return undefined;
    // The model speaks as the user, so the roles are swapped.
    const said = trial.transcript
      .of('message')
      .slice(start)
      .map(({ role, content }) => ({
        role: role === 'user' ? ('assistant' as const) : ('user' as const),
        content: redact(content) || '(nothing)',
      }));
    const next = await trial
      .judge()
      .ask({ system, messages: [{ role: 'user', content: 'How can I help?' }, ...said] }, trial.signal);
    if (next.trim() === '')
      throw new Unavailable("the judge's model gave the persona no words", { retry: false });
    isDone = next.includes(END);
    return next.replace(END, '').trim() || undefined;
  };
}
