import { type Dialect, textAt } from './dialect.ts';

/** Traceloop's `agent` and `tool` decorators. Its model calls follow the GenAI conventions. */
export const traceloop: Dialect = {
  name: 'Traceloop',
  inputs: [/^traceloop\.entity\.input$/],
  roleOf(span) {
    const kind = textAt(span, 'traceloop.span.kind');
    const name = textAt(span, 'gen_ai.agent.name', 'traceloop.entity.name');
    if (kind === 'agent' && name) return { kind, name };
    if (kind !== 'tool') return undefined;
    return {
      kind,
      name: textAt(span, 'gen_ai.tool.name', 'traceloop.entity.name'),
      id: textAt(span, 'gen_ai.tool.call.id'),
    };
  },
};
