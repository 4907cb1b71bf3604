import { expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says } from '../../support/scripted-table.js';
import { serve } from '../browser/site.js';
import { endings, expectKept } from './support.js';

const ENDLESS = '^(a+)+$';
const BAIT = `${'a'.repeat(60)}!`;
const baited = tell({ say: BAIT });
const any = says({ regex: '.' });
const schema = { type: 'object', properties: { id: { type: 'string', pattern: ENDLESS } } };
const calling = [mock('look'), tell(call('look', { id: BAIT }))];

test('a regular expression that never ends fails its trial, wherever it stands', async (t) => {
  const site = await serve({ '/': BAIT });
  t.onTestFinished(site.close);
  const places = {
    regex: [baited, says({ regex: ENDLESS })],
    notRegex: [baited, says({ notRegex: ENDLESS })],
    replies: [{ ...baited, replies: [{ when: ENDLESS, say: '[]' }] }, any],
    until: [{ ...baited, replies: [{ when: '.', say: '[]' }], until: { regex: ENDLESS } }, any],
    'an API reply': [{ action: 'API_REQUEST', url: site.url, matchers: [{ regex: ENDLESS }] }],
    jsonSchema: [tell({ say: JSON.stringify({ id: BAIT }) }), says({ jsonSchema: schema })],
    'an expected call': [
      ...calling,
      { action: 'EXPECT_TOOL_CALL', tool: 'look', match: 'SCHEMA', args: schema },
    ],
    patternProperties: [
      tell({ say: JSON.stringify({ [BAIT]: 1 }) }),
      says({
        jsonSchema: { properties: { [BAIT]: {} }, patternProperties: { [ENDLESS]: { type: 'string' } } },
      }),
    ],
  };
  const faulty = [
    ...Object.entries(places).map(([name, steps]) => ({ name, steps })),
    { name: 'a declared tool', tools: [{ name: 'look', inputSchema: schema }], steps: [...calling, any] },
  ];
  const project = scriptedProject([
    ...faulty,
    { name: 'after', steps: [tell({ say: 'aa' }), says({ regex: ENDLESS })] },
  ]);
  const { status, trials } = await project.run(['--concurrency', '1']);
  const named = expect.stringMatching(/^failed: .*`\^\(a\+\)\+\$` did not finish in time/);
  expect(endings(trials)).toEqual({
    ...Object.fromEntries(faulty.map(({ name }) => [name, named])),
    after: 'passed',
  });
  expect(status).toBe(1);
  await expectKept(project, 1);
});
