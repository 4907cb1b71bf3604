import { expect, test } from 'vitest';
import { scriptedProject, tell } from '../../support/scripted.js';

const query = (target, value) => ({ action: 'DB_QUERY', target, value });
const ORDER = { sql: 'select status from orders where id = :id' };
const LOOK = query('order', { params: { id: 1 }, expectRowCount: 1 });
const OTHER = {
  name: 'other',
  steps: [tell({ say: 'hi' }), { action: 'ASSERT_OUTPUT', matchers: { contains: 'hi' } }],
};

function shop(database, cases = [{ name: 'looks', steps: [LOOK] }, OTHER], queries = {}) {
  const config = { errorRetries: 0, databases: { shop: database }, queries: { order: ORDER, ...queries } };
  return scriptedProject(cases, { config });
}

test('mistakes in queries and steps are found at load', async () => {
  const steps = {
    'did you mean order?': query('ordr'),
    'the name of a query, not SQL': query('SELECT * FROM orders'),
    'cannot be a template': query('{{name}}'),
    'order needs the parameter id': query('order'),
    'order has no parameter extra': query('order', '{"params": {"id": 1, "extra": 2}}'),
    'unknown key expct': query('order', '{"expct": {}}'),
    'the JSON text of one': query('order', '{"params": {"id": {{id}}}}'),
    'expect must not be empty': query('order', { params: { id: 1 }, expect: {} }),
  };
  const queries = {
    'more than one statement': { sql: 'select 1; delete from orders' },
    'must start with SELECT': { sql: 'delete from orders' },
    'holds INTO': { sql: "select 1 into outfile 'x'" },
    'MySQL would run': { sql: 'select 1 /*! , 2 */' },
    'written as :name': { sql: 'select ?' },
    'SQL cannot hold templates': { sql: "select '{{id}}'" },
    'unknown database shp': { database: 'shp', sql: 'select 1' },
  };
  const cases = [
    { name: 'a', steps: Object.values(steps) },
    { name: 'b', steps: [tell(), query('order', { params: { id: 1 } })] },
  ];
  const numbered = Object.fromEntries(Object.values(queries).map((each, i) => [`q${i}`, each]));
  const { status, stderr } = await shop({ url: 'mysql://127.0.0.1/shop' }, cases, numbered).cli(['validate']);
  expect(status).toBe(2);
  for (const part of [...Object.keys({ ...steps, ...queries }), 'asserts nothing'])
    expect(stderr).toContain(part);
});

test('a password typed into a URL is masked in a load error', async () => {
  const { stderr } = await shop({ url: 'oracle://sam:Zq7hunter@127.0.0.1/shop' }).cli(['validate']);
  expect(stderr).toContain('not the URL of a database');
  expect(stderr).not.toContain('Zq7');
});

test("only a case that queries a database needs its URL's secret", async () => {
  const project = shop({ url: '${SECRET:SHOP_DB}' });
  expect((await project.cli(['validate'])).stderr).toContain('the secret SHOP_DB is not set');
  expect((await project.cli(['validate', '--grep', 'other'])).status).toBe(0);
});

test('a hosted runner refuses a selected DB_QUERY, unless its database allows it', async () => {
  const hosted = { RUNNER_ENVIRONMENT: 'github-hosted' };
  const project = shop({ url: 'sqlite:absent.db' });
  const refused = await project.cli(['run'], hosted);
  expect(refused.stderr).toMatch(/all\.case\.yaml:\d+.*may not be queried from a GitHub-hosted runner/);
  expect(refused.status).toBe(2);
  expect((await project.run(['--grep', 'other'], hosted)).status).toBe(0);
  expect((await project.run(['--grep', 'looks'], { RUNNER_ENVIRONMENT: 'self-hosted' })).status).toBe(3);
  const allowed = await shop({ url: 'sqlite:absent.db', allowHostedRunner: true }).run([], hosted);
  const why = process.versions.node.startsWith('20.') ? 'SQLite needs Node 22.16' : 'could not be read';
  expect(allowed.failures.looks).toEqual([expect.stringContaining(why)]);
});
