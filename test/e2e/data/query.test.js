import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PASSWORD, startDatabase } from '../../support/databases.js';
import { findEngine } from '../../support/engines.js';
import { freePort } from '../../support/ports.js';
import { DIST } from '../../support/project.js';
import { scriptedProject, tell } from '../../support/scripted.js';

const DIALECTS = {
  postgres: {
    coin: 'random() < 0.5',
    time: 'timestamptz',
    setUp: `set timezone = 'UTC'; create function wipe() returns int language sql as 'delete from orders; select 1'`,
    write: 'select wipe()',
    slow: 'select pg_sleep(100)',
    tricky: `select :id::int as id, $q$:no$q$ as a, E'\\':no' as b, (array[1,2])[1:id] /* /* */ :no */ from orders where id = :id::int`,
  },
  mariadb: {
    coin: 'rand() < 0.5',
    time: 'datetime(3)',
    setUp: 'create function wipe() returns int modifies sql data begin delete from orders; return 1; end',
    write: 'select wipe()',
    slow: 'select sleep(100)',
    tricky: "select id, ':no' as a, '\\':no' as `:b` from orders # :no\n where id = :id",
  },
  sqlite: {
    coin: 'random() < 0',
    time: 'text',
    setUp: 'select 1',
    write: 'with x as (select 1) delete from orders',
    slow: 'with recursive n(i) as (select 1 union all select i + 1 from n) select count(*) from n',
    tricky: "select id, ':no' as a, '\\' as [:b] from orders where id = :id",
  },
};
const EMAIL = 'zoe.Wx9@example.com';
const query = (target, value, more) => ({ action: 'DB_QUERY', target, value, ...more });
const order = (value) => query('order', { params: { id: 1 }, ...value });

const CASES = {
  alike: [
    order({
      expect: {
        STATUS: 'payé',
        total: 49.9,
        paid: true,
        day: '2026-03-01',
        big: '9007199254740993',
        note: null,
      },
      expectRowCount: 1,
      requiredColumns: ['id', 'note'],
      columns: {
        total: { atLeast: 49, atMost: 50 },
        status: { oneOf: ['payé'], regex: '^p', notNull: true },
      },
      capture: { total: 'total' },
    }),
    order({ expect: { total: '49.90', paid: 1, made: '2026-03-01T13:30:00.25+01:00', extra: { a: [1] } } }),
    { action: 'ASSERT_OUTPUT', target: 'VARIABLE:total', matchers: [{ equals: 49.9 }] },
    query('count', { expect: { n: 2 } }),
    // Each reading holds by chance, one time in two.
    ...Array(6).fill(query('coin', { expect: { side: 1 } }, { retryForMs: 60_000 })),
    query('all', { expect: [{ id: 1 }, { id: 2, paid: false }] }),
    query('tricky', { params: { id: 2 }, expect: { id: 2, a: ':no' } }),
  ],
  bound: [
    query('by_code', '{"params": {"code": "{{quoted}}"}, "expectRowCount": 0}'),
    query('by_code', { params: { code: 0 }, expectRowCount: 0 }),
    query('by_code', { params: { code: 4471 }, expect: { id: 2 } }),
  ],
  wrong: [
    order({
      expect: { big: '9007199254740992', code: 7, paid: false },
      expectRowCount: 2,
      requiredColumns: ['nope'],
    }),
    query('all', { expect: { paid: true } }),
    query('order', { params: { id: 9 }, expect: { id: 9 } }),
  ],
  rules: [
    order({
      columns: {
        id: { atLeast: 2 },
        total: { atMost: 1 },
        note: { notNull: true },
        status: { oneOf: ['a'] },
        code: { notEquals: '007' },
        day: { regex: '^1' },
        big: { contains: 'x' },
      },
    }),
  ],
  sensitive: [
    tell({ say: `Mailed ${EMAIL}` }),
    { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'Sorry' }] },
    query('email', { expect: { email: 'other.Wx9@example.com' } }),
  ],
  unbound: [
    { action: 'CAPTURE', name: 'found', strategy: 'expression', expression: '{{nothing}}' },
    query('by_code', { params: { code: '' }, expectRowCount: 0 }),
    query('by_code', { params: { code: '{{found}}' }, expectRowCount: 0 }),
  ],
  misspelt: [query('all', { sensitiveColumns: ['payd'], expectRowCount: 0 })],
  write: [query('write'), query('count', { expect: { n: 2 } }, { always: true })],
  broken: [query('broken')],
  many: [query('many')],
  slow: [query('slow', {}, { timeoutMs: 300 })],
  down: [query('down')],
};

describe.each(Object.entries(DIALECTS))(
  'DB_QUERY on %s',
  (engine, { time, setUp, write, slow, tricky, coin }) => {
    if (!findEngine(engine)) {
      const why = `${engine} is NOT TESTED, since it is not installed. Run: node scripts/setup.mjs databases`;
      test('is installed', ({ skip }) => {
        if (process.env.CI === 'true' && process.platform === 'linux') throw new Error(why);
        process.stderr.write(`\n${why}\n`);
        skip(why);
      });
      return;
    }
    let database;
    let project;
    let run;

    beforeAll(async () => {
      database = await startDatabase(engine);
      await database.execute(`create table orders (id int, status varchar(9), total decimal(8, 2), paid boolean, day date,
      made ${time}, big bigint, note text, code varchar(9), extra json, email text)`);
      await database.execute(setUp);
      await database.execute(`insert into orders values
      (1, 'payé', 49.90, true, '2026-03-01', '2026-03-01 12:30:00.250', 9007199254740993, null, '007', '{"a": [1]}', '${EMAIL}'),
      (2, 'open', 5, false, null, null, 1, 'x', '4471', null, null)`);
      const sql = {
        order:
          'select id, status, total, paid, day, made, big, note, code, extra from orders where id = :id; -- :no',
        by_code: 'select id from orders where code = :code',
        count: 'select count(*) as n from orders',
        all: 'select id, paid from orders order by id',
        coin: `select case when ${coin} then 1 else 0 end as side`,
        broken: 'select nope from orders',
        write,
        slow,
        tricky,
      };
      const queries = Object.entries(sql).map(([name, text]) => [name, { database: 'shop', sql: text }]);
      const gone =
        engine === 'sqlite' ? 'sqlite:gone.db' : database.url.replace(/:\d+\//, `:${await freePort()}/`);
      project = scriptedProject(
        Object.entries(CASES).map(([name, steps]) => ({ name, steps })),
        {
          config: {
            errorRetries: 0,
            stepTimeoutMs: 60_000,
            variables: { nothing: '', quoted: `x' or '1'='1" \\` },
            databases: { shop: { url: database.url }, gone: { url: gone } },
            queries: {
              ...Object.fromEntries(queries),
              email: {
                database: 'shop',
                sql: 'select email from orders where id = 1',
                sensitiveColumns: 'email',
              },
              many: { database: 'shop', sql: 'select id from orders limit 5', maxRows: 1 },
              down: { database: 'gone', sql: 'select 1' },
            },
          },
        },
      );
      const node = engine === 'sqlite' ? findEngine(engine) : process.execPath;
      const { stdout, stderr } = spawnSync(node, [path.join(DIST, 'cli.js'), 'run'], {
        cwd: project.folder,
        env: { PATH: process.env.PATH, DB_PASSWORD: PASSWORD, TZ: 'America/Lima' },
        encoding: 'utf8',
      });
      if (!project.has('passk-results/results.json')) throw new Error(stdout + stderr);
      run = { ...project.results(), output: stdout + stderr };
    }, 300_000);
    afterAll(() => database?.stop());

    const trial = (name) => run.trials.find(({ variant }) => variant === name);
    const messages = (name) => trial(name).failures.map(({ message }) => message);

    test('values compare alike, and parameters are bound', () => {
      expect([...messages('alike'), ...messages('bound')]).toEqual([]);
      expect([trial('alike').outcome, trial('bound').outcome]).toEqual(['passed', 'passed']);
    });

    test('each check can fail, and the trial goes on', () => {
      expect(messages('wrong')).toEqual([
        '`order` gave 1 row, expected 2',
        expect.stringContaining('`order` has no column `nope`'),
        '`big` in `order` was `"9007199254740993"`, expected `"9007199254740992"`',
        '`code` in `order` was `"007"`, expected `7`',
        expect.stringMatching(/^`paid` in `order` was `(true|1)`, expected `false`/),
        expect.stringContaining('`paid` in row 2 of `all`'),
        '`order` gave 0 rows, expected at least 1',
      ]);
      expect(messages('rules')).toHaveLength(7);
    });

    test('no rows prove nothing where a template gave no value', () => {
      expect(messages('unbound')).toEqual([expect.stringContaining('the parameter `code` is empty')]);
    });

    test('no output holds a sensitive value or the password', () => {
      expect(messages('sensitive')).toEqual([
        expect.stringContaining('Mailed ***'),
        '`email` in `email` was `***`, expected `***`',
      ]);
      expect(trial('sensitive').messages.at(-1).content).toBe('Mailed ***');
      expect(messages('misspelt')).toEqual([
        expect.stringContaining('sensitiveColumns: `all` has no column'),
      ]);
      const files = readdirSync(project.path('passk-results')).filter((name) => name.includes('.'));
      const everything = run.output + files.map((name) => project.read(`passk-results/${name}`)).join('\n');
      expect(everything.match(/.{0,80}(Wx9|Zq7)/g)).toBeNull();
    });

    test('the database refuses a write, and the rows stay', () => {
      expect(messages('write')).toEqual([expect.stringMatching(/^`write` was refused: .*read.?only/i)]);
    });

    test('bad SQL and too many rows fail the trial; a slow or absent database errors it', () => {
      const outcomes = ['broken', 'many', 'slow', 'down'].map((name) => trial(name).outcome);
      expect(outcomes).toEqual(['failed', 'failed', 'errored', 'errored']);
      expect(messages('many')).toEqual(['the query gave more than 1 row (maxRows)']);
      expect(messages('down')).toEqual([expect.stringContaining('the database `gone` could not be read')]);
      expect(project.has('gone.db')).toBe(false);
    });
  },
);
