import { randomUUID } from 'node:crypto';
import { AgentFailure } from '../../core/errors.ts';
import { MEBIBYTE } from '../../core/http/body.ts';
import type { Message, Streamed, Usage } from '../../results/record.ts';
import { addUsage } from '../../results/tally.ts';
import type { AgentSession, Reply, Turn } from './protocol.ts';

/** All of it is kept in the trial's record, which `passk report` must be able to read back. */
const MAX_SAID_MIB = 32;

/** What every turn of one trial has in common. */
export type TurnFrame = Pick<Turn, 'case' | 'trial' | 'context' | 'toolUrl' | 'mcpUrl' | 'traceparent'>;

/** A turn's pieces of text, and its answer once it has one. */
type Stream = Streamed & { answer?: string };

/** Everything said in one trial. */
export class Conversation {
  readonly messages: Message[] = [];
  private readonly streams: Stream[] = [];
  usage: Usage | null = null;
  private agent: { session: AgentSession; frame: TurnFrame } | undefined;
  private session = 0;
  private saidBytes = 0;
  private sessionId = randomUUID();
  private readonly clock: () => number;

  constructor(clock: () => number) {
    this.clock = clock;
  }

  attach(session: AgentSession, frame: TurnFrame): void {
    this.agent = { session, frame };
  }

  async send(message: string, signal: AbortSignal): Promise<Reply> {
    if (!this.agent) throw new Error('this trial has no agent');
    const { session, sessionId } = this;
    this.messages.push({ role: 'user', content: message, atMs: this.clock(), session });
    const messages = this.messages
      .filter((said) => said.session === session)
      .map(({ role, content }) => ({ role, content }));
    const turn: Turn = { v: 1, type: 'turn', ...this.agent.frame, sessionId, message, messages };
    const stream: Stream = { content: '', atMs: this.clock(), session };
    this.streams.push(stream);
    const reply = await this.agent.session.send(turn, signal, (piece) => {
      this.count(piece);
      stream.content += piece;
      stream.atMs = this.clock();
    });
    const { text, ttftMs, latencyMs } = reply;
    if (text !== stream.content) this.count(text);
    stream.answer = text;
    this.messages.push({ role: 'assistant', content: text, atMs: this.clock(), session, ttftMs, latencyMs });
    this.usage = addUsage(this.usage, reply.usage);
    return reply;
  }

  private count(text: string): void {
    this.saidBytes += Buffer.byteLength(JSON.stringify(text)) - '""'.length;
    if (this.saidBytes > MAX_SAID_MIB * MEBIBYTE)
      throw new AgentFailure(`the agent's answers are over the limit of ${MAX_SAID_MIB} MiB for a trial`);
  }

  reset(): void {
    this.session++;
    this.sessionId = randomUUID();
  }

  /** What the user saw that is in no answer: `done` gave other text, or the turn broke off. */
  streamed(): Streamed[] {
    return this.streams
      .filter(({ content, answer = '' }) => !['', answer.trim()].includes(content.trim()))
      .map(({ content, atMs, session }) => ({ content, atMs, session }));
  }

  /** What the agent has said, across sessions. */
  answers(): string[] {
    return this.messages.filter(({ role }) => role === 'assistant').map(({ content }) => content);
  }
}
