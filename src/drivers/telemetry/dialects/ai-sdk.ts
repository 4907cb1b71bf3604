import { countAt, type Dialect, textAt, tokensFrom } from './dialect.ts';
import { tokensOf } from './gen-ai.ts';

/** The Vercel AI SDK's own `ai.*` spans. */
export const aiSdk: Dialect = {
  name: 'AI SDK',
  inputs: [/^ai\.prompt$/, /^ai\.prompt\.messages$/],
  roleOf(span) {
    const operation = textAt(span, 'ai.operationId');
    if (!operation) return undefined;
    if (operation === 'ai.toolCall')
      return { kind: 'tool', name: textAt(span, 'ai.toolCall.name'), id: textAt(span, 'ai.toolCall.id') };
    const tokens =
      tokensFrom(
        countAt(span, 'ai.usage.inputTokens', 'ai.usage.promptTokens'),
        countAt(span, 'ai.usage.outputTokens', 'ai.usage.completionTokens'),
      ) ?? tokensOf(span);
    if (/\.do(Generate|Stream)$/.test(operation))
      return { kind: 'model', tokens, id: textAt(span, 'ai.response.id') };
    return /^ai\.(generate|stream)(Text|Object)$/.test(operation)
      ? { kind: 'agent', name: textAt(span, 'ai.telemetry.functionId'), tokens }
      : undefined;
  },
};
