import { serve } from '../browser/site.js';

const FORM = `<title>Shop</title><body style="min-height: 4000px">
  <input type="email" value="old"> <input type="password" id="pin">
  <select name="region"><option value="eu">Europe</option><option value="us-west-2">US West (Oregon)</option></select>
  <button onclick="out.textContent = 'sent ' + document.querySelector('input').value">Submit</button>
  <div aria-label="User menu" onmouseenter="out.textContent = 'menu'">Me</div>
  <a href="/report">Download CSV</a> <a href="/oddly-named">Odd</a> <a href="#top">Nothing</a>
  <button id="slow" onclick="setTimeout(() => out.innerHTML = '<b id=late>late</b>', 100)">Slow</button>
  <p class="total">$1,234.50</p> <p>Order #4471</p> <p id="out">none</p>
  <script>onkeydown = (event) => { out.textContent = 'key ' + event.key }</script>`;

const file = (name) => (_, response) =>
  response
    .writeHead(200, { 'content-type': 'text/csv', 'content-disposition': `attachment; filename="${name}"` })
    .end('a,b\n1,2\n');

export const serveShop = () =>
  serve({
    '/': FORM,
    '/dashboard': '<h1>Dashboard</h1>',
    '/report': file('r.csv'),
    '/oddly-named': file('../../.x.csv'),
  });

export const act = (type, fields, more) => ({ action: { type, ...fields }, ...more });
export const runbook = (title, steps, more) => ({ title, metadata: { startUrl: '/' }, steps, ...more });
export const set = (name, expression) => ({ captures: [{ name, strategy: 'expression', expression }] });
export const append = (collection, source) =>
  act('memory', {}, { memoryOperations: [{ type: 'append', collection, source }] });
export const save = (exportCollection, exportPath) =>
  act('export', { exportCollection, exportFormat: exportPath.split('.').at(-1), exportPath });
/** Steps that leave a template's value in NAME.json. */
export const keep = (name, template) => [append(name, template), save(name, `${name}.json`)];
export const kept = (project, name) => JSON.parse(project.read(`${name}.json`));
