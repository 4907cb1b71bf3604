import { buffer } from 'node:stream/consumers';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { briefly, check, enter, launch, step, testWebCases } from './site.js';

const OUT = '<p id="out">-</p><script>const say = (text) => { out.textContent = text }</script>';
const uploads = {};
const PAGES = {
  '/': `${OUT}<style>#tip { display: none } #menu:hover #tip { display: block } .box { width: 90px; height: 50px }</style>
    <button id="b" ondblclick="say('double')" oncontextmenu="say('right'); return false">B</button>
    <div id="menu">Menu <i id="tip">Tip</i></div>
    <div class="box" id="card" draggable="true" ondragstart="event.dataTransfer.setData('text', 'card')">Card</div>
    <div class="box" id="bin" ondragover="return false" ondrop="say(event.dataTransfer.getData('text'))">Bin</div>
    <div class="box" id="knob" onpointerdown="window.moves = 0">Knob</div>
    <div class="box" id="slot" onpointerup="say(moves > 3 ? 'slid' : 'jumped')">Slot</div>
    <script>onpointermove = () => { window.moves++ }</script>`,
  '/long': `<!doctype html>${OUT}<style>html { scroll-behavior: smooth }</style>
    <div id="pane" style="height: 100px; overflow: auto" onscroll="say('pane ' + this.scrollTop)"><div style="height: 600px"></div></div>
    <div style="width: 4000px; height: 4000px"></div><p id="end">End</p>
    <script>onscroll = () => say(scrollX + ',' + scrollY + (scrollY > 3000 ? ' far' : ''))</script>`,
  '/keys': `${OUT}<input id="a" value="old"><input id="b"><div id="rich" contenteditable oninput="say('edited')"><p><b>old</b></p></div>
    <form onsubmit="say('sent'); return false"><input id="q"></form><h1>Keys</h1>
    <script>onkeydown = (event) => say((event.ctrlKey ? 'ctrl ' : '') + event.key)</script>`,
  '/form': `${OUT}<select id="one"><option value="">-<option value="de">Germany<option value="ci">Côte d’Ivoire</select>
    <select id="many" multiple><option value="r">Red<option value="g">Green<option value="bw">Black, white</select>
    <button id="custom" aria-expanded="false" onclick="list.hidden = false">Size</button>
    <ul id="list" role="listbox" hidden onclick="say(event.target.textContent)"><li role="option">L<li role="option">XL</ul>
    <input id="box" type="checkbox"><input id="stuck" type="checkbox" onclick="return false"><input id="radio" type="radio">
    <label><input id="styled" type="checkbox" hidden>Styled</label>
    <input id="file" type="file" multiple hidden><input id="single" type="file"><input id="off" type="file" disabled>
    <button id="pick" onclick="single.click()">Pick</button>
    <script>for (const input of [file, single]) input.onchange = async () => {
      for (const item of input.files) await fetch('/upload?' + item.name, { method: 'POST', body: item });
      say([...input.files].map(({ name, type }) => name + ' ' + type).join());
    }</script>`,
  '/upload': async (request, response) => {
    uploads[request.url.split('?')[1]] = await buffer(request);
    response.end();
  },
};

const says = (text) => check('#out', 'TEXT_EQUALS', text);
const on = (url, ...steps) => [launch(url), ...steps];
const VARIABLE = { valueSource: 'VARIABLE' };
const MISSING = [
  'DOUBLE_TAP',
  'RIGHT_CLICK',
  'HOVER',
  'SCROLL',
  'CLEAR_INPUT_TEXT',
  'PRESS_ENTER_KEY',
  'PRESS_ESCAPE_KEY',
  'UNCHECK',
];

const run = testWebCases(
  PAGES,
  [
    {
      name: 'pointer',
      steps: on(
        '/',
        step('DOUBLE_TAP', '#b'),
        says('double'),
        step('RIGHT_CLICK', '#b'),
        says('right'),
        step('DOUBLE_CLICK', '#b'),
        says('double'),
        check('#tip', 'HIDDEN'),
        step('HOVER', '#menu'),
        check('#tip'),
        step('DRAG_DROP', '#card', '#bin'),
        says('card'),
        step('DRAG_AND_DROP', '#knob', undefined, { to: '#slot' }),
        says('slid'),
      ),
    },
    ...MISSING.map((action) => ({
      name: `${action} on nothing`,
      steps: on('/', briefly(step(action, '#nope'))),
      failsWith: 'nothing matches `#nope`',
    })),
    {
      name: 'a drop on nothing',
      steps: on('/', briefly(step('DRAG_DROP', '#card', '#nope'))),
      failsWith: 'nothing matches `#nope`',
    },
    {
      name: 'scrolling',
      steps: on(
        '/long',
        step('SCROLL'),
        says('0,720'),
        step('SCROLL', undefined, '40, 500'),
        says('40,500'),
        step('SCROLL', undefined, 900),
        says('40,900'),
        step('SCROLL', undefined, 'up'),
        says('40,180'),
        step('SCROLL', undefined, [0, 10]),
        says('0,10'),
        step('SCROLL', undefined, 'BOTTOM'),
        check('#out', 'TEXT_CONTAINS', 'far'),
        step('SCROLL', 'body', 'top'),
        says('0,0'),
        step('SCROLL', '#pane', 'bottom'),
        says('pane 500'),
        step('SCROLL', '#pane', '0,30'),
        says('pane 30'),
        step('SCROLL', '#end'),
        check('#out', 'TEXT_CONTAINS', 'far'),
      ),
    },
    {
      name: 'scrolling nowhere',
      steps: on('/long', step('SCROLL', undefined, '{{colours[0]}}')),
      failsWith: '`Red` is not a position',
    },
    {
      name: 'keys',
      steps: on(
        '/keys',
        step('CLEAR_INPUT_TEXT', '#a'),
        check('#a', 'VALUE_EQUALS', ''),
        step('PRESS_KEY', '#a', 'tab'),
        step('PRESS_KEY', undefined, 'X'),
        step('PRESS_KEY', undefined, '+'),
        check('#b', 'VALUE_EQUALS', 'X+'),
        step('PRESS_KEY', undefined, undefined, { key: 'Ctrl + K' }),
        says('ctrl k'),
        step('PRESS_ESCAPE_KEY'),
        says('Escape'),
        step('PRESS_ENTER_KEY', '#q'),
        says('sent'),
        step('INPUT_TEXT', '#rich', '<i>new</i>'),
        says('edited'),
        check('#rich', 'TEXT_EQUALS', '<i>new</i>'),
        step('CLEAR_INPUT_TEXT', '#rich'),
        check('#rich', 'TEXT_EQUALS', ''),
        enter('#a', 'country', VARIABLE),
        check('#a', 'VALUE_EQUALS', 'Germany'),
        check('#a', 'VALUE_EQUALS', 'country', VARIABLE),
      ),
    },
    {
      name: 'an unknown key',
      steps: on('/keys', step('PRESS_KEY', undefined, 'Entre')),
      failsWith: 'Unknown key',
    },
    {
      name: 'clearing a heading',
      steps: on('/keys', step('CLEAR_INPUT_TEXT', 'h1')),
      failsWith: 'not an <input>',
    },
    {
      name: 'an unknown variable',
      steps: on('/keys', enter('#a', 'contry', VARIABLE)),
      failsWith: 'did you mean `country`',
    },
    {
      name: 'an empty variable',
      steps: on('/keys', check('h1', 'TEXT_CONTAINS', 'empty', VARIABLE)),
      failsWith: 'has an empty value',
    },
    {
      name: 'dropdowns',
      steps: on(
        '/form',
        step('DROPDOWN', '#one', 'de'),
        check('#one', 'TEXT_EQUALS', 'Germany'),
        step('DROPDOWN', '#one', "Côte d'Ivoire"),
        check('#one', 'VALUE_EQUALS', 'ci'),
        step('DROPDOWN', '#one', 'COUNTRY_CODE', { valueSource: 'VAULT' }),
        check('#one', 'VALUE_EQUALS', 'de'),
        step('DROPDOWN_MULTISELECT', '#many', 'r, Green'),
        check('#many', 'TEXT_EQUALS', 'Red Green'),
        step('DROPDOWN_MULTISELECT', '#many', ['g', 'Black, white']),
        check('#many', 'TEXT_EQUALS', 'Green Black, white'),
        step('DROPDOWN_MULTISELECT', '#many', 'colours', VARIABLE),
        check('#many', 'TEXT_EQUALS', 'Red Black, white'),
        step('DROPDOWN', '#custom', 'L'),
        says('L'),
      ),
    },
    {
      name: 'no such option',
      steps: on('/form', briefly(step('DROPDOWN', '#one', 'Peru'))),
      failsWith: 'has no option `Peru`',
    },
    {
      name: 'one option missing',
      steps: on('/form', briefly(step('DROPDOWN_MULTISELECT', '#many', 'r,Pink'))),
      failsWith: 'no option `Pink`',
    },
    {
      name: 'too many options',
      steps: on('/form', step('DROPDOWN_MULTISELECT', '#one', 'de,ci')),
      failsWith: 'takes one option',
    },
    {
      name: 'boxes',
      steps: on(
        '/form',
        ...['#box', '#styled', '#radio'].flatMap((box) => [
          step('CHECK', box),
          step('CHECK', box),
          check(box, 'CHECKED'),
          step('UNCHECK', box),
          check(box, 'UNCHECKED'),
        ]),
      ),
    },
    {
      name: 'a stuck box',
      steps: on('/form', step('CHECK', '#stuck')),
      failsWith: 'did not change its state',
    },
    {
      name: 'uploads',
      steps: on(
        '/form',
        step('UPLOAD_FILE', '#file', [
          'sample:pdf',
          'sample:png',
          'sample:orders.csv',
          'sample:txt',
          'files/note.json',
        ]),
        says(
          'sample.pdf application/pdf,sample.png image/png,orders.csv text/csv,sample.txt text/plain,note.json application/json',
        ),
        step('UPLOAD_FILE', '#pick', 'files\\note.json'),
        says('note.json application/json'),
      ),
    },
    {
      name: 'two files for one',
      steps: on('/form', step('UPLOAD_FILE', '#single', ['sample:txt', 'sample:csv'])),
      failsWith: 'single file',
    },
    {
      name: 'a disabled upload',
      steps: on('/form', step('UPLOAD_FILE', '#off', 'sample:txt')),
      failsWith: 'is disabled',
    },
    {
      name: 'a missing upload',
      steps: on('/form', step('UPLOAD_FILE', '#file', '{{country}}.txt')),
      failsWith: 'there is no such file',
    },
  ],
  {
    config: { variables: { country: 'Germany', colours: ['Red', 'bw'], empty: '' } },
    files: { 'files/note.json': '{}' },
    env: { COUNTRY_CODE: 'Germany' },
  },
);

test('a missing option lists those that there are', () => {
  expect(run.trial('no such option').failures[0].evidence).toContain('`ci`');
});

test('the samples are valid files', () => {
  expect(PNG.sync.read(uploads['sample.png'])).toMatchObject({ width: 16, height: 16 });
  const pdf = uploads['sample.pdf'].toString();
  const table = pdf.slice(Number(/startxref\n(\d+)\n%%EOF/.exec(pdf)[1]));
  expect(table).toMatch(/^xref\n0 6\n/);
  const starts = [...table.matchAll(/(\d{10}) 00000 n/g)].map(
    ([, at]) => pdf.slice(Number(at)).split('\n')[0],
  );
  expect(starts).toEqual([1, 2, 3, 4, 5].map((n) => `${n} 0 obj`));
  expect(uploads['orders.csv'].toString()).toMatch(/^(\w+,\w+,[\w.]+\r\n){3}$/);
  expect(uploads['note.json'].toString()).toBe('{}');
});
