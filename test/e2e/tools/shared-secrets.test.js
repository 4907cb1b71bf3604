import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';

/** Gives each trial a token of its own. */
async function startLogin() {
  let logins = 0;
  const server = createServer((_, response) => {
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ access_token: `heron-${++logins}-Zq81xKw40pLm` }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test("processes that trials share do not leak a later trial's secret", async () => {
  const steps = [
    { action: 'API_REQUEST', url: await startLogin(), capture: { token: 'access_token' } },
    mock('look_up', { handler: './handler.mjs' }),
    tell(
      { call: 'look_up', args: { note: '{{token}}' } },
      // Only the end of a log is kept, and the cut falls inside the token.
      { print: `${'a'.repeat(500)}{{token}}${'b'.repeat(3990)}`, trials: [2] },
      { exit: 1, trials: [2] },
    ),
    { action: 'EXPECT_TOOL_CALL', tool: 'look_up' },
  ];
  const project = scriptedProject([{ name: 'Look up', repeatCount: 3, steps }], {
    files: { 'handler.mjs': "export default ({ note }) => console.log('handler got', note);" },
  });
  const { stdout, trials } = await project.run(['--concurrency', '1']);
  expect(stdout.match(/handler got .*/g)).toEqual(Array(3).fill('handler got ***'));
  expect(JSON.stringify(trials)).toContain('exited with status 1');
  expect(stdout + JSON.stringify(trials)).not.toContain('40pLm');
});
