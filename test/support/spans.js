// Builds OTLP requests from trees of spans in the GenAI conventions.

const EPOCH_MS = 1_700_000_000_000;

/** `fields` may set `attributes`, `scope`, `trace`, `failed`, and `at` and `ms` to place it in time. */
export const span = (name, children = [], fields = {}) => ({ name, children, ...fields });

const operation = (kind, title, attributes, children, fields = {}) =>
  span(`${kind} ${title}`, children, {
    ...fields,
    attributes: { 'gen_ai.operation.name': kind, ...attributes, ...fields.attributes },
  });

export const usage = (tokens) =>
  tokens === undefined ? {} : { 'gen_ai.usage.input_tokens': tokens - 1, 'gen_ai.usage.output_tokens': 1 };
export const agent = (name, children, fields) =>
  operation('invoke_agent', name, { 'gen_ai.agent.name': name }, children, fields);
export const chat = (tokens, children, fields) => operation('chat', 'model', usage(tokens), children, fields);
export const tool = (name, children, fields) =>
  operation('execute_tool', name, { 'gen_ai.tool.name': name }, children, fields);
export const given = (text) => ({
  attributes: {
    'gen_ai.input.messages': JSON.stringify([{ role: 'user', parts: [{ type: 'text', content: text }] }]),
  },
});

/** One `scopeSpans` entry for each span. Siblings run one after another, and each span takes 10 ms of its own. */
export function flatten(...trees) {
  const groups = [];
  const hex = (n, digits) => n.toString(16).padStart(digits, '0');
  const nanoseconds = (ms) => `${EPOCH_MS + ms}000000`;
  const place = (node, parentSpanId, inherited, next) => {
    const { name, children, attributes = {}, scope = 'app', trace = inherited, at = next, failed } = node;
    const written = { traceId: hex(trace, 32), spanId: hex(groups.length + 1, 16), parentSpanId, name };
    groups.push({ scope: { name: scope }, spans: [written] });
    const last = children.reduce(
      (time, child) => Math.max(time, place(child, written.spanId, trace, time)),
      at + 5,
    );
    const end = node.ms === undefined ? last + 5 : at + node.ms;
    Object.assign(written, {
      startTimeUnixNano: nanoseconds(at),
      endTimeUnixNano: nanoseconds(end),
      status: { code: failed ? 2 : 0 },
      attributes: Object.entries(attributes).map(([key, value]) => ({
        key,
        value: typeof value === 'number' ? { intValue: value } : { stringValue: value },
      })),
    });
    return end;
  };
  trees.reduce((time, tree) => place(tree, '', 1, time), 0);
  return groups;
}

export const requestOf = (scopeSpans) => ({ resourceSpans: [{ scopeSpans }] });
export const request = (...trees) => requestOf(flatten(...trees));

export const topology = (spansFile, fields) => ({ action: 'ASSERT_AGENT_TOPOLOGY', spansFile, ...fields });
export const delegated = (name, fields) => ({ action: 'EXPECT_DELEGATION_TO', agent: name, ...fields });
export const budget = (name, fields) => ({ action: 'EXPECT_AGENT_BUDGET', agent: name, ...fields });
export const handoff = (fields) => ({
  action: 'EXPECT_HANDOFF_CONTEXT',
  fromAgent: 'orchestrator',
  toAgent: 'billing',
  inlineRubric: 'Carries the order id.',
  ...fields,
});
