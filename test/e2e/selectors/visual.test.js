import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { findEngine } from '../../support/engines.js';
import { startModelServer } from '../../support/model-server.js';
import { freePort } from '../../support/ports.js';
import { caseFile, DIST, Project } from '../../support/project.js';
import { briefly, check, click, enter, launch, serve, webProject } from '../browser/site.js';

function picture(isInk, { side = 32, ink = 20 } = {}) {
  const png = new PNG({ width: side, height: side });
  for (let i = 0; i < side * side; i++) {
    const shade = isInk((i % side) / side, Math.floor(i / side) / side) ? ink : 240;
    png.data.set([shade, shade, 240, 255], i * 4);
  }
  return PNG.sync.write(png);
}
const ring = (x, y) => Math.abs(Math.hypot(x - 0.5, y - 0.5) - 0.3) < 0.08;
const barred = (x, y) => ring(x, y) || (Math.abs(y - 0.5) < 0.06 && Math.abs(x - 0.5) < 0.3);
const image = (png, title, top) =>
  `<img title="${title}" src="data:image/png;base64,${png.toString('base64')}" style="position:absolute; left:201px; top:${top}px">`;
const page = (...images) =>
  `<p id="out">none</p><input><input type="password">${images.join('')}<script>onclick = (e) => { out.textContent = e.target.title }</script>`;
const hit = (title) => briefly(check('#out', 'TEXT_EQUALS', title));

test('an anchor is found by its pixels, and then by a vision model', { timeout: 300_000 }, async () => {
  const site = await serve({
    '/': page(image(picture(barred), 'barred', 100), image(picture(ring, { ink: 40 }), 'ring', 2503)),
    '/two': page(image(picture(ring), 'a', 100), image(picture(ring), 'b', 900)),
    '/restyled': page(image(picture(barred), 'barred', 100)),
  });
  const answer = (x, y) => [{ text: JSON.stringify({ matches: 1, x, y }) }];
  const models = await startModelServer({
    sees: answer(215, 118),
    errs: answer(900, 600),
    barred: answer(215, 118),
  });
  const asking = (name) => ({ vision: models.model(name, { apiKey: '${SECRET:EYES}' }) });
  const blind = [launch('/restyled'), briefly(click('visual:ring'))];
  const project = webProject(site, [
    { name: 'below the fold', steps: [launch('/'), click(['#out', 'visual:ring']), hit('ring')] },
    { name: 'double density', steps: [launch('/'), click('visual:large'), hit('ring')] },
    { name: 'two', steps: [launch('/two'), briefly(click('visual:ring'))] },
    { name: 'no model', steps: blind },
    {
      name: 'sees',
      browser: asking('sees'),
      steps: [...blind.slice(0, 1), click('visual:ring', { timeoutMs: 4000 }), hit('barred')],
    },
    { name: 'errs', browser: asking('errs'), steps: blind },
    {
      name: 'secret',
      browser: asking('barred'),
      steps: [blind[0], enter('p + input', '${SECRET:PIN}'), blind[1]],
    },
    {
      name: 'password',
      browser: asking('barred'),
      steps: [blind[0], enter('[type=password]', 'hunter22'), blind[1]],
    },
    {
      name: 'sensitive',
      notes: 'A runbook.',
      variables: { pin: { source: 'fixed', value: 'pin-of-a-runbook', sensitive: true } },
      browser: asking('barred'),
      steps: [launch('/restyled?{{pin}}'), blind[1]],
    },
  ]);
  const refused = await project.cli(['run'], { PIN: 'open sesame', EYES: '' });
  expect(refused.status).toBe(2);
  expect(refused.stdout + refused.stderr).toMatch(/anchors\/ring.png does not exist/);
  expect(refused.stdout + refused.stderr).toMatch(/secret EYES is empty/);
  project.write({ 'anchors/ring.png': picture(ring), 'anchors/large.png': picture(ring, { side: 64 }) });
  const { failures, summary } = await project.run(['--trace', 'off'], {
    PIN: 'open sesame',
    EYES: 'key-of-the-model',
  });
  site.close();
  models.close();
  expect(failures).toEqual({
    'below the fold': [],
    'double density': [],
    two: [expect.stringContaining('matches 2 elements')],
    'no model': [expect.stringContaining('nothing matches')],
    sees: [],
    errs: [expect.stringContaining('nothing matches')],
    secret: [expect.stringContaining('uses secrets')],
    sensitive: [expect.stringContaining('uses secrets')],
    password: [expect.stringContaining('uses secrets')],
  });
  expect(summary).toContain('Healed selectors');
  expect(JSON.stringify(models.requests.sees[0].body).match(/data:image\/png/g)).toHaveLength(2);
  expect(models.requests.barred).toEqual([]);
});

test.skipIf(!findEngine('sqlite'))(
  'a sensitive column keeps the page from the vision model',
  { timeout: 300_000 },
  async () => {
    const baseUrl = `http://127.0.0.1:${await freePort()}/v1`;
    const project = new Project({
      'passk.yaml': {
        stepTimeoutMs: 60_000,
        startTimeoutMs: 90_000,
        browser: { vision: { provider: 'openai-compatible', model: 'eyes', baseUrl } },
        databases: { shop: { url: 'sqlite:shop.db' } },
        queries: { pin: { database: 'shop', sql: "select 'open sesame' as pin", sensitiveColumns: 'pin' } },
      },
      'shop.db': '',
      'anchors/ring.png': picture(ring),
      'a.case.yaml': caseFile({
        name: 'read',
        steps: [
          { action: 'DB_QUERY', target: 'pin' },
          launch('data:text/html,Hi'),
          briefly(click('visual:ring')),
        ],
      }),
    });
    spawnSync(findEngine('sqlite'), [path.join(DIST, 'cli.js'), 'run', '--trace', 'off'], {
      cwd: project.folder,
    });
    expect(project.results().failures).toEqual({ read: [expect.stringContaining('uses secrets')] });
  },
);
