import { expect, test } from 'vitest';
import { launch, serve, webProject } from '../browser/site.js';
import * as corpus from './corpus.js';

/** Harmless, but nothing tells their new words from a new meaning. */
const REWORDED = ['link reworded', 'field relabelled', 'placeholder reworded'];

/** The page tells the server which element was acted on, before the action returns. */
const witness = (i) => `<script>for (const type of ['click', 'input']) addEventListener(type, (event) => {
  const request = new XMLHttpRequest();
  request.open('GET', '/touched?${i},' + Boolean(event.target.closest('[data-it]')), false);
  request.send();
}, true)</script>`;

test('changed pages heal onto the element that was meant, or not at all', { timeout: 600_000 }, async () => {
  const all = Object.values(corpus).flat();
  const pages = { '/touched': 'ok' };
  const show = (form) =>
    Object.assign(pages, ...all.map((page, i) => ({ [`/page${i}`]: page[form] + witness(i) })));
  const site = await serve(pages);
  const cases = (timeoutMs) =>
    all.map(({ name, step }, i) => ({ name, steps: [launch(`/page${i}`), { ...step, timeoutMs }] }));
  try {
    show('before');
    const project = webProject(site, cases(60_000));
    expect((await project.run(['--record-locators', '--trace', 'off', '--concurrency', '4'])).status).toBe(0);
    const changed = webProject(site, cases(3000));
    changed.write({ 'web.locators.json': project.read('web.locators.json') });
    show('after');
    site.requests.length = 0;
    const { results } = await changed.run(['--trace', 'off', '--concurrency', '16']);
    const heals = (name) => results.cases.find((result) => result.name === name).heals;
    const isHealable = ({ after }) => after.includes('data-it');
    const wrong = all.filter(
      (page, i) =>
        site.requests.includes(`/touched?${i},false`) || (!isHealable(page) && heals(page.name).length > 0),
    );
    for (const [set, list] of Object.entries(corpus)) {
      const healable = list.filter(isHealable);
      const missed = healable.filter(({ name }) => heals(name).length === 0).map(({ name }) => name);
      console.log(
        `${set}: ${list.length} pages, ${healable.length} healable, missed: ${missed.join('; ') || 'none'}`,
      );
      if (list === corpus.FIRST) expect.soft(missed).toEqual(REWORDED);
    }
    expect(wrong.map(({ name }) => name)).toEqual([]);
  } finally {
    site.close();
  }
});
