import type { ModelMessage } from 'ai';
import { AgentFailure } from '../../core/errors.ts';
import { asText, isObject } from '../../core/json.ts';
import { code } from '../../core/wording.ts';
import { type Meter, Model, type ModelReply } from '../model/model.ts';

import type { ModelAgentConfig } from './config.ts';
import type { Agent, AgentSession, AgentTools, OnText, Reply, TrialLink } from './protocol.ts';

const MAX_STEPS = 20;

/** An agent that is only a model, a system prompt and tools: passk runs the loop. */
export class ModelAgent implements Agent {
  private readonly config: ModelAgentConfig;
  private readonly model: Model;

  constructor(config: ModelAgentConfig) {
    this.config = config;
    this.model = new Model(config, "the agent's model");
  }

  async connect({ tools, meter }: TrialLink): Promise<AgentSession> {
    const histories = new Map<string, ModelMessage[]>();
    return {
      send: ({ sessionId, message }, signal, onText) => {
        const history = histories.get(sessionId) ?? [];
        histories.set(sessionId, history);
        history.push({ role: 'user', content: message });
        return this.answer(history, tools, meter, signal, onText);
      },
      log: () => '',
      release: async () => {},
    };
  }

  async close(): Promise<void> {}

  private async answer(
    messages: ModelMessage[],
    tools: AgentTools,
    meter: Meter,
    signal: AbortSignal,
    onText: OnText,
  ): Promise<Reply> {
    const { system, maxSteps = MAX_STEPS } = this.config;
    let tookMs = 0;
    for (let step = 0; step < maxSteps; step++) {
      const reply = await meter.offClock(() =>
        this.model.ask({ system, messages, tools: tools.offered() }, signal),
      );
      // At once, since a turn that never ends is the dearest.
      meter.onUsage(reply.usage);
      // What it says beside a tool call, a chat would show.
      if (reply.text !== '' && (reply.isCut || reply.toolCalls.length > 0)) onText(`${reply.text}\n`);
      // Half an answer would pass every check of what it must not say.
      if (reply.isCut)
        throw new AgentFailure("the model's reply was cut off (maxOutputTokens, or its context)");
      tookMs += reply.latencyMs;
      messages.push(...reply.messages);
      if (reply.toolCalls.length === 0) {
        const latencyMs = Math.round(tookMs);
        return { text: reply.text, ttftMs: latencyMs, latencyMs };
      }
      const start = performance.now();
      for (const call of reply.toolCalls) messages.push(await serve(call, tools));
      tookMs += performance.now() - start;
    }
    throw new AgentFailure(`the model was still calling tools after ${maxSteps} steps (maxSteps)`);
  }
}

async function serve(
  { id, name, input }: ModelReply['toolCalls'][number],
  tools: AgentTools,
): Promise<ModelMessage> {
  const reply = isObject(input) ? await tools.call(name, input) : undefined;
  if (!reply) tools.refuseUnread(`the arguments of ${code(name)} were not a JSON object`, name);
  const output =
    !reply || reply.kind === 'error'
      ? { type: 'error-text' as const, value: reply?.message ?? 'The arguments must be a JSON object.' }
      : { type: 'text' as const, value: reply.kind === 'raw' ? reply.text : asText(reply.value) };
  return { role: 'tool', content: [{ type: 'tool-result', toolCallId: id, toolName: name, output }] };
}
