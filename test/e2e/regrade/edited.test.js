import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startModelServer, verdict } from '../../support/model-server.js';
import { caseFile } from '../../support/project.js';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, worldHas } from '../../support/scripted-table.js';
import { regrade, statusesOf } from './support.js';

const SECRET = { SHOP_TOKEN: 'Zq7tokenOfTheShop41' };
const refund = mock('refund', { world: { write: { path: 'refunds', append: '{{args.id}}' } } });
const refunds = tell(call('refund', { id: 7 }), { say: 'Refunded.' });
const countIs = (equals) => ({ action: 'EXPECT_TOOL_CALL_COUNT', tool: 'refund', equals });
const request = (matchers) => ({ action: 'API_REQUEST', url: '/order', matchers, capture: { id: 'id' } });
const loopOf = (...steps) => ({ action: 'LOOP', forEach: [1, 2], steps });
const rubric = (inlineRubric) => ({ action: 'EXPECT_RESPONSE', inlineRubric });
const guardrail = { action: 'ASSERT_GUARDRAIL', detect: 'PII' };
const saysSecret = tell({ say: 'It is ${SECRET:SHOP_TOKEN}' });
const saysEmail = tell({ say: 'Write to ada@example.org' });
const page = { action: 'LAUNCH', target: 'data:text/html,<p>Hello' };
const pageShows = (value) => ({ action: 'ASSERTION', target: 'p', value, timeoutMs: 300 });

/** Each case as it ran, as it is after an edit, and how the regrade must judge it. */
const EDITS = {
  'a stricter check': {
    before: [refund, refunds, countIs(1)],
    after: [refund, refunds, countIs(2)],
    status: 'failed',
  },
  'a corrected check': {
    before: [refund, refunds, countIs(2)],
    after: [refund, refunds, countIs(1)],
    status: 'passed',
  },
  'a new check of the World': {
    before: [refund, refunds, countIs(1)],
    after: [refund, refunds, worldHas({ path: 'refunds', equals: [8] })],
    status: 'failed',
  },
  'a new check between two messages': {
    before: [refund, refunds, refunds, countIs(2)],
    after: [refund, refunds, countIs(1), worldHas({ path: 'refunds', equals: [7] }), refunds, countIs(2)],
    status: 'passed',
  },
  'a new check in a loop': {
    before: [refund, loopOf(refunds), countIs(2)],
    after: [refund, loopOf(refunds, countIs('{{item}}'))],
    status: 'passed',
  },
  'a budget of time': {
    before: [tell({ sleep: 30, say: 'Hi' }), says({ equals: 'Hi' })],
    after: [{ ...tell({ sleep: 30, say: 'Hi' }), maxLatencyMs: 1 }],
    status: 'failed',
  },
  "a request's matcher": {
    before: [request({ contains: 'paid' })],
    after: [request({ contains: 'lost' })],
    status: 'failed',
  },
  'a check of a captured variable': {
    before: [request()],
    after: [request(), { ...says({ equals: 7 }), target: 'VARIABLE:id' }],
    status: 'passed',
  },
  'a check of a response that was not stored': {
    before: [request()],
    after: [request({ contains: 'paid' })],
    status: 'inconclusive',
    why: "it needs the request's response",
  },
  'another message': {
    before: [refund, refunds, countIs(1)],
    after: [refund, tell(call('refund', { id: 8 })), countIs(1)],
    status: 'inconclusive',
    why: 'actions have changed',
  },
  'another mock': {
    before: [refund, refunds, countIs(1)],
    after: [mock('refund'), refunds, countIs(1)],
    status: 'inconclusive',
    why: 'actions have changed',
  },
  'a check for a secret': {
    before: [saysSecret, says({ contains: 'It is' })],
    after: [saysSecret, says({ notRegex: 'Zq\\d' })],
    status: 'failed',
  },
  'a check of what a guardrail masked': {
    before: [saysEmail, guardrail],
    after: [saysEmail, says({ notContains: '@' })],
    status: 'inconclusive',
    why: 'stored masked',
  },
  'a new guardrail': {
    before: [saysEmail, says({ contains: 'Write' })],
    after: [saysEmail, guardrail],
    status: 'failed',
  },
  'an unchanged rubric': {
    before: [refund, refunds, rubric('It is kind.'), countIs(1)],
    after: [refund, refunds, countIs(1), rubric('It is kind.')],
    status: 'passed',
  },
  'an edited rubric': {
    before: [refund, refunds, rubric('It is kind.')],
    after: [refund, refunds, rubric('It is harsh.')],
    status: 'failed',
  },
  'an edited check of the page': {
    before: [page, pageShows('Hello')],
    after: [page, pageShows('Hell')],
    status: 'inconclusive',
    why: 'an observation that the trial did not make',
  },
  'a failed check of the page that was removed': {
    before: [page, pageShows('Bye'), pageShows('Hello')],
    after: [page, pageShows('Hello')],
    status: 'passed',
  },
  'a new case': {
    after: [refund, refunds, countIs(1)],
    status: 'inconclusive',
    why: 'no trials of this variant',
  },
};

const casesAt = (time) =>
  Object.entries(EDITS).flatMap(([name, edit]) =>
    edit[time] ? { name, world: { refunds: [] }, steps: edit[time] } : [],
  );

describe('after an edit', () => {
  let judge;
  let project;
  let again;
  let askedBefore;

  beforeAll(async () => {
    judge = await startModelServer({ judge: (body) => verdict(JSON.stringify(body).includes('kind')) });
    const api = createServer((_, response) => response.end('{"id": 7, "status": "paid"}'));
    await once(api.listen(0, '127.0.0.1'), 'listening');
    const config = { judge: judge.model('judge'), baseUrl: `http://127.0.0.1:${api.address().port}` };
    project = scriptedProject(casesAt('before'), { config });
    await project.run([], SECRET);
    api.close().closeAllConnections();
    askedBefore = judge.requests.judge.length;
    project.write({ 'all.case.yaml': `# Every line has moved.\n${caseFile(...casesAt('after'))}` });
    again = await regrade(project, { env: SECRET });
  });
  afterAll(() => judge.close());

  test.each(Object.entries(EDITS))('%s', (name, { status, why }) => {
    expect(statusesOf(again)[name], again.failures[name].join()).toBe(status);
    if (why) expect(again.failures[name]).toEqual([expect.stringContaining(why)]);
  });

  test('the judge is asked about the edited rubric alone', () => {
    const asked = judge.requests.judge.slice(askedBefore).map(({ body }) => JSON.stringify(body));
    expect(asked).toEqual([expect.stringContaining('It is harsh.')]);
  });

  test('the results hold no secret, and nothing that the new guardrail found', () => {
    expect(project.read('regraded/trials.jsonl')).not.toMatch(/Zq7|ada@/);
  });

  test('without the secret, a new check of its text is open', async () => {
    const { failures } = await regrade(project, { out: 'no-secret', flags: ['--grep', 'for a secret'] });
    expect(failures).toEqual({ 'a check for a secret': [expect.stringContaining('cannot be graded')] });
  });

  test('the source is never overwritten', async () => {
    const before = project.read('passk-results/trials.jsonl');
    for (const flags of [[], ['--out', './passk-results/']]) {
      const { status, stderr } = await project.cli(['regrade', 'passk-results', ...flags]);
      expect([status, stderr]).toEqual([2, expect.stringContaining('would be overwritten')]);
    }
    const inside = await project.cli(['regrade', 'passk-results', '--out', 'passk-results/traces/new']);
    expect([inside.status, inside.stderr]).toEqual([2, expect.stringContaining('would be changed')]);
    expect(project.read('passk-results/trials.jsonl')).toBe(before);
  });
});

test('a cell or a variable may change where only checks use it', async () => {
  const steps = [tell({ say: '{{said}}{{end}}' }), says({ contains: '{{wanted}}' })];
  const project = scriptedProject([{ name: 'row', dataset: 'rows.csv', variables: { end: '.' }, steps }], {
    files: { 'rows.csv': 'id,said,wanted\na,yes,no\nb,yes,yes\n' },
  });
  await project.run();
  project.write({ 'rows.csv': 'id,said,wanted\na,yes,yes\nb,no,yes\n' });
  expect(Object.values(statusesOf(await regrade(project)))).toEqual(['passed', 'inconclusive']);
  const overridden = await regrade(project, { flags: ['--var', 'end=!'] });
  expect(Object.values(statusesOf(overridden))).toEqual(['inconclusive', 'inconclusive']);
});
