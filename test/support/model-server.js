import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { jsonText, readJson } from '../../src/core/json.ts';

/** Each API's path, and its reply to `{ text, calls }`. Every reply counts 100 tokens in and 20 out. */
const DIALECTS = [
  [
    /\/chat\/completions/,
    ({ text = null, calls, finish = calls ? 'tool_calls' : 'stop' }) => ({
      choices: [
        {
          index: 0,
          finish_reason: finish,
          message: {
            role: 'assistant',
            content: text,
            tool_calls: calls?.map(({ id, name, args }) => ({
              id,
              type: 'function',
              function: { name, arguments: jsonText(args) },
            })),
          },
        },
      ],
      usage: { prompt_tokens: 100, completion_tokens: 20 },
    }),
  ],
  [
    /\/responses$/,
    ({ text, calls = [], reasoning }) => ({
      created_at: 0,
      output: [
        ...(reasoning ? [{ type: 'reasoning', id: 'rs_1', summary: [], ...reasoning }] : []),
        ...(text
          ? [
              {
                type: 'message',
                role: 'assistant',
                id: 'msg_1',
                content: [{ type: 'output_text', text, annotations: [] }],
              },
            ]
          : []),
        ...calls.map(({ id, name, args }) => ({
          type: 'function_call',
          id: `fc_${id}`,
          call_id: id,
          name,
          arguments: jsonText(args),
        })),
      ],
      usage: { input_tokens: 100, output_tokens: 20 },
    }),
  ],
  [
    /\/messages$/,
    ({ text, calls }) => ({
      type: 'message',
      content: calls?.map(({ id, name, args }) => ({ type: 'tool_use', id, name, input: args })) ?? [
        { type: 'text', text },
      ],
      stop_reason: calls ? 'tool_use' : 'end_turn',
      usage: { input_tokens: 100, output_tokens: 20 },
    }),
  ],
  [
    /:generateContent$/,
    ({ text, calls }) => ({
      candidates: [
        {
          finishReason: 'STOP',
          content: {
            role: 'model',
            parts: calls?.map(({ name, args }) => ({ functionCall: { name, args } })) ?? [{ text }],
          },
        },
      ],
      usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 20 },
    }),
  ],
];

export function verdict(pass, reason = 'Because.') {
  return { text: JSON.stringify({ reason, pass }) };
}

/**
 * A model API on loopback. A script is chosen by the first part of the path: `url('a')` is served by `scripts.a`.
 * It is a list of moves, whose last repeats, or a function from the request's body and path to one.
 * A move is `{ text }`, `{ calls: [{ name, args }] }` or `{ status, headers, body }`.
 */
export async function startModelServer(scripts) {
  const requests = Object.fromEntries(Object.keys(scripts).map((name) => [name, []]));
  let ids = 0;
  const server = createServer(async (request, response) => {
    const [, name, path] = /^\/([^/]*)(.*)/.exec(request.url);
    const body = readJson(await readText(request));
    const script = scripts[name];
    const seen = requests[name].push({ path, headers: request.headers, body, at: Date.now() });
    const move = Array.isArray(script) ? script[Math.min(seen, script.length) - 1] : await script(body, path);
    const [, reply] = DIALECTS.find(([pattern]) => pattern.test(path));
    const calls = move.calls?.map((call) => ({ id: `call_${ids++}`, ...call }));
    response.writeHead(move.status ?? 200, { 'content-type': 'application/json', ...move.headers });
    response.end(jsonText(move.body ?? reply({ ...move, calls })));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = (name) => `http://127.0.0.1:${server.address().port}/${name}`;
  return {
    requests,
    url,
    /** The settings of a judge or a model agent. */
    model: (name, fields) => ({ provider: 'openai-compatible', model: 'm', baseUrl: url(name), ...fields }),
    close: () => server.close().closeAllConnections(),
  };
}
