import { expect } from 'vitest';
import { runAction, startGitHub } from '../../support/action.js';
import { expectGone, expectKept, faultyProject, notedPids, posix, until, way } from './support.js';

const inAnHour = Math.floor(Date.now() / 1000) + 3600;
const exhausted = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': inAnHour };

async function expectUnharmed(project, step, verdict) {
  const status = verdict === 'passed' ? 0 : 1;
  expect(step).toMatchObject({
    status,
    outputs: { verdict },
    summary: expect.stringContaining(`1 case ${verdict}`),
  });
  await expectGone(notedPids(project));
  await expectKept(project, status);
}

posix.concurrent('a request that gets no answer is sent again', async (t) => {
  const [project, github] = [faultyProject([way('answers')]), await startGitHub(t)];
  github.fail(/^POST .*comments/, { hang: true, times: 1 });
  const step = await runAction(project, github, { inputs: { upload: 'false' } });
  expect([step.warnings, github.comments.length]).toEqual([[], 1]);
  await expectUnharmed(project, step, 'passed');
});

posix.concurrent.for([
  { status: 503, message: 'Service Unavailable', headers: {}, cure: "GitHub's status", verdict: 'passed' },
  {
    status: 403,
    message: 'Resource not accessible by integration',
    headers: {},
    cure: 'pull-requests: write',
    verdict: 'failed',
  },
  {
    status: 403,
    message: 'API rate limit exceeded',
    headers: exhausted,
    cure: 'rate limit resets',
    verdict: 'passed',
  },
  { status: 422, message: 'Validation Failed', headers: {}, cure: 'GitHub refused it', verdict: 'passed' },
  {
    status: 429,
    message: 'secondary rate limit',
    headers: { 'retry-after': '3600' },
    cure: 'rate limit resets',
    verdict: 'passed',
  },
])(
  '$status $message to every request leaves the verdict as it is',
  async ({ status, message, headers, cure, verdict }, t) => {
    const project = faultyProject([way(verdict === 'passed' ? 'answers' : 'crashes')]);
    const github = await startGitHub(t);
    github.fail(/./, { status, message, headers });
    const step = await runAction(project, github, { inputs: { baseline: 'auto', 'upload-timeout': '2' } });
    const cause = `(HTTP ${status}: ${message})`;
    expect(step.warnings.map((warning) => warning.message)).toEqual([
      expect.stringContaining('The upload of the results and report.html failed'),
      expect.stringContaining(`The comment was not posted ${cause}`),
    ]);
    expect(step.warnings[1].message).toContain(cure);
    expect(step.summary).toContain(`No baseline: it could not be read ${cause}`);
    await expectUnharmed(project, step, verdict);
  },
);

posix.concurrent('a cancelled job does not wait for a GitHub that hangs', async (t) => {
  const [project, github] = [faultyProject([way('answers')]), await startGitHub(t)];
  github.fail(/comments/, { hang: true });
  const running = runAction(project, github, { inputs: { upload: 'false' } });
  await until(() => github.requests.join().includes('comments'));
  running.child.kill('SIGTERM');
  const step = await running;
  expect(step.warnings).toMatchObject([{ message: expect.stringContaining('the job was cancelled') }]);
  await expectUnharmed(project, step, 'passed');
});
