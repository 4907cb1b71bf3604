import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';

const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.jsx': 'text/jsx' };
const TODOS = ['Buy milk', 'Feed the cat', 'Book a table'].map((title, i) => ({
  id: `${i}`,
  title,
  completed: i === 0,
}));
const SEED = `<script>localStorage['react-todos'] = ${JSON.stringify(JSON.stringify(TODOS))}</script>`;

/** Gives a function from a request to its answer: Django's admin, or else a file of TodoMVC. */
export async function startApps(workspace) {
  const { django, todomvc } = workspace.installs;
  const admin = workspace.start([
    path.join(django, 'venv/bin/python'),
    path.join(import.meta.dirname, 'admin_site.py'),
  ]);
  const [port] = await once(admin.stdout, 'data');
  const ask = async (incoming) => {
    const { url, method, headers } = incoming;
    if (/^\/(admin|static)\//.test(url)) {
      const sent = incoming.pipe(
        request({ host: '127.0.0.1', port: Number(port), path: url, method, headers }),
      );
      const [answer] = await once(sent, 'response');
      const { 'content-length': _, ...kept } = answer.headers;
      return { status: answer.statusCode, headers: kept, body: await buffer(answer) };
    }
    const file = path.join(
      todomvc,
      'package/examples/react',
      url === '/' ? 'index.html' : path.normalize(url),
    );
    const body = await readFile(file).catch(() => undefined);
    return {
      status: body ? 200 : 404,
      headers: { 'content-type': TYPES[path.extname(file)] ?? 'application/octet-stream' },
      body: url === '/' ? `${body}`.replace('</head>', `${SEED}$&`) : (body ?? ''),
    };
  };
  const assets = new Map();
  return (incoming) => {
    if (!incoming.url.startsWith('/static/')) return ask(incoming);
    if (!assets.has(incoming.url)) assets.set(incoming.url, ask(incoming));
    return assets.get(incoming.url);
  };
}

/** Serves the apps on a port of its own, with each `[from, to]` of `edits` applied. */
export async function serve(apps, edits = []) {
  const server = createServer(async (incoming, response) => {
    const { status, headers, body } = await apps(incoming);
    const isOwnText =
      /^text\//.test(headers['content-type']) && !/vendor|components\/(react|director)/.test(incoming.url);
    const edit = (text, [from, to]) => text.replaceAll(from, to);
    response.writeHead(status, headers).end(isOwnText ? edits.reduce(edit, `${body}`) : body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}` };
}
