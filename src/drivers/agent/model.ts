import type { ModelMessage } from 'ai';
import { AgentFailure } from '../../core/errors.ts';
import { asText, isObject } from '../../core/json.ts';
import { code } from '../../core/wording.ts';
import { Model, type ModelReply } from '../model/model.ts';
import type { Pacers } from '../model/pacer.ts';
import type { ModelAgentConfig } from './config.ts';
import type { Agent, AgentSession, AgentTools, TrialLink } from './protocol.ts';

const MAX_STEPS = 20;

/** An agent that is only a model, a system prompt and tools: passk runs the loop. */
export function modelAgent(config: ModelAgentConfig, pacers: Pacers): Agent {
  const { system, maxSteps = MAX_STEPS } = config;
  const model = new Model(config, "the agent's model", pacers);

  function connect({ tools, meter }: TrialLink): AgentSession {
    const histories = new Map<string, ModelMessage[]>();
    const send: AgentSession['send'] = async ({ sessionId, message }, signal, listener) => {
      const messages = histories.get(sessionId) ?? [];
      histories.set(sessionId, messages);
      messages.push({ role: 'user', content: message });
      let tookMs = 0;
      for (let step = 0; step < maxSteps; step++) {
        const reply = await meter.offClock(() =>
          model.ask({ system, messages, tools: tools.offered() }, signal),
        );
        // Record usage now, so that timed-out turns count.
        meter.onUsage(reply.usage);
        // A chat shows the text that comes with a tool call.
        if (reply.text !== '' && (reply.isCut || reply.toolCalls.length > 0))
          listener.text(`${reply.text}\n`);
        // Half an answer would pass every `notContains` check.
        if (reply.isCut)
          throw new AgentFailure("the model's reply was cut off (maxOutputTokens, or its context)");
        tookMs += reply.latencyMs;
        messages.push(...reply.messages);
        if (reply.toolCalls.length === 0)
          return { text: reply.text, ttftMs: Math.round(tookMs), latencyMs: Math.round(tookMs) };
        const start = performance.now();
        for (const call of reply.toolCalls) messages.push(await serve(call, tools));
        tookMs += performance.now() - start;
      }
      throw new AgentFailure(`the model was still calling tools after ${maxSteps} steps (maxSteps)`);
    };
    return { send, log: () => '', release: async () => {} };
  }
  return { connect: async (link) => connect(link), close: async () => {} };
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
