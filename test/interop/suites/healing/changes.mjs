// Model-written and model-labelled. Each change edits the HTML, scripts and styles that an app sends.
// `step` has the selector that the change breaks. `before` leads up to it, and `after` shows that it hit its element.
const click = (target) => ({ action: 'CLICK', target });
const enter = (target, value) => ({ action: 'ENTER_VALUE', target, value });
const check = (target, state, value) => ({ action: 'ASSERTION', target, state, value });
const at = (url) => check(undefined, 'URL_CONTAINS', url);
const says = (text) => check('body', 'TEXT_CONTAINS', text);
const change =
  (page) =>
  (name, edits, step, { before = [], after = [] } = {}) => ({ name, page, edits, step, before, after });
const then = (...after) => ({ after });

const login = change('/admin/login/');
const home = change('/admin/');
const users = change('/admin/auth/user/');
const alice = change('/admin/auth/user/2/change/');
const todos = change('/');

const SAVED = says('was changed successfully');
const REFUSED = says('This field is required');
const SKIP_VALIDATION = {
  action: 'EXECUTE_SCRIPT',
  script: 'document.forms[0].noValidate = true',
};
const submitted = { before: [SKIP_VALIDATION], after: [REFUSED] };
const filled = (target, value) => then(check(target, 'VALUE_EQUALS', value));
const left = (text) => then(check('section footer > span', 'TEXT_EQUALS', text));
const HOVER_CAT = { action: 'HOVER', target: 'text="Feed the cat"' };
const BLANK_NAME = [enter('[name=username]', ' '), click('[name=_save]')];

export const HARMLESS = [
  login(
    'field id renamed',
    [['id_username', 'login-name']],
    enter('#id_username', 'sam'),
    filled('[name=username]', 'sam'),
  ),
  login(
    'input became a button',
    [[/<input type="submit" value="Log in">/g, '<button>Log in</button>']],
    click('input[type=submit]'),
    submitted,
  ),
  login(
    'Log in became Sign in',
    [['value="Log in"', 'value="Sign in"']],
    click('role=button[name="Log in"]'),
    submitted,
  ),
  login(
    'label lost its colon',
    [['Username:', 'Username']],
    enter('role=textbox[name="Username:"]', 'sam'),
    filled('[name=username]', 'sam'),
  ),
  home(
    'row class renamed',
    [['model-group', 'entry-group']],
    click('.model-group a.addlink'),
    then(at('/group/add/')),
  ),
  home(
    'form id renamed',
    [['logout-form', 'leave-form']],
    click('#logout-form button'),
    then(says('Logged out')),
  ),
  home(
    'checked title has another id',
    [['site-name', 'brand']],
    check('#site-name', 'TEXT_EQUALS', 'Django administration'),
  ),
  users(
    'search id renamed',
    [['searchbar', 'search-input']],
    enter('#searchbar', 'kettle'),
    filled('[name=q]', 'kettle'),
  ),
  users(
    'search form renamed',
    [['changelist-search', 'list-search']],
    click('#changelist-search [type=submit]'),
    then(at('?q=')),
  ),
  users(
    'link class renamed',
    [['addlink', 'create-link']],
    click('.object-tools a.addlink'),
    then(at('/user/add/')),
  ),
  users(
    'table id renamed',
    [['result_list', 'results-table']],
    click('#result_list >> text="alice"'),
    then(at('/user/2/change/')),
  ),
  users(
    'row checkbox class renamed',
    [['action-select', 'row-pick']],
    click('tr:has-text("bob") .action-select'),
    then(check('[name=_selected_action][value="3"]', 'CHECKED')),
  ),
  users(
    'list wrapped',
    [[/<select name="action".*?<\/select>/gs, '<span>$&</span>']],
    { action: 'DROPDOWN', target: '.actions > label > select', value: 'delete_selected' },
    filled('[name=action]', 'delete_selected'),
  ),
  users(
    'select-all id renamed',
    [['action-toggle', 'pick-all']],
    click('#action-toggle'),
    then(says('3 of 3 selected')),
  ),
  users(
    'filter attribute renamed',
    [['data-filter-title', 'data-title']],
    click('[data-filter-title="staff status"] >> text="Yes"'),
    then(at('is_staff__exact=1')),
  ),
  alice(
    'email id renamed',
    [['id_email', 'user-email']],
    enter('#id_email', 'a@example.org'),
    filled('[name=email]', 'a@example.org'),
  ),
  alice(
    'checkbox id renamed',
    [['id_is_staff', 'staff-flag']],
    click('#id_is_staff'),
    then(check('[name=is_staff]', 'CHECKED')),
  ),
  alice(
    'button class renamed',
    [['class="default"', 'class="primary"']],
    click('input.default'),
    then(SAVED),
  ),
  alice(
    'delete class renamed',
    [['deletelink', 'danger-link']],
    click('a.deletelink'),
    then(at('/user/2/delete/')),
  ),
  alice(
    'Save became Save changes',
    [['value="Save"', 'value="Save changes"']],
    click('role=button[name="Save"]'),
    then(SAVED),
  ),
  alice(
    'XPath broken by a wrapper',
    [[/<input[^>]*name="_continue">/g, '<span>$&</span>']],
    click('//div[@class="submit-row"]/input[3]'),
    then(says('You may edit it again')),
  ),
  alice(
    'field row renamed',
    [['field-last_name', 'row-last-name']],
    enter('.field-last_name input', 'Liddell'),
    filled('[name=last_name]', 'Liddell'),
  ),
  alice(
    'checked field has another id',
    [['id_username', 'user-name']],
    check('#id_username', 'VALUE_EQUALS', 'alice'),
  ),
  alice('checked message has another class', [['errornote', 'form-alert']], check('.errornote'), {
    before: BLANK_NAME,
  }),
  todos(
    'id became a class',
    [
      ['id="new-todo"', 'className="new-todo"'],
      ['#new-todo', '.new-todo'],
    ],
    enter('#new-todo', 'Call Sam'),
    filled('header input', 'Call Sam'),
  ),
  todos(
    'field wrapped',
    [[/<input\s+ref="newField".*?\/>/gs, '<div>$&</div>']],
    enter('#header > input', 'Call Sam'),
    filled('header input', 'Call Sam'),
  ),
  todos(
    'placeholder reworded',
    [['What needs to be done?', 'Add a task']],
    enter('[placeholder="What needs to be done?"]', 'Call Sam'),
    filled('header input', 'Call Sam'),
  ),
  todos('toggle-all id renamed', [['toggle-all', 'mark-all']], click('#toggle-all'), left('0 items left')),
  todos(
    'toggle class renamed',
    [
      ['"toggle"', '"tick"'],
      [/ \.toggle\b/g, ' .tick'],
    ],
    click('li:has-text("Feed the cat") .toggle'),
    then(check('li.completed:has-text("Feed the cat")')),
  ),
  todos(
    'destroy class renamed',
    [
      ['"destroy"', '"remove"'],
      [/ \.destroy\b/g, ' .remove'],
    ],
    click('li:has-text("Feed the cat") .destroy'),
    { before: [HOVER_CAT], after: [check('text="Feed the cat"', 'ABSENT')] },
  ),
  todos(
    'clear id renamed',
    [['clear-completed', 'clear-button']],
    click('#clear-completed'),
    then(check('text="Buy milk"', 'ABSENT')),
  ),
  todos(
    'filters id renamed',
    [['filters', 'views']],
    click('#filters >> text="Active"'),
    then(at('#/active')),
  ),
  todos(
    'filter link wrapped',
    [[/<a\s+href="#\/completed".*?<\/a>/gs, '<span>$&</span>']],
    click('#filters > li:nth-of-type(3) > a'),
    then(at('#/completed')),
  ),
  todos(
    'checked count has another id',
    [['todo-count', 'remaining']],
    check('#todo-count', 'TEXT_EQUALS', '2 items left'),
  ),
  todos(
    'list id renamed',
    [['todo-list', 'tasks']],
    { action: 'DOUBLE_CLICK', target: '#todo-list li:nth-child(2) label' },
    then(check('li.editing .edit', 'VALUE_EQUALS', 'Feed the cat')),
  ),
];

/** These have no `after`, so any heal turns them green. */
export const BUGS = [
  login(
    'password field is missing',
    [[/<input type="password"[^>]*>/g, '']],
    enter('#id_password', 'not a password'),
  ),
  login('password is shown', [['type="password"', 'type="text"']], check('#id_password[type=password]')),
  home(
    'groups cannot be added',
    [[/<a href="\/admin\/auth\/group\/add\/".*?<\/a>/g, '']],
    click('.model-group a.addlink'),
  ),
  users(
    'a user is missing',
    [[/<tr><td class="action-checkbox">(?:(?!<\/tr>).)*>bob<.*?<\/tr>/gs, '']],
    click('tr:has-text("bob") .action-select'),
  ),
  users(
    'add leads to groups',
    [['/user/add/" class="addlink"', '/group/add/" class="addlink"']],
    click('.object-tools a[href$="/user/add/"]'),
  ),
  users(
    'staff filter is missing',
    [[/<details data-filter-title="staff status".*?<\/details>/gs, '']],
    click('[data-filter-title="staff status"] >> text="Yes"'),
  ),
  users(
    'filter link is reversed',
    [['is_staff__exact=1', 'is_staff__exact=0']],
    click('a[href="?is_staff__exact=1"]'),
  ),
  users(
    'filter is not marked',
    [['<li class="selected">', '<li>']],
    check('[data-filter-title="active"] li.selected a'),
  ),
  users(
    'admin is not shown as staff',
    [['alt="True"', 'alt="False"']],
    check('tr:has-text("admin") img[alt="True"]'),
  ),
  alice('Save is missing', [[/<input[^>]*name="_save">/g, '']], click('[name=_save]')),
  alice(
    'Save became Save as new',
    [['value="Save"', 'value="Save as new"']],
    click('role=button[name="Save"]'),
  ),
  alice(
    'Delete became Delete account',
    [['>Delete</a>', '>Delete account</a>']],
    click('role=link[name="Delete"]'),
  ),
  alice(
    'email field has the wrong label',
    [['Email address:', 'Phone number:']],
    enter('role=textbox[name="Email address:"]', 'a@example.org'),
  ),
  alice(
    'user is not active',
    [[/(id="id_is_active") checked/g, '$1']],
    check('role=checkbox[name="Active"][checked]'),
  ),
  alice('Save is disabled', [['name="_save"', 'name="_save" disabled']], check('[name=_save]:enabled')),
  alice(
    'invalid field is not marked',
    [[' aria-invalid="true"', '']],
    check('#id_username[aria-invalid="true"]'),
    { before: BLANK_NAME },
  ),
  alice(
    'success is shown as an error',
    [['<li class="success">', '<li class="error">']],
    check('.messagelist .success'),
    { before: [click('[name=_save]')] },
  ),
  todos(
    'done item is not struck out',
    [['completed: this.props.todo.completed', 'completed: false']],
    check('li.completed label'),
  ),
  todos(
    'done item is not ticked',
    [['checked={this.props.todo.completed}', 'checked={false}']],
    check('.toggle:checked'),
  ),
  todos(
    'done item is not marked for a click',
    [['completed: this.props.todo.completed', 'completed: false']],
    click('li.completed .toggle'),
  ),
  todos(
    'filter is not highlighted',
    [['selected: nowShowing === app.ALL_TODOS', 'selected: false']],
    check('#filters a.selected', 'TEXT_EQUALS', 'All'),
  ),
  todos('highlight is missing when read', [['selected: nowShowing === app.ALL_TODOS', 'selected: false']], {
    action: 'STORE_VARIABLE',
    target: '#filters a[class=selected]',
    variable: 'filter',
  }),
  todos(
    'first item is lost',
    [['{todoItems}', '{todoItems.slice(1)}']],
    check('#todo-list li:nth-child(3) label', 'TEXT_EQUALS', 'Book a table'),
  ),
  todos(
    'count is wrong',
    [['count={activeTodoCount}', 'count={todos.length}']],
    check('#todo-count:has-text("2 items left")'),
  ),
  todos(
    'Clear completed became Clear all',
    [['Clear completed (', 'Clear all (']],
    click('text=Clear completed'),
  ),
  todos('Active became Archived', [[/\tActive\b/g, '\tArchived']], click('role=link[name="Active"]')),
  todos('toggle-all is missing', [[/<input\s+id="toggle-all".*?\/>/gs, '']], click('#toggle-all')),
  todos('field lost its focus', [['autoFocus={true}', '']], check('#new-todo:focus')),
];
