import { expect, test } from 'vitest';
import { SCRIPTED_AGENT, tell } from '../../support/scripted.js';
import { briefly, check, click, enter, launch, script, serve, step, webProject } from '../browser/site.js';

const page = (
  id,
) => `<h1 id="echo">Account</h1><div><input id="who" oninput="echo.textContent = 'Hello ' + this.value">
  <button id="${id}">Save</button></div>`;

test('the record is stable and private, and heals unless that is switched off', {
  timeout: 300_000,
}, async () => {
  const pages = { '/': page('save'), '/left': page('save'), '/secret': page('save') };
  const site = await serve(pages);
  const env = { PIN: 'open sesame' };
  const project = webProject(site, [
    {
      name: 'plain',
      // The name of a variable is not typed text, so it stays in the record.
      steps: [launch('/'), step('STORE_VARIABLE', 'body', 'save'), enter('#who', 'Lovelace'), click('#save')],
    },
    {
      name: 'by an agent',
      agent: { command: SCRIPTED_AGENT },
      repeatCount: 1,
      browser: { agentTools: true },
      steps: [
        launch('/left'),
        tell({ call: 'browser_type', args: { target: '#who', text: 'Lovelace' } }),
        script('who.remove()'),
        click('#save'),
        check('body', 'TEXT_CONTAINS', 'Hello Lovelace'),
      ],
    },
    { name: 'secret', steps: [launch('/secret'), enter('#who', '${SECRET:PIN}'), click('#save')] },
    { name: 'failing', steps: [launch('/'), click('h1'), briefly(click('#no'))] },
  ]);
  await project.run(['--record-locators', '--trace', 'off'], env);
  const file = project.read('web.locators.json');
  const { selectors } = JSON.parse(file);
  expect(file).not.toMatch(/Lovelace|sesame/);
  expect(Object.keys(selectors)).toEqual(['#save', '#who']);
  expect(selectors['#save'].map(({ page, name, image }) => [page, name, Boolean(image)])).toEqual([
    ['/', 'Save', true],
    ['/left', 'Save', true],
    ['/secret', 'Save', false],
  ]);
  await project.run(['--record-locators', '--trace', 'off', '--grep', 'plain'], env);
  expect(project.read('web.locators.json')).toBe(file);

  pages['/'] = page('store');
  pages['/elsewhere'] = page('store');
  const steps = (path) => [
    launch(path),
    click('h1'),
    enter('#who', 'Hopper'),
    click('#save', { timeoutMs: 3000 }),
  ];
  const edited = webProject(site, [
    { name: 'renamed', steps: steps('/') },
    { name: 'off', browser: { heal: false }, steps: steps('/') },
    { name: 'another page', steps: steps('/elsewhere') },
  ]);
  edited.write({ 'web.locators.json': file });
  const { failures, stdout, summary } = await edited.run(['--trace', 'off']).finally(site.close);
  const lost = [expect.stringContaining('nothing matches')];
  expect(failures).toEqual({ renamed: [], off: lost, 'another page': lost });
  expect(stdout).toMatch(/Healed at web.case.yaml:\d+: #save found nothing; use role=button\[name="Save"\]/);
  expect(summary).toContain('role=button[name="Save"]');

  edited.write({ 'web.locators.json': file.replace('"role"', '"rol"') });
  const refused = await edited.cli(['validate']);
  expect(refused.stdout + refused.stderr).toMatch(/web.locators.json:\d+:\d+ +unknown key rol/);
});
