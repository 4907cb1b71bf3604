import { countAt, type Dialect, textAt, tokensFrom } from './dialect.ts';

export const openInference: Dialect = {
  name: 'OpenInference',
  inputs: [/^llm\.input_messages\./, /^input\.value$/],
  roleOf(span) {
    switch (textAt(span, 'openinference.span.kind')) {
      case 'AGENT': {
        // The OpenAI Agents SDK's whole run is an AGENT too, and has no name.
        const name = textAt(span, 'graph.node.id', 'agent.name', 'gen_ai.agent.name');
        return name ? { kind: 'agent', name, from: textAt(span, 'graph.node.parent_id') } : undefined;
      }
      case 'LLM': {
        const part = (name: string): number | undefined => countAt(span, `llm.token_count.${name}`);
        const tokens = tokensFrom(part('prompt'), part('completion'), part('total'));
        return { kind: 'model', tokens, id: textAt(span, 'gen_ai.response.id') };
      }
      case 'TOOL':
        return {
          kind: 'tool',
          name: textAt(span, 'tool.name') ?? span.name,
          id: textAt(span, 'tool.id', 'tool_call.id'),
        };
      default:
        return undefined;
    }
  },
};
