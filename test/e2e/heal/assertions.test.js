import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { check, launch, serve, webProject } from '../browser/site.js';

const order = (status) => `<h1>Order</h1><p>Status: ${status}</p>`;
const lost = [expect.stringContaining('nothing matches')];
const CHANGES = {
  renamed: [check('#a', 'TEXT_EQUALS', 'Paid'), order('<b id="a">Paid</b>'), order('<b id="b">Paid</b>'), []],
  reworded: [
    check('text="Refunded"'),
    order('<b id="c">Refunded</b>'),
    order('<b id="c">Refund failed</b>'),
    lost,
  ],
  elsewhere: [
    check('#d', 'TEXT_EQUALS', 'Paid'),
    order('<b id="d">Paid</b>'),
    `${order('')}<p>Last month: <b>Paid</b></p>`,
    lost,
  ],
  negative: [
    check('#e', 'TEXT_NOT_CONTAINS', 'Due'),
    order('<b id="e">Paid</b>'),
    order('<b>Paid</b>'),
    lost,
  ],
};

test('an assertion heals only where that proves nothing by itself', { timeout: 300_000 }, async () => {
  const entries = Object.entries(CHANGES);
  const pages = Object.fromEntries(entries.map(([name, [, before]]) => [`/${name}`, before]));
  const site = await serve(pages);
  const cases = entries.map(([name, [step]]) => ({
    name,
    steps: [launch(`/${name}`), { ...step, timeoutMs: 2000 }],
  }));
  const project = webProject(site, cases);
  expect((await project.run(['--record-locators', '--trace', 'off'])).status).toBe(0);
  for (const [name, [, , after]] of entries) pages[`/${name}`] = after;
  const { failures, results } = await project.run(['--trace', 'off']).finally(site.close);
  expect(failures).toEqual(Object.fromEntries(entries.map(([name, change]) => [name, change[3]])));
  expect(results.cases.flatMap(({ heals }) => heals.map(({ from }) => from))).toEqual(['#a']);
});

test('an anchor can be asserted present or absent', { timeout: 300_000 }, async () => {
  const png = new PNG({ width: 24, height: 24 });
  for (let i = 0; i < 24 * 24; i++) png.data.set([i % 24 > i / 24 ? 0 : 255, 0, 0, 255], i * 4);
  const mark = PNG.sync.write(png);
  const site = await serve({
    '/': `<img src="data:image/png;base64,${mark.toString('base64')}">`,
    '/bare': 'Bare',
  });
  const absent = check('visual:mark', 'ABSENT', undefined, { timeoutMs: 1 });
  const project = webProject(site, [
    { name: 'holds', steps: [launch('/'), check('visual:mark'), launch('/bare'), absent] },
    { name: 'fails', steps: [launch('/'), absent] },
  ]);
  project.write({ 'anchors/mark.png': mark });
  const { failures } = await project.run(['--trace', 'off']).finally(site.close);
  expect(failures).toEqual({ holds: [], fails: [expect.stringContaining('expected it to be absent')] });
});
