import { AgentFailure } from '../../core/errors.ts';
import { hashOf } from '../../core/hash.ts';
import { MEBIBYTE } from '../../core/http/body.ts';
import { addUsage, type ToolWiring, type Usage } from '../../transcript/events.ts';
import type { Transcript } from '../../transcript/transcript.ts';
import { chatMessages } from './chat.ts';
import type { AgentSession, Reply, Turn } from './protocol.ts';

/** All of it is kept in the trial's record, which `passk report` must be able to read back. */
const MAX_SAID_MIB = 32;

/** What every turn of one trial has in common. */
type TurnFrame = Pick<
  Turn,
  'case' | 'trial' | 'context' | 'toolUrl' | 'mcpUrl' | 'mcpCommand' | 'traceparent'
>;

/** Holds one trial's turns with its agent, and records what is said. */
export class Conversation {
  usage: Usage | null = null;
  /** As the agent's client last reported it. */
  wiring: ToolWiring | undefined;
  isWaiting = false;
  private readonly transcript: Transcript;
  private agent: { session: AgentSession; frame: TurnFrame } | undefined;
  private session = 0;
  private readonly seed: string;
  private saidBytes = 0;
  private streamed = '';

  /** A replay has its recording's seed, and so the same session ids. */
  constructor(transcript: Transcript, seed: string) {
    this.seed = seed;
    this.transcript = transcript;
  }

  attach(session: AgentSession, frame: TurnFrame): void {
    this.agent = { session, frame };
  }

  async send(message: string, signal: AbortSignal): Promise<Reply> {
    if (!this.agent) throw new Error('this trial has no agent');
    this.endTurn();
    const { session, transcript } = this;
    const sessionId = hashOf([this.seed, session], 30).replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-');
    transcript.add('message', { role: 'user', content: message, session });
    const messages = transcript
      .of('message')
      .filter((said) => said.session === session)
      .map(({ role, content }) => ({ role, content }));
    const turn: Turn = {
      v: 1,
      type: 'turn',
      ...this.agent.frame,
      sessionId,
      message,
      messages,
      transcript: chatMessages(transcript.events, session),
    };
    this.isWaiting = true;
    const reply = await this.agent.session.send(turn, signal, {
      text: (piece) => {
        this.count(piece);
        this.streamed += piece;
      },
      tools: (wiring) => {
        this.wiring = wiring;
      },
    });
    const { text, ttftMs, latencyMs } = reply;
    if (text !== this.streamed) this.count(text);
    this.endTurn(text);
    transcript.add('message', { role: 'assistant', content: text, session, ttftMs, latencyMs });
    this.usage = addUsage(this.usage, reply.usage);
    return reply;
  }

  /** Records what the user saw that is in no answer: `done` gave other text, or the turn broke off. */
  endTurn(answer = ''): void {
    const { streamed: content, session } = this;
    if (!['', answer.trim()].includes(content.trim())) this.transcript.add('streamed', { content, session });
    this.streamed = '';
    this.isWaiting = false;
  }

  reset(): void {
    this.session++;
  }

  private count(text: string): void {
    this.saidBytes += Buffer.byteLength(JSON.stringify(text)) - '""'.length;
    if (this.saidBytes > MAX_SAID_MIB * MEBIBYTE)
      throw new AgentFailure(`the agent's answers are over the limit of ${MAX_SAID_MIB} MiB for a trial`);
  }
}
