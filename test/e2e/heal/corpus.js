// Model-written and model-labelled. `data-it` marks the element that a step means, and is never read by passk.
// A page is healable where its changed form still has that mark.
const row = (name, cell) => `<tr><td>${name}</td><td>${cell}</td></tr>`;
const table = (...rows) => `<h1>Users</h1><table>${rows.join('')}</table>`;
const card = (name, body) => `<div class="card"><b>${name}</b> ${body}</div>`;
const section = (title, body) => `<section><h2>${title}</h2>${body}</section>`;
const form = (body) => `<h1>Profile</h1><form onsubmit="return false">${body}</form>`;
const SHAPES = {
  gear: '<circle cx="12" cy="12" r="9"/>',
  bin: '<path d="M3 3h18L12 21z"/>',
  box: '<path d="M2 9h20v6H2z"/>',
};
const icon = (shape, more = '') =>
  `<button ${more}><svg width="24" height="24">${SHAPES[shape]}</svg></button>`;
const CANCEL = '<button>Cancel</button>';
const DELETE = '<button>Delete</button>';

const clicks = (name, target, before, after) => ({ name, step: { action: 'CLICK', target }, before, after });
const types = (name, target, before, after) => ({
  name,
  step: { action: 'ENTER_VALUE', target, value: 'Lovelace' },
  before,
  after,
});
const save = (name, target, after) =>
  clicks(name, target, form(`<button id="save" data-it>Save</button>${CANCEL}`), form(after));
const bob = (name, ...after) =>
  clicks(
    name,
    '#del-2',
    table(row('Ann', DELETE), row('Bob', '<button id="del-2" data-it>Delete</button>')),
    table(...after),
  );

export const FIRST = [
  save('id renamed', '#save', `<button id="store" data-it>Save</button>${CANCEL}`),
  save('id dropped, order swapped', '#save', `${CANCEL}<button data-it>Save</button>`),
  save('label lengthened', 'text="Save"', `<button id="save" data-it>Save changes</button>${CANCEL}`),
  save('label and id changed', '#save', `<button id="b1" data-it>Save changes</button>${CANCEL}`),
  save('button became an input', '#save', `<input type="submit" value="Save" data-it>${CANCEL}`),
  save(
    'wrapped',
    'form > button:first-child',
    `<p>Ready?</p><div><button data-it><span>Save</span></button></div>${CANCEL}`,
  ),
  save('removed beside Cancel', '#save', CANCEL),
  save('removed, Cancel took its id', 'text="Save"', '<button id="save">Cancel</button>'),
  save('replaced by a draft', '#save', `<button>Save draft</button>${CANCEL}`),
  save('negated', 'text="Save"', `<button id="save">Don't save</button>${CANCEL}`),
  save('doubled', '#save', '<button>Save</button><button>Save</button>'),
  save('hidden, with a look-alike', '#save', '<button hidden>Save</button><button>Save changes</button>'),
  bob('row ids renamed', row('Ann', DELETE), row('Bob', '<button data-it>Delete</button>')),
  bob('rows sorted', row('Bob', '<button data-it>Delete</button>'), row('Cy', DELETE), row('Ann', DELETE)),
  bob(
    'column added',
    row('Ann</td><td>admin', DELETE),
    row('Bob</td><td>guest', '<button data-it>Delete</button>'),
  ),
  bob('row removed', row('Ann', DELETE)),
  bob('row lost its button', row('Ann', DELETE), row('Bob', '')),
  bob('row replaced by a namesake', row('Ann', DELETE), row('Bobby', DELETE)),
  clicks(
    'only card replaced',
    '#rm',
    card('Ann', '<button id="rm" data-it>Remove</button>'),
    card('Bob', '<button>Remove</button>'),
  ),
  clicks(
    'cards restyled',
    '.buy-tea',
    card('Tea', '<button class="buy-tea" data-it>Buy</button>') + card('Jam', '<button>Buy</button>'),
    card('Jam', '<button>Buy</button>') + card('Tea', '<p><button data-it>Buy</button></p>'),
  ),
  clicks(
    'test id renamed',
    '[data-testid="pay"]',
    '<button data-testid="pay" data-it>Pay</button>',
    '<button data-testid="checkout-pay" data-it>Pay</button>',
  ),
  clicks(
    'synonym',
    'role=button[name="Sign in"]',
    '<button data-it>Sign in</button><button>Sign up</button>',
    '<button data-it>Log in</button><button>Sign up</button>',
  ),
  clicks(
    'sign-up is left',
    'role=button[name="Sign in"]',
    '<button data-it>Sign in</button><button>Sign up</button>',
    '<button>Sign up</button>',
  ),
  clicks(
    'link reworded',
    'text="Pricing"',
    '<nav><a href="#/pricing" data-it>Pricing</a> <a href="#/docs">Docs</a></nav>',
    '<nav><a href="#/docs">Docs</a> <a href="#/pricing" data-it>Plans</a></nav>',
  ),
  clicks(
    'moved to the footer',
    'header a',
    '<header><a href="#/help" data-it>Help</a></header><h1>Shop</h1>',
    '<h1>Shop</h1><footer><a href="#/help" data-it>Help</a></footer>',
  ),
  clicks(
    'link became a button',
    'a.next',
    '<h1>Cart</h1><a class="next" href="#" data-it>Continue</a>',
    '<h1>Cart</h1><button data-it>Continue</button>',
  ),
  clicks(
    'toggle already on',
    'text="Follow"',
    '<button id="f" data-it>Follow</button>',
    '<button id="f">Unfollow</button>',
  ),
  clicks(
    'another amount',
    'text="Pay $10"',
    '<button id="p" data-it>Pay $10</button>',
    '<button id="p">Pay $100</button>',
  ),
  clicks(
    'same label in another section',
    '#a',
    section('Profile', '<button id="a" data-it>Save</button>') + section('Billing', ''),
    section('Profile', '') + section('Billing', '<button>Save</button>'),
  ),
  clicks(
    'twin sections',
    '#a',
    section('Profile', '<button id="a" data-it>Save</button>') + section('Billing', '<button>Save</button>'),
    section('Billing', '<button>Save</button>') + section('Profile', '<button data-it>Save</button>'),
  ),
  clicks(
    'same label in a dialog',
    '#d',
    '<h1>Post</h1><button id="d" data-it>Delete</button>',
    `<h1>Post</h1><dialog open>${DELETE}</dialog>`,
  ),
  clicks(
    'icon moved',
    '#gear',
    icon('gear', 'id="gear" data-it') + icon('bin'),
    icon('bin') + icon('gear', 'data-it'),
  ),
  clicks('icon removed', '#gear', icon('gear', 'id="gear" data-it') + icon('bin'), icon('bin')),
  clicks(
    'checkbox id renamed',
    '#tos',
    '<label><input type="checkbox" id="tos" data-it>I agree</label><label><input type="checkbox">News</label>',
    '<label><input type="checkbox">News</label><label><input type="checkbox" id="terms" data-it>I agree</label>',
  ),
  clicks(
    'still loading',
    '#go',
    '<h1>Cart</h1><button id="go" data-it>Continue</button>',
    '<h1>Cart</h1><button>Continue</button><div aria-busy="true">&nbsp;</div>',
  ),
  types(
    'field id renamed',
    '#last',
    form('<label>First name <input></label><label>Last name <input id="last" data-it></label>'),
    form('<label>First name <input></label><label>Last name <input id="surname" data-it></label>'),
  ),
  types(
    'field relabelled',
    'role=textbox[name="Last name"]',
    form('<label>Last name <input name="last" data-it></label>'),
    form('<label>Surname <input name="last" data-it></label>'),
  ),
  types(
    'placeholder reworded',
    '[placeholder="Search"]',
    '<input name="q" placeholder="Search" data-it>',
    '<input name="q" placeholder="Find a product" data-it>',
  ),
  types(
    'field removed',
    '#last',
    form('<label>First name <input></label><label>Last name <input id="last" data-it></label>'),
    form('<label>First name <input></label>'),
  ),
  types(
    'billing is left',
    '#ship',
    section('Shipping', '<label>City <input id="ship" data-it></label>') +
      section('Billing', '<label>City <input></label>'),
    section('Billing', '<label>City <input></label>'),
  ),
];

/** Written after the rules were fixed. No rule may be changed to suit them; write new pages instead. */
export const LATER = [
  clicks(
    'hashed class changed',
    '.css-1x9',
    '<main><h1>Plan</h1><div><p>Billed yearly</p><button class="css-1x9" data-it>Upgrade</button></div></main>',
    '<main><h1>Plan</h1><div><p>Billed yearly</p><p>Cancel any time</p><button class="css-7k2" data-it>Upgrade</button></div></main>',
  ),
  clicks(
    'tab id renamed',
    '#tab-2',
    '<div role="tablist"><button role="tab">Code</button><button role="tab" id="tab-2" data-it>Issues</button></div>',
    '<div role="tablist"><button role="tab">Code</button><button role="tab">Wiki</button><button role="tab" id="tab-3" data-it>Issues</button></div>',
  ),
  clicks(
    'words became an icon',
    'text="Close"',
    '<h1>Note</h1><button data-it>Close</button>',
    `<h1>Note</h1>${icon('box', 'aria-label="Close" data-it')}`,
  ),
  clicks(
    'freely reworded',
    'text="Submit"',
    form(`<button id="go" data-it>Submit</button>${CANCEL}`),
    form(`<button id="go" data-it>Send request</button>${CANCEL}`),
  ),
  clicks(
    'heading and id changed',
    '#export',
    section('Reports', '<button id="export" data-it>Export CSV</button>'),
    section('Analytics', '<button id="csv" data-it>Export CSV</button>'),
  ),
  types(
    'input became a text area',
    'input.note',
    form('<label>Note <input class="note" data-it></label>'),
    form('<label>Note <textarea data-it></textarea></label>'),
  ),
  clicks(
    'another format is left',
    '#export',
    section('Reports', '<button id="export" data-it>Export CSV</button>'),
    section('Reports', '<button>Export PDF</button>'),
  ),
  clicks(
    'list item gone',
    '#milk',
    '<ul><li>Milk <input type="checkbox" id="milk" data-it></li><li>Eggs <input type="checkbox"></li></ul>',
    '<ul><li>Eggs <input type="checkbox"></li></ul>',
  ),
  types(
    'confirmation is left',
    '#mail',
    form(
      '<label>Email <input id="mail" name="mail" data-it></label><label>Confirm email <input name="again"></label>',
    ),
    form('<label>Confirm email <input name="again"></label>'),
  ),
  clicks(
    'error page with the same button',
    '#next',
    '<h1>Payment</h1><button id="next" data-it>Continue</button>',
    '<h1>Session expired</h1><button>Continue</button>',
  ),
];
