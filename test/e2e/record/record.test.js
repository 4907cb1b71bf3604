import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { Project } from '../../support/project.js';
import { serve } from '../browser/site.js';
import { PAGES } from './pages.js';
import { chooseFiles, heardIn, record, startBrowser } from './person.js';

const pages = { ...PAGES };
let site;
let browser;
beforeAll(async () => {
  [site, browser] = await Promise.all([serve(pages), startBrowser()]);
});
afterAll(() => {
  browser.kill();
  site.close();
});

const newProject = (files, config) =>
  new Project({
    'passk.yaml': { baseUrl: site.url, stepTimeoutMs: 30_000, startTimeoutMs: 90_000, ...config },
    ...files,
  });
const stepsOf = (project, file = 'recording.case.yaml') =>
  parse(project.read(file)).steps.map((step) => Object.values(step).join(' | '));
const takeEffects = () =>
  site.requests.splice(0).flatMap((url) => (url.startsWith('/saw?') ? decodeURIComponent(url.slice(5)) : []));

test('every kind of step is recorded as a person would write it, and replays with the same effects', async () => {
  const project = newProject({ 'files/cv.txt': 'hello' });
  const { page, ended, shows } = await record(browser, project, ['/']);
  const { keyboard, mouse } = page;
  const drag = async (from, to) => {
    await page.hover(from);
    await mouse.down();
    const { x, y } = await page.locator(to).boundingBox();
    await mouse.move(x + 20, y + 10, { steps: 5 });
    await mouse.up();
  };
  await page.hover('#tint');
  await page.hover('text=Account');
  await page.click('text=Orders');
  await page.click('b');
  await page.dblclick('text=Rename');
  await page.click('text=Report', { button: 'right' });
  await page.hover('text=More');
  await page.click('#tip');
  await page.click('tr:has-text("Desk") button');
  await page.click('.gear');
  await drag('text=Card', '#done');
  await drag('text=Knob', '#slot');
  await page.click('[name=code]');
  await keyboard.type('0079');
  await keyboard.press('Backspace');
  await keyboard.press('Tab');
  await keyboard.type('{{x}} #1');
  await page.click('textarea');
  await keyboard.type('one\ntwo');
  await page.focus('[name=size]');
  await keyboard.press('ArrowDown');
  await keyboard.press('ArrowDown');
  await page.click('option:text-is("a, b")');
  await page.click('option:text-is("d")', { modifiers: ['ControlOrMeta'] });
  await page.click('text=Gift wrap');
  await page.click('text=News');
  await page.click('#notes');
  await keyboard.press('ControlOrMeta+a');
  await keyboard.type('Dear Sam');
  await page.press('[name=title]', 'Enter');
  await keyboard.press('Escape');
  await keyboard.press('Control+k');
  await chooseFiles(page, 'text=Attach', [project.path('files/cv.txt')]);
  await shows('UPLOAD_FILE');
  await page.click('x-card input');
  await keyboard.type('sam\n');
  await page.hover('#list');
  await mouse.wheel(0, 120);
  await shows('0,120');
  const inner = page.frames().find((frame) => frame.url().endsWith('/inner'));
  await heardIn(browser.context, inner);
  await inner.click('button');
  for (const [opener, button] of [
    ['Help', 'Agree'],
    ['Terms', 'Read'],
  ]) {
    const [popup] = await Promise.all([page.waitForEvent('popup'), page.click(`text=${opener}`)]);
    await heardIn(browser.context, popup);
    const closed = popup.waitForEvent('close');
    await popup.click(`text=${button}`).catch(() => {});
    await shows(button);
    if (button === 'Read') await popup.close();
    await closed;
  }
  await page.click('text=Next');
  await page.waitForSelector('h1');
  await page.goto(`${site.url}/moved`);
  await page.click('#total', { modifiers: ['Alt'] });
  await page.click('text=Jump');
  await shows('Jump');
  await mouse.wheel(0, 300);
  await shows('0,350');
  await page.close();
  const { status, stdout } = await ended;

  expect(stepsOf(project)).toEqual([
    'LAUNCH | /',
    'HOVER | text="Account"',
    'CLICK | role=button[name="Orders"]',
    'CLICK | [data-testid="save"]',
    'DOUBLE_TAP | text="Rename"',
    'RIGHT_CLICK | text="Report"',
    'HOVER | text="More"',
    'CLICK | role=button[name="Archive"]',
    'CLICK | tr:has(:text-is("Desk")) >> role=button[name="Remove"]',
    'CLICK | i.gear',
    'DRAG_DROP | text="Card" | #done',
    'DRAG_DROP | text="Knob" | #slot',
    'ENTER_VALUE | role=textbox[name="Code"] | 007',
    `ENTER_VALUE | role=textbox[name="Title"] | {{'{{'}}x}} #1`,
    'ENTER_VALUE | role=textbox[name="Story"] | one\ntwo',
    'DROPDOWN | role=combobox[name="Size"] | Large',
    'DROPDOWN_MULTISELECT | role=listbox[name="Tags"] | a, b,d',
    'CHECK | role=checkbox[name="Gift wrap"]',
    'UNCHECK | #news',
    'ENTER_VALUE | #notes | Dear Sam',
    'PRESS_ENTER_KEY | role=textbox[name="Title"]',
    'PRESS_ESCAPE_KEY | role=textbox[name="Title"]',
    'PRESS_KEY | role=textbox[name="Title"] | Control+k',
    'UPLOAD_FILE | role=button[name="Attach"] | files/cv.txt',
    'ENTER_VALUE | role=textbox[name="Nick"] | sam',
    'PRESS_ENTER_KEY | role=textbox[name="Nick"]',
    'SCROLL | #list | 0,120',
    'SWITCH_FRAME | iframe[title="Outer"]',
    'SWITCH_FRAME | iframe[name="pay"]',
    'CLICK | role=button[name="Pay"]',
    'SWITCH_FRAME | main',
    'CLICK | role=button[name="Help"]',
    'CLICK | role=button[name="Agree"]',
    'CLICK | role=button[name="Terms"]',
    'CLICK | role=button[name="Read"]',
    'CLOSE | popup',
    'CLICK | role=link[name="Next"]',
    'LAUNCH | /moved',
    'ASSERTION | #total | TEXT_CONTAINS | Total: 007',
    'CLICK | role=button[name="Jump"]',
    'SCROLL | 0,350',
  ]);
  expect([status, stdout]).toEqual([0, expect.not.stringMatching(/Warning|checks nothing|will not find/)]);
  const effects = takeEffects();
  expect(effects).toHaveLength(20);
  expect(effects.join()).toContain('["code","007"],["title","{{x}} #1"]');

  const { failures, results } = await project.run(['--trace', 'off']);
  expect([failures, results.verdict]).toEqual([{ recording: [] }, 'passed']);
  expect(takeEffects()).toEqual(effects);
}, 300_000);

test('a password stays out of every file and the log, Ctrl-C keeps the case, and a changed page heals', async () => {
  const password = 'tr0ub"4dor &3';
  const project = newProject();
  const { page, ended } = await record(browser, project, ['/login', '--out', 'cases/sign-in.case.yaml']);
  await page.click('[name=u]');
  await page.keyboard.type('sam');
  await page.keyboard.press('Tab');
  await page.keyboard.type(password.slice(0, 6));
  await page.click('text=Show');
  await page.click('[name=GITHUB_TOKEN]');
  await page.keyboard.press('End');
  await page.keyboard.type(password.slice(6));
  await page.click('#echo');
  await page.click('#echo', { modifiers: ['Alt'] });
  await page.click('text=Sign in');
  await page.waitForSelector('h1');
  await page.goto(`${page.url()}&again`);
  ended.child.kill('SIGINT');
  const { status, stdout, stderr } = await ended;

  const typing = 'ENTER_VALUE | role=textbox[name="Key"] | VAULT | SIGN_IN_PASSWORD';
  expect(stepsOf(project, 'cases/sign-in.case.yaml')).toEqual([
    'LAUNCH | /login',
    'ENTER_VALUE | role=textbox[name="User"] | sam',
    typing,
    'CLICK | role=button[name="Show"]',
    typing,
    'CLICK | #echo',
    'ASSERTION | #echo | VISIBLE',
    'CLICK | role=button[name="Sign in"]',
    `LAUNCH | /next?u=sam&GITHUB_TOKEN=\${SECRET:SIGN_IN_PASSWORD}&again`,
  ]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringContaining('Set the environment variable SIGN_IN_PASSWORD'),
  ]);
  const files = readdirSync(project.path('cases'));
  expect(files).toEqual(['sign-in.case.yaml', 'sign-in.locators.json']);
  expect(stdout + stderr + files.map((name) => project.read(`cases/${name}`))).not.toMatch(/tr0ub|4dor/);

  const submitted = () => site.requests.splice(0).find((url) => url.startsWith('/next?'));
  const sent = submitted();
  pages['/login'] = PAGES['/login'].replace('Sign in', 'Sign in now');
  project.write({
    'cases/sign-in.case.yaml': project
      .read('cases/sign-in.case.yaml')
      .replace(`"Sign in"]'`, '$&, timeoutMs: 3000'),
  });
  const { failures, trials } = await project.run(['--trace', 'off'], { SIGN_IN_PASSWORD: password });
  expect(failures).toEqual({ 'sign-in': [] });
  expect(trials[0].heals).toMatchObject([{ to: 'role=button[name="Sign in now"]' }]);
  expect(submitted()).toBe(sent);
}, 300_000);

test('a reload is recorded as one', async () => {
  const project = newProject();
  const { page, ended, shows } = await record(browser, project, ['/']);
  await page.reload();
  await shows('RELOAD');
  await page.close();
  await ended;
  expect(stepsOf(project)).toEqual(['LAUNCH | /', 'RELOAD']);
});

// This one ends the browser.
test('a page or a stray click adds no step or template, no file is overwritten, and a crash keeps the recording', async () => {
  const project = newProject({ 'recording.case.yaml': 'mine' }, { cases: ['evals/*.yaml'] });
  const { page, ended, shows } = await record(browser, project, ['/forger']);
  takeEffects();
  await page.click('#around', { position: { x: 5, y: 5 } });
  await shows('Warning: a click on the space around controls was left out');
  await page.click('svg');
  await page.click('button >> nth=2');
  await page.click('h1');
  await shows('Next page');
  browser.kill();
  expect((await ended).stdout).toMatch(/It checks nothing yet.*`passk run` will not find it/s);
  expect(takeEffects()).toEqual(['no binding', 'next']);
  expect(stepsOf(project, 'recording-2.case.yaml')).toEqual([
    'LAUNCH | /forger',
    'CLICK | role=menu[name="Create"]',
    'CLICK | body > button:nth-of-type(2)',
    'CLICK | role=heading[name="Next page"]',
  ]);
  expect(project.read('recording.case.yaml')).toBe('mine');
}, 300_000);

test.each([
  { args: ['/', '--out', 'mine.case.yaml'], env: {}, status: 2, message: 'mine.case.yaml already exists' },
  { args: ['ftp://localhost/'], env: {}, status: 2, message: 'is not an HTTP URL' },
  { args: ['/', '--browser', 'chrom'], env: {}, status: 2, message: 'did you mean chrome?' },
  {
    args: ['/', '--browser', 'Edge'],
    env: { PATH: '' },
    status: 3,
    message: 'Edge was not found; install it',
  },
  {
    args: ['/'],
    env: { PASSK_BROWSER: process.execPath, DISPLAY: '', WAYLAND_DISPLAY: '' },
    status: 3,
    message: 'there is no display',
  },
])('record $args is refused, and leaves nothing behind', async ({ args, env, status, message }) => {
  const project = newProject({ 'mine.case.yaml': 'mine' });
  expect(await project.cli(['record', ...args], env)).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(project.folder)).toEqual(['mine.case.yaml', 'passk.yaml']);
  expect(project.read('mine.case.yaml')).toBe('mine');
});
