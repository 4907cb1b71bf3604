// A backend that is reached over HTTP and through chat pages of several kinds. To "refund" it calls a tool.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { tool, withTrial } from './client.js';

const refund = tool('refund', () => 'real');

async function agent(message) {
  if (message.includes('card')) return 'Refunded to card 4242 4242 4242 4242';
  if (message.includes('model')) {
    const body = JSON.stringify({ model: 'm', messages: [{ role: 'user', content: message }] });
    const reply = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, { method: 'POST', body });
    return (await reply.json()).choices[0].message.content;
  }
  if (!message.includes('refund')) return `You said ${message}`;
  // Long enough for another trial to open.
  if (message.includes('slowly')) await sleep(500);
  await refund({ id: 1 }).catch(() => refund({ id: 1 }));
  return 'The refund is made';
}

const words = (answer) => answer.split(/(?<= )/);
const sse = (events) =>
  events.map((event) => `data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`);
const chunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });

/** The pieces of each route's response. */
const ROUTES = {
  '/json': (answer) => [JSON.stringify({ answer: { text: answer }, thread: 't-1' }, null, 2)],
  '/ndjson': (answer) => words(answer).map((piece) => `${JSON.stringify({ piece })}\n`),
  '/sse': (answer) =>
    sse([
      { type: 'reasoning-delta', delta: 'hmm' },
      ...words(answer).map((delta) => ({ type: 'text-delta', delta })),
      '[DONE]',
    ]),
  '/sse-error': () => sse([{ delta: 'Half' }, { type: 'error', errorText: 'model fell over' }]),
  '/plain': words,
  '/raw': (answer) => [answer.replace('You said ', '')],
  '/chat-whole': (content) => [
    JSON.stringify({
      choices: [{ message: { content } }],
      usage: { prompt_tokens: 7, completion_tokens: 3 },
    }),
  ],
  '/chat-stream': (answer) =>
    sse([...words(answer).map((content) => chunk({ content })), chunk({}, 'stop'), '[DONE]']),
  '/chat-cut': () => sse([chunk({ content: 'Half' })]),
};

const PAGE = `<!doctype html><div id=log></div><textarea></textarea><button>Send</button><i hidden>typing</i><script>
  const kind = new URLSearchParams(location.search).get('kind');
  const [log, field, sign] = ['#log', 'textarea', 'i'].map((selector) => document.querySelector(selector));
  const add = (text) => Object.assign(log.appendChild(document.createElement('p')), { className: 'bot', textContent: text });
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  setTimeout(() => add(localStorage.chatted ? 'Welcome back' : 'Hello there'), 400);
  async function send() {
    localStorage.chatted = 'yes';
    sign.hidden = false;
    const reply = kind === 'one' ? log.lastChild : kind === 'mute' ? {} : add('…');
    if (kind === 'newest') log.prepend(reply);
    const response = await fetch((/crash|fails/.test(kind) ? '/' + kind : '/plain') + '?pause=' + (kind === 'stream' ? 500 : 0), { method: 'POST', body: JSON.stringify({ question: field.value }) });
    reply.textContent = '';
    if (kind === 'shadow') reply.attachShadow({ mode: 'open' }).innerHTML = await response.text();
    else if (kind === 'folded') reply.innerHTML = '<details><summary>Done</summary>' + (await response.text());
    else if (kind === 'frames') {
      const [whole, start] = [await response.text(), performance.now()];
      const draw = () => (reply.textContent = performance.now() - start > 1000 ? whole : (requestAnimationFrame(draw), 'Refunded'));
      draw();
    } else if (kind === 'typed')
      for (const word of (await response.text()).split(/(?<= )/)) await pause(500).then(() => (reply.textContent += word));
    else for await (const piece of response.body.pipeThrough(new TextDecoderStream())) reply.textContent += piece;
    if (kind === 'retracts') await pause(400).then(() => (reply.textContent = 'Removed'));
    sign.hidden = true;
  }
  field.onkeydown = (event) => event.key === 'Enter' && kind !== 'button' && send();
  document.querySelector('button').onclick = send;
  if (kind === 'tracker') fetch('http://localhost:' + location.port + '/other', { mode: 'no-cors' });
</script>`;

let otherOrigin;

async function serve(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://host');
  if (pathname === '/other') otherOrigin = request.headers['x-passk-trial'] ?? 'no header';
  if (pathname === '/crash') return response.writeHead(500).end('Sorry');
  if (pathname === '/fails')
    return response
      .setHeader('content-type', 'text/event-stream')
      .end(sse([chunk({ content: 'Half' }), { error: { message: 'Model failed' } }]).join(''));
  if (pathname === '/seen') return response.end(otherOrigin);
  if (!ROUTES[pathname]) return response.setHeader('content-type', 'text/html; charset=utf-8').end(PAGE);
  const body = JSON.parse(await text(request));
  const message = body.question ?? body.messages.at(-1).content;
  const echo = JSON.stringify({ body, cookie: request.headers.cookie ?? null });
  const answer = message === 'echo' ? echo : await agent(message).catch((error) => `Sorry: ${error.message}`);
  const pieces = ROUTES[pathname](answer);
  response.writeHead(200, {
    'set-cookie': 'sid=1',
    'content-type': pieces[0].startsWith('data:') ? 'text/event-stream' : 'text/plain; charset=utf-8',
    'x-content-type-options': 'nosniff',
  });
  for (const piece of pieces) {
    response.write(piece);
    await sleep(Number(searchParams.get('pause')));
  }
  response.end();
}

createServer((request, response) =>
  process.env.UNEDITED
    ? serve(request, response)
    : withTrial(request.headers, () => serve(request, response)),
).listen(process.env.PORT, '127.0.0.1');
