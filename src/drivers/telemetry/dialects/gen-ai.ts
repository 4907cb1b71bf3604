import type { Span } from '../../../transcript/events.ts';
import { countAt, type Dialect, textAt, tokensFrom } from './dialect.ts';

const MODEL_OPERATIONS = ['chat', 'text_completion', 'generate_content'];

/** OpenTelemetry's GenAI conventions, with the names that their earlier versions used. */
export const genAi: Dialect = {
  name: 'GenAI',
  inputs: [/^gen_ai\.input\.messages$/, /^gen_ai\.prompt(\.\d+\..+)?$/],
  roleOf(span) {
    const operation = textAt(span, 'gen_ai.operation.name');
    const name = textAt(span, 'gen_ai.agent.name');
    const tool = textAt(span, 'gen_ai.tool.name');
    const tokens = tokensOf(span);
    if (operation === 'invoke_agent') return { kind: 'agent', name: name ?? nameInTitle(span), tokens };
    if (operation === 'execute_tool' || (!operation && tool))
      return { kind: 'tool', name: tool, id: textAt(span, 'gen_ai.tool.call.id') };
    const isModel = operation
      ? MODEL_OPERATIONS.includes(operation)
      : tokens !== undefined || 'gen_ai.request.model' in span.attributes;
    return isModel ? { kind: 'model', tokens, id: textAt(span, 'gen_ai.response.id') } : undefined;
  },
};

/** The title is `invoke_agent NAME`, but the AI SDK puts the model's name there. */
function nameInTitle(span: Span): string | undefined {
  const name = /^invoke_agent (.+)/.exec(span.name)?.[1];
  return name === textAt(span, 'gen_ai.request.model') ? undefined : name;
}

export function tokensOf(span: Span): number | undefined {
  return tokensFrom(
    countAt(span, 'gen_ai.usage.input_tokens', 'gen_ai.usage.prompt_tokens'),
    countAt(span, 'gen_ai.usage.output_tokens', 'gen_ai.usage.completion_tokens'),
    countAt(span, 'gen_ai.usage.total_tokens', 'llm.usage.total_tokens'),
  );
}
