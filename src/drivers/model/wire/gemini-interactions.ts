// Google's Interactions API.
import { childOf, type Json, type JsonObject, valueAt } from '../../../core/json.ts';
import { gemini } from './gemini.ts';
import {
  argumentsText,
  contentText,
  listAt,
  type MadeReply,
  offeredTool,
  textAt,
  usageAt,
  type Wire,
  type WireReply,
} from './wire.ts';

const INPUT = ['total_input_tokens', 'total_tool_use_tokens'];
const OUTPUT = ['total_output_tokens', 'total_thought_tokens'];

const isOfType =
  (type: string) =>
  (item: Json | undefined): boolean =>
    textAt(item, 'type') === type;
const outputText = (step: Json | undefined): string =>
  isOfType('model_output')(step) ? contentText(childOf(step, 'content')) : '';

function readCall(step: Json | undefined, position: Json | undefined, reply: WireReply): void {
  if (!isOfType('function_call')(step)) return;
  const id = textAt(step, 'id');
  // A stream's last event may list its steps again.
  if ([...reply.calls.values()].some((call) => id && call.id === id)) return;
  // In a stream the arguments may be empty here, and follow in pieces.
  const args = argumentsText(childOf(step, 'arguments')).replace(/^\{\}$/, '');
  reply.calls.set(position, { id, name: textAt(step, 'name'), args });
}

function interactionOf({ model, isCut }: MadeReply): JsonObject {
  const usage = { total_input_tokens: 0, total_output_tokens: 0, total_tokens: 0 };
  return { id: 'passk', model, status: isCut ? 'incomplete' : 'completed', usage };
}

export const geminiInteractions: Wire = {
  path: /\/interactions$/,
  nameKey: 'event_type',
  endMark: '[DONE]',
  request({ model, agent, system_instruction, input, tools, previous_interaction_id, ...settings }) {
    const choice = valueAt(settings, ['generation_config', 'tool_choice']);
    const allowed = childOf(choice, 'allowed_tools');
    const isNamed = listAt(allowed, 'tools').length === 1;
    return {
      model: textAt(model ?? agent),
      system: textAt(system_instruction),
      tools: listAt(tools).map((tool) =>
        offeredTool(tool, childOf(tool, 'parameters'), !isOfType('function')(tool)),
      ),
      forces: (childOf(allowed, 'mode') ?? choice) === 'any' ? (isNamed ? 'named' : 'any') : undefined,
      results: listAt(input)
        .filter(isOfType('function_result'))
        .map((step) => {
          const result = childOf(step, 'result') ?? null;
          return {
            id: textAt(step, 'call_id'),
            content: Array.isArray(result) ? contentText(result) : result,
          };
        }),
      settings,
      isStream: settings.stream === true,
    };
  },
  read(event, reply) {
    const interaction = childOf(event, 'interaction') ?? event;
    const [step, delta, position] = ['step', 'delta', 'index'].map((key) => childOf(event, key));
    reply.error ??= childOf(event, 'error') ?? listAt(interaction, 'errors')[0];
    reply.hasBegun ||= !/^(interaction\.(created|status_update)|error)$/.test(textAt(event, 'event_type'));
    reply.usage = usageAt(childOf(interaction, 'usage'), INPUT, OUTPUT) ?? reply.usage;
    readCall(step, position, reply);
    reply.text += outputText(step) + (isOfType('text')(delta) ? textAt(delta, 'text') : '');
    const call = reply.calls.get(position);
    if (call) call.args += textAt(delta, 'arguments');
    const steps = listAt(interaction, 'steps');
    for (const [i, listed] of steps.entries()) readCall(listed, `listed ${i}`, reply);
    reply.text ||= steps.map(outputText).join('');
  },
  whole: (made) => ({
    ...interactionOf(made),
    steps: [{ type: 'model_output', content: [{ type: 'text', text: made.text }] }],
  }),
  events: (made): Json[] => [
    { event_type: 'interaction.created', interaction: { ...interactionOf(made), status: 'in_progress' } },
    { event_type: 'step.start', index: 0, step: { type: 'model_output' } },
    { event_type: 'step.delta', index: 0, delta: { type: 'text', text: made.text } },
    { event_type: 'step.stop', index: 0 },
    { event_type: 'interaction.completed', interaction: interactionOf(made) },
  ],
  error: gemini.error,
};
