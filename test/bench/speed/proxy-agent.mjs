// Makes the same streamed call directly and through passk, in turn, and answers with what passk adds to the medians.
import { once } from 'node:events';
import { request } from 'node:http';

const [WARM_UP, CALLS] = [20, 200];
const content = 'Be kind, and never refund an order twice. '.repeat(250);
const body = JSON.stringify({ model: 'm', stream: true, messages: [{ role: 'user', content }] });

async function time(base) {
  const start = performance.now();
  const [response] = await once(
    request(`${base}/chat/completions`, { method: 'POST' }).end(body),
    'response',
  );
  let first;
  let text = '';
  for await (const chunk of response) {
    first ??= performance.now() - start;
    text += chunk;
  }
  if (!text.endsWith('[DONE]\n\n')) throw new Error(text);
  return { first, whole: performance.now() - start };
}

export default async function ({ message: direct }) {
  const pairs = [];
  for (let i = 0; i < WARM_UP + CALLS; i++)
    pairs.push([await time(direct), await time(process.env.OPENAI_BASE_URL)]);
  const median = (side, key) =>
    pairs
      .slice(WARM_UP)
      .map((pair) => pair[side][key])
      .sort((a, b) => a - b)[CALLS >> 1];
  const added = (key) => median(1, key) - median(0, key);
  return JSON.stringify({ firstByteMs: added('first'), callMs: added('whole') });
}
