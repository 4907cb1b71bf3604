import { expect } from 'vitest';
import { check, click, launch, script, serve, webProject } from '../browser/site.js';
import { descendantsOf, endings, expectGone, expectKept, posix } from './support.js';

const BAIT = `${'a'.repeat(60)}!`;
const SPIN = 'for (;;);';
const soon = { timeoutMs: 3000 };

posix('a page that never ends fails its trial, with a trace, and the next trial runs', async (t) => {
  const pids = new Set();
  const site = await serve({
    '/': `<h1>Shop</h1><button onclick="${SPIN}">Buy</button><p>${BAIT}</p>`,
    '/spins': `<h1>Shop</h1><script>${SPIN}</script>`,
    '/streams': (_, response) => response.write('<h1>Shop</h1>'),
    '/last': (_, response) => {
      for (const pid of descendantsOf(running.child.pid)) pids.add(pid);
      response.end('<h1>Shop</h1>');
    },
  });
  t.onTestFinished(site.close);
  const cases = {
    'spins as it loads': [launch('/spins', soon)],
    'never loads': [launch('/streams', soon)],
    'spins on a click': [launch('/'), click('button', soon)],
    'a script spins': [launch('/'), script(SPIN, soon)],
    'a selector spins': [launch('/'), check('text=/^(a+)+$/', 'HIDDEN', undefined, soon)],
    'a capture spins': [
      launch('/'),
      {
        action: { type: 'wait', value: '1' },
        captures: [{ name: 'x', strategy: 'snapshot', pattern: '(a+)+b' }],
      },
    ],
    last: [launch('/last'), check('h1')],
  };
  const project = webProject(
    site,
    Object.entries(cases).map(([name, steps]) => ({ name, steps })),
  );
  const running = project.cli(['run', '--concurrency', '3']);
  const { status } = await running;
  const { trials } = project.results();
  expect(endings(trials)).toEqual({
    'spins as it loads': 'failed: loading the page did not end within 3000 ms',
    'never loads': 'failed: loading the page did not end within 3000 ms',
    'spins on a click': expect.stringMatching(/^failed: the click on `button` did not end within/),
    'a script spins': 'failed: the script did not end within 3000 ms',
    'a selector spins': 'failed: the page was not responding after 3000 ms',
    'a capture spins': expect.stringMatching(/^failed: .*`\(a\+\)\+b` did not finish in time/),
    last: 'passed',
  });
  expect(trials.filter(({ trace }) => !trace)).toMatchObject([{ variant: 'last' }]);
  expect(status).toBe(1);
  await expectGone([...pids]);
  await expectKept(project, 1);
});
