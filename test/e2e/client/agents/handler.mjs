// Does what its message names. handler.py does the same in Python. A real tool leaves a file behind.
import { writeFileSync } from 'node:fs';
import { ModelUnavailable, ToolError, tool } from './client.js';

export const refund = tool('refund', async ({ orderId }) => {
  writeFileSync('real-refund', orderId);
  return 'real';
});

function worker() {
  const jobs = [];
  setInterval(() => jobs.shift()?.(), 5).unref();
  return (orderId) => new Promise((done) => jobs.push(() => done(refund({ orderId }).catch(String))));
}
const earlyQueue = worker();
let lateQueue;

class OpenAIError extends Error {}
const withStatus = (Kind, status) => Object.assign(new Kind('no'), { status });
const raise = (error) => Promise.reject(error);
const broken = (error) => (error instanceof ToolError ? `${error.code} ${error.status}` : raise(error));

const MOVES = {
  call: ({ context }) => refund(context).catch(broken),
  usage: () => ({ text: 'é\u2028😀', usage: { inputTokens: 7, outputTokens: 3 } }),
  async *stream() {
    yield* ['a', 'b', { text: '', usage: { inputTokens: 7, outputTokens: 3 } }];
  },
  session: ({ messages, sessionId }) => `${messages.length} ${sessionId.length}`,
  queue: ({ trial }) => earlyQueue(String(trial)),
  lazyQueue: ({ trial }) => {
    lateQueue ??= worker();
    return lateQueue(String(trial));
  },
  nothing: () => {},
  down: () => raise(new ModelUnavailable('no')),
  limited: () => raise(new Error('wrapped', { cause: withStatus(OpenAIError, 429) })),
  badRequest: () => raise(withStatus(OpenAIError, 400)),
  database: () => raise(withStatus(Error, 503)),
};

export default (turn) => MOVES[turn.message](turn);
