import { briefly, check, click, enter, launch, testWebCases } from '../browser/site.js';

const PAGE = `<button onclick="this.title = 'done'"><b>Complete</b> Order</button>
  <p id="error"><strong>Error:</strong> card declined</p><p>Thank<br>you</p><p>Login</p>
  <p>Inbox <i>3</i></p><p><i>a >> "b"</i> (c\\d)</p><p><b>Don’t</b> go</p>
  <form><label>User name <input id="user"></label><input id="q" aria-label="Find" placeholder='Say "hi"'>
  <label for="pin">PIN</label><input id="pin"><label>PIN again <input></label></form>`;
const on = (name, steps, failsWith) => ({
  name,
  variables: { odd: 'a >> "b" (c\\d)', hi: 'Say "hi"', none: '' },
  steps: [launch('/'), ...steps],
  failsWith,
});
const is = (target, id) => check(target, 'ATTRIBUTE_EQUALS', id, { attribute: 'id' });
const counts = (target, total) => check(target, 'COUNT_EQUALS', `${total}`);

testWebCases({ '/': PAGE }, [
  on('a whole text may span tags', [
    click('text="Complete Order"'),
    check('[title=done]'),
    is('#error >> text="Error: card declined"', 'error'),
    is('body >> text=“Error: card declined” >> nth=0', 'error'),
    ...['text="Thank you"', 'text="Inbox"', 'text="Inbox 3"', 'text="{{odd}}"', 'text="Don’t go"'].map(
      (target) => counts(target, 1),
    ),
    ...['text="Log in"', 'text="Error: card"', 'text="complete order"', 'form >> text="Login"'].map(
      (target) => counts(target, 0),
    ),
  ]),
  on(
    'a text that spans tags is not hidden',
    [briefly(check('text="Error: card declined"', 'HIDDEN'))],
    'is visible',
  ),
  on('fields are found by label and placeholder', [
    enter('label=user NAME', 'sam'),
    check('#user', 'VALUE_EQUALS', 'sam'),
    ...['label="PIN"', 'label=/^PIN$/', 'form >> label=pin >> nth=0'].map((target) => is(target, 'pin')),
    ...[
      'label=Find',
      'placeholder=say',
      'placeholder="{{hi}}"',
      'placeholder={{hi}}',
      'placeholder=/^Say/',
    ].map((target) => is(target, 'q')),
    is(['#user', 'label="PIN"'], 'pin'),
    counts('placeholder="Say"', 0),
  ]),
  on('a part of two labels is ambiguous', [briefly(enter('label=PIN', '1'))], 'is ambiguous'),
  on('an empty label finds nothing', [enter('form >> label={{none}}', '1')], 'has no text'),
]);
