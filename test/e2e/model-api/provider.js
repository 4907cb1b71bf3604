// A scripted provider that speaks each format. To "use NAME" it calls that tool, and then answers "done".
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';

const ARGS = '{"id":"7"}';
const halves = (text) => [text.slice(0, 3), text.slice(3)];

const FORMATS = {
  '/chat/completions'({ tool, text }) {
    const usage = { prompt_tokens: 100, completion_tokens: 10 };
    const call = (fields) => ({ tool_calls: [{ index: 0, ...fields }] });
    const named = (args) => call({ id: 'c1', type: 'function', function: { name: tool, arguments: args } });
    const finish_reason = tool ? 'tool_calls' : 'stop';
    const deltas = tool
      ? [named(''), ...halves(ARGS).map((piece) => call({ function: { arguments: piece } }))]
      : halves(text).map((content) => ({ content }));
    return {
      whole: {
        choices: [
          {
            index: 0,
            message: { role: 'assistant', ...(tool ? named(ARGS) : { content: text }) },
            finish_reason,
          },
        ],
        usage,
      },
      events: [
        ...[{ role: 'assistant' }, ...deltas].map((delta) => ({ choices: [{ index: 0, delta }] })),
        { choices: [{ index: 0, delta: {}, finish_reason }], usage },
      ],
      overloaded: { error: { message: 'Slow down', code: 'rate_limit_exceeded' } },
    };
  },
  '/responses'({ tool, text }) {
    const item = tool
      ? { type: 'function_call', id: 'fc1', call_id: 'c1', name: tool, arguments: ARGS, status: 'completed' }
      : {
          type: 'message',
          id: 'm1',
          role: 'assistant',
          content: [{ type: 'output_text', text, annotations: [] }],
        };
    const place = { item_id: 'm1', output_index: 0, content_index: 0 };
    const response = {
      id: 'r1',
      object: 'response',
      status: 'completed',
      created_at: 1,
      model: 'm',
      output: [item],
      usage: { input_tokens: 100, output_tokens: 10 },
    };
    return {
      whole: response,
      events: [
        { type: 'response.created', response: { ...response, output: [], usage: null } },
        {
          type: 'response.output_item.added',
          output_index: 0,
          item: { ...item, ...(tool ? { arguments: '' } : { content: [] }) },
        },
        ...(tool
          ? []
          : [{ type: 'response.content_part.added', ...place, part: { ...item.content[0], text: '' } }]),
        ...(tool ? [] : halves(text)).map((delta) => ({
          type: 'response.output_text.delta',
          ...place,
          delta,
        })),
        { type: 'response.output_item.done', output_index: 0, item },
        { type: 'response.completed', response },
      ],
      overloaded: { type: 'error', code: 'rate_limit_exceeded', message: 'Slow down' },
    };
  },
  '/messages'({ tool, text }) {
    const block = tool
      ? { type: 'tool_use', id: 'c1', name: tool, input: JSON.parse(ARGS) }
      : { type: 'text', text };
    const stop_reason = tool ? 'tool_use' : 'end_turn';
    const message = { type: 'message', role: 'assistant', id: 'm1', model: 'm' };
    const deltas = halves(tool ? ARGS : text).map((piece) =>
      tool ? { type: 'input_json_delta', partial_json: piece } : { type: 'text_delta', text: piece },
    );
    return {
      whole: {
        ...message,
        content: [block],
        stop_reason,
        usage: { input_tokens: 60, cache_read_input_tokens: 40, output_tokens: 10 },
      },
      events: [
        {
          type: 'message_start',
          message: {
            ...message,
            content: [],
            usage: { input_tokens: 60, cache_read_input_tokens: 40, output_tokens: 1 },
          },
        },
        {
          type: 'content_block_start',
          index: 0,
          content_block: { ...block, ...(tool ? { input: {} } : { text: '' }) },
        },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index: 0, delta })),
        { type: 'content_block_stop', index: 0 },
        {
          type: 'message_delta',
          delta: { stop_reason },
          usage: { input_tokens: 60, cache_read_input_tokens: null, output_tokens: 10 },
        },
        { type: 'message_stop' },
      ],
      overloaded: { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } },
    };
  },
  enerateContent({ tool, text }) {
    const reply = (part, rest) => ({
      candidates: [{ content: { role: 'model', parts: [part] }, ...rest }],
      usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 10 },
    });
    const whole = reply(tool ? { functionCall: { name: tool, args: JSON.parse(ARGS) } } : { text }, {
      finishReason: 'STOP',
    });
    const error = { code: 503, status: 'UNAVAILABLE', message: 'Overloaded' };
    return { whole, events: [reply({ text: '' }), whole], overloaded: JSON.stringify({ error }, null, 2) };
  },
  '/interactions'({ tool, text }) {
    const step = tool
      ? { type: 'function_call', id: 'c1', name: tool, arguments: JSON.parse(ARGS) }
      : { type: 'model_output', content: [{ type: 'text', text }] };
    const usage = { total_input_tokens: 100, total_output_tokens: 4, total_thought_tokens: 6 };
    const interaction = { id: 'i1', status: tool ? 'requires_action' : 'completed', usage };
    const deltas = halves(tool ? ARGS : text).map((piece) =>
      tool ? { type: 'arguments_delta', arguments: piece } : { type: 'text', text: piece },
    );
    return {
      whole: { ...interaction, steps: [step] },
      events: [
        { event_type: 'interaction.created', interaction: { id: 'i1', status: 'in_progress' } },
        {
          event_type: 'step.start',
          index: 0,
          step: { ...step, ...(tool ? { arguments: {} } : { content: [] }) },
        },
        ...deltas.map((delta) => ({ event_type: 'step.delta', index: 0, delta })),
        { event_type: 'step.stop', index: 0 },
        { event_type: 'interaction.completed', interaction },
      ],
    };
  },
};

/** `trouble(request)` may give `{ status, headers }`, `{ inStream: true }`, `{ text }`, `{ json }` for a whole reply, `{ raw }` for any body, or `{ pause }`, a promise to wait for in mid-stream. */
export async function startProvider(trouble = () => {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await readText(request);
    const seen = { url: request.url, headers: request.headers, body };
    requests.push(seen);
    const { status, headers, inStream, pause, json, raw, text = 'done' } = trouble(seen, requests) ?? {};
    if (raw !== undefined) return response.writeHead(status ?? 200, headers).end(raw);
    const format = Object.keys(FORMATS).find((end) => request.url.split('?')[0].endsWith(end));
    if (status || !format) {
      response.writeHead(status ?? 200, { 'content-type': 'application/json', ...headers });
      return response.end(
        JSON.stringify(status ? { error: { message: `trouble ${status}` } } : { echoed: body }),
      );
    }
    const hasResult = /"role":"tool"|function_call_output|tool_result|functionResponse|function_result/.test(
      body,
    );
    const { whole, events, overloaded } = FORMATS[format]({
      tool: hasResult ? undefined : /use (\w+)/.exec(body)?.[1],
      text,
    });
    if (!/"stream":true/.test(body) && !request.url.includes(':stream'))
      return response.setHeader('content-type', 'application/json').end(JSON.stringify(json ?? whole));
    response.setHeader('content-type', 'text/event-stream');
    for (const [i, event] of (inStream ? [events[0], overloaded] : events).entries()) {
      if (i === 2) await pause;
      const name = event.type ? `event: ${event.type}\n` : '';
      response.write(typeof event === 'string' ? event : `${name}data: ${JSON.stringify(event)}\n\n`);
    }
    response.end(format === '/chat/completions' ? 'data: [DONE]\n\n' : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url, requests, stop };
}
