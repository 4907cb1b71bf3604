import { Unavailable } from '../../core/errors.ts';
import type { ChildOptions } from '../../core/process/child.ts';
import type { ModelCall, ModelDoor } from '../model/proxy/server.ts';
import { Backoff } from './backoff.ts';
import { clientEnvironment, mcpEnvironment } from './environment.ts';
import { missingKey } from './missing-key.ts';
import { AgentProcess } from './process.ts';
import type { Agent, AgentSession, Reply, TrialLink, Turn, TurnListener } from './protocol.ts';

const MAX_FAILED_STARTS = 3;

export interface CommandOptions extends ChildOptions {
  reuse: boolean;
  intercept: boolean;
  startTimeoutMs: number;
  /** Gives a process its own addresses at the model proxy. */
  models?(serve: (call: ModelCall) => void): Promise<ModelDoor>;
}

/** One process for each trial. With `reuse`, a pool of processes that each serve one trial at a time. */
export class CommandAgent implements Agent {
  private readonly options: CommandOptions;
  private readonly idle: AgentProcess[] = [];
  /** Turned off once a process has mixed two trials, so that the retry gets a new process. */
  private reuse: boolean;
  /** For each process, what points its addresses at its next trial. */
  private readonly leads = new WeakMap<AgentProcess, (link: TrialLink) => void>();
  private readonly backoff = new Backoff();
  private failedStarts: Unavailable[] = [];

  constructor(options: CommandOptions) {
    this.options = options;
    this.reuse = options.reuse;
  }

  async connect(link: TrialLink, signal: AbortSignal): Promise<AgentSession> {
    const { reuse } = this;
    const agent = (await this.takeIdle()) ?? (await this.start(link, reuse, signal));
    this.leads.get(agent)?.(link);
    const { source } = agent.telemetry;
    if (link.spans.inbox) await source?.serve(link.spans.inbox);
    let hasAnswered = false;
    const send: AgentSession['send'] = async (...args) => {
      try {
        const reply = await (this.options.intercept ? sendIntercepted(agent, ...args) : agent.send(...args));
        hasAnswered = true;
        return reply;
      } catch (error) {
        throw (!hasAnswered && missingKey(error, agent.env)) || error;
      }
    };
    return {
      send: this.backoff.paced(send, link),
      log: () => agent.child.log(),
      release: async () => {
        await source?.release(signal);
        if (agent.mixesTrials || source?.mixesTrials) this.reuse = false;
        if (this.reuse && agent.reusable) this.idle.push(agent);
        else await agent.stop();
      },
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((agent) => agent.stop()));
  }

  private async takeIdle(): Promise<AgentProcess | undefined> {
    for (let agent = this.idle.pop(); agent; agent = this.idle.pop()) {
      agent.child.clearLog();
      if (this.reuse && agent.reusable) return agent;
      await agent.stop();
    }
    return undefined;
  }

  private async start(link: TrialLink, reuse: boolean, signal: AbortSignal): Promise<AgentProcess> {
    const last = this.failedStarts[MAX_FAILED_STARTS - 1];
    if (last) throw new Unavailable(last.message, { retry: false, evidence: last.evidence });
    const telemetry = link.spans.forProcess(reuse, this.options.env);
    const door = reuse ? link.door.forProcess() : undefined;
    let { traffic } = link;
    const models = await this.options.models?.((call) => traffic?.serve(call));
    const env = {
      PYTHONUNBUFFERED: '1',
      PYTHONIOENCODING: 'utf-8',
      ...telemetry.env,
      ...this.options.env,
      ...clientEnvironment({ ...process.env, ...this.options.env }, this.options.intercept),
      ...models?.env,
      ...mcpEnvironment((door ?? link.door).mcpUrl),
      ...(!reuse && { PASSK_TOOL_URL: link.door.toolUrl }),
    };
    const agent = new AgentProcess({ ...this.options, env }, telemetry);
    void agent.child.ended.then(models?.close);
    this.leads.set(agent, (next) => {
      door?.leadTo(next.door);
      traffic = next.traffic;
    });
    try {
      await agent.ready(this.options.startTimeoutMs, signal);
    } catch (thrown) {
      const error = missingKey(thrown, agent.env) ?? thrown;
      if (error instanceof Unavailable) this.failedStarts.push(error);
      throw error;
    }
    this.failedStarts = [];
    return agent;
  }
}

/** Only the current client can say what it has intercepted, or that it could not. */
async function sendIntercepted(
  agent: AgentProcess,
  turn: Turn,
  signal: AbortSignal,
  listener: TurnListener,
): Promise<Reply> {
  let hasReported = false;
  const reply = await agent.send(turn, signal, {
    ...listener,
    tools(wiring) {
      hasReported = true;
      listener.tools(wiring);
    },
  });
  if (hasReported) return reply;
  const fix = 'answer with `serve` from the client that passk supplies: `passk/client`, or `passk` in Python';
  throw new Unavailable(`\`intercept\` is set, and the agent did not say which tools it has; ${fix}`, {
    retry: false,
  });
}
