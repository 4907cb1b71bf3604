import { expect, test } from 'vitest';
import { briefly, check, click, launch, serve, webProject } from '../browser/site.js';

const OUT = `<p id="out">none</p><script>onclick = (e) => { out.textContent = e.target.closest('[title]')?.title }</script>`;
const PAGE = `<button title="css" class="c">C</button><button title="id" id="i">I</button>
  <button title="text">Words</button><button title="role" aria-label="Named">R</button>
  <button title="test id" data-testid="t" data-order-id="7"><b>Two</b> parts</button>
  <label>E-mail <input title="field" type="email" name="mail" placeholder="you@"></label>
  <a title="link" href="#">Words too</a><button title="twin" class="b">Words too</button><i id="gone" hidden>x</i>
  <button title="rect" style="position:absolute; left:300px; top:1500px; width:80px; height:30px"></button>${OUT}`;
const BY_RESILIENCE = [
  ['css', '.c'],
  ['id', '#i'],
  ['text', 'text="Words"'],
  ['role', 'role=button[name="Named"]'],
  ['test id', '[data-testid="t"]'],
];
const rect = { x: 302, y: 1501, width: 80, height: 30 };
const FINDS = [
  ...BY_RESILIENCE.map(([title], i) => [
    title,
    BY_RESILIENCE.slice(0, i + 1).map(([, selector]) => selector),
  ]),
  ['id', ['[data-testid="no"]', '#i']],
  ['twin', ['text="Words too"', 'button.b, button.c']],
  ['id', { cssSelector: '.c', id: 'i' }],
  ['role', { id: 'no', ariaLabel: 'Named', dataTestId: 't' }],
  ['test id', { dataTestId: 't', id: '' }],
  ['test id', { dataAttributes: { orderId: 7 } }],
  ['test id', { tagName: 'BUTTON', innerText: 'Two parts' }],
  ['css', { xPath: '//button[1]' }],
  ['field', { labelText: 'E-mail' }],
  ['field', { placeholder: 'you@' }],
  ['field', { name: 'mail' }],
  ['field', { tagName: 'input', inputType: 'email' }],
  ['link', { role: 'link', innerText: '{{words}}' }],
  ['rect', { id: 'no', tagName: 'button', rect }],
];

test('lists and runbook objects find their element, or say why not', { timeout: 300_000 }, async () => {
  const site = await serve({
    '/': PAGE,
    '/loading': `<button title="early">Go</button>${OUT}<script>fetch('/slow').then(() =>
      document.body.insertAdjacentHTML('beforeend', '<button title="late" data-testid="go">On</button>'))</script>`,
    '/slow': (_, response) => setTimeout(() => response.end(), 3000),
  });
  const fails = {
    'absent in part': [check(['#no', '.c'], 'ABSENT'), 'expected it to be absent'],
    'hidden first choice': [click(['#gone', '.c']), 'but hidden'],
    'narrowing is no fallback': [click({ tagName: 'a', innerText: 'Words' }), 'nothing matches'],
    'empty rect': [click({ rect: { ...rect, x: 900 } }), 'nothing matches'],
  };
  const project = webProject(site, [
    {
      name: 'finds',
      variables: { words: 'Words too' },
      steps: [
        launch('/'),
        ...FINDS.flatMap(([title, target]) => [
          click('#out'),
          click(target),
          briefly(check('#out', 'TEXT_EQUALS', title)),
        ]),
        check(['#no', '.no'], 'ABSENT'),
      ],
    },
    {
      name: 'loading',
      steps: [
        launch('/loading'),
        click(['text="Go"', '[data-testid="go"]']),
        briefly(check('#out', 'TEXT_EQUALS', 'late')),
      ],
    },
    ...Object.entries(fails).map(([name, [step]]) => ({ name, steps: [launch('/'), briefly(step)] })),
  ]);
  const { failures } = await project.run(['--trace', 'off']).finally(site.close);
  expect(failures).toEqual({
    finds: [],
    loading: [],
    ...Object.fromEntries(
      Object.entries(fails).map(([name, [, why]]) => [name, [expect.stringContaining(why)]]),
    ),
  });
});
