import { childOf, parseJson } from '../../../core/json.ts';
import { type Dialect, textAt } from './dialect.ts';

/** LangGraph through OpenInference. Spans inherit `metadata`, so only the one that bears the name counts. */
export const langGraph: Dialect = {
  name: 'LangGraph',
  inputs: [],
  roleOf(span) {
    // The instrumentation takes any chain with "agent" in its name for an AGENT.
    if (!['CHAIN', 'AGENT'].includes(textAt(span, 'openinference.span.kind') ?? '')) return undefined;
    const metadata = parseJson(textAt(span, 'metadata') ?? '{}');
    if (childOf(metadata, 'lc_agent_name') === span.name)
      return { kind: 'agent', name: span.name, isWrapped: true };
    return childOf(metadata, 'langgraph_node') === span.name ? { kind: 'node' } : undefined;
  },
};
