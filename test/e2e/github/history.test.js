import { expect, test } from 'vitest';
import { runAction, startGitHub } from '../../support/action.js';
import { coinProject } from '../../support/coins.js';
import { pullRequestEvent } from '../../support/github-server.js';
import { altered, commitOf, pushed } from './suite.js';

const NAMES = ['refund', 'flaky', 'broken', 'steady'];
const USUAL = { flaky: 'PFPPP', broken: 'F' };
const FIXED = { ...USUAL, broken: 'P' };

const jsonOf = ({ files }, name) => files[name] && JSON.parse(Buffer.from(files[name]));

/** One run of the workflow: a single job, or so many shards and the job that merges them. */
async function runWorkflow(github, { inputs, env, event }, agent, shards = 1) {
  const step = (more, job = {}) =>
    runAction(coinProject(NAMES), github, {
      event,
      inputs: { ...inputs, ...more },
      env: { ...env, ...job, ...agent },
    });
  for (let shard = 1; shards > 1 && shard <= shards; shard++)
    await step({ shard: `${shard}/${shards}`, gate: 'off', concurrency: '1' });
  const last = await (shards > 1
    ? step({ mode: 'report', gate: 'regression' }, { GITHUB_JOB: 'report' })
    : step({ concurrency: '1' }));
  const artifact = github.artifacts.at(-1);
  const history = jsonOf(artifact, 'history.json');
  return {
    ...last,
    artifact,
    results: jsonOf(artifact, 'results.json'),
    outcomes: history && Object.fromEntries(history.variants.map(({ name, outcomes }) => [name, outcomes])),
  };
}

function push(github, id, agent, { shards, inputs, env, ...run } = {}) {
  github.addRun({ id, sha: commitOf(id), ...run });
  github.commits.push(commitOf(id));
  const options = pushed(id, inputs);
  return runWorkflow(github, { ...options, env: { ...options.env, ...env } }, agent, shards);
}

function pull(github, id, base, agent, { shards, inputs, fork } = {}) {
  const event = pullRequestEvent({ base: commitOf(base), fork });
  return runWorkflow(github, { event, inputs, env: { GITHUB_RUN_ID: String(id) } }, agent, shards);
}

test.concurrent.for([1, 3])(
  'with %d job(s), flakiness is green, and a fall or an undone fix is red',
  { timeout: 300_000 },
  async (shards, t) => {
    const github = await startGitHub(t);
    // A case that always fails makes the first run red, and its history counts all the same.
    expect(await push(github, 10, USUAL, { shards })).toMatchObject({
      status: 1,
      outcomes: { refund: 'P'.repeat(15) },
    });
    expect(await push(github, 11, USUAL, { shards })).toMatchObject({
      status: 0,
      outcomes: { refund: 'P'.repeat(30) },
    });

    const unchanged = await pull(github, 50, 11, USUAL, { shards });
    expect(unchanged).toMatchObject({ status: 0, warnings: expect.any(Array), outcomes: undefined });
    expect(github.comments[0].body).toMatch(/✅.*history of 30 trials.*flaky as on main/s);
    expect(github.comments[0].body).toContain('already failing on main');

    const halved = await pull(github, 51, 11, { ...USUAL, refund: 'PF' }, { shards });
    expect(halved).toMatchObject({ status: 1, results: { comparison: { regressed: ['refund'] } } });
    expect(github.comments[0].body).toMatch(
      /\*\*refund\*\* passed \d+ of \d+ trials, against 30 of 30 on main/,
    );

    const fixed = await push(github, 60, FIXED, { shards });
    expect(fixed).toMatchObject({ status: 0, outcomes: { broken: 'P'.repeat(12) } });
    expect(fixed.summary).toContain('1 fixed');
    const undone = await pull(github, 61, 60, USUAL, { shards });
    expect(undone).toMatchObject({ status: 1, results: { comparison: { regressed: ['broken'] } } });
  },
);

test.concurrent('a pull request is held to its base commit, then to an earlier one, and says when it is neither', async (t) => {
  const github = await startGitHub(t);
  github.commits.push(commitOf(19));
  await push(github, 20, USUAL);
  github.commits.push(commitOf(21));
  await push(github, 22, FIXED);
  const baseOf = async (id, base) => {
    const { status, results, summary } = await pull(github, id, base, USUAL);
    return [status, results.comparison.commit, summary.includes('not of this run')];
  };
  expect(await baseOf(50, 20)).toEqual([0, commitOf(20), false]);
  expect(await baseOf(51, 21)).toEqual([0, commitOf(20), false]);
  expect(await baseOf(52, 19)).toEqual([1, commitOf(22), true]);
});

test.concurrent('a filtered run keeps the rest, and a run that is repeated counts once', async (t) => {
  const github = await startGitHub(t);
  await push(github, 10, {});
  const inputs = { grep: 'refund' };
  const lengths = ({ outcomes }) => [outcomes.refund.length, outcomes.steady.length];
  expect(lengths(await push(github, 11, {}, { inputs }))).toEqual([30, 15]);
  const again = pushed(11, inputs);
  again.env.GITHUB_RUN_ATTEMPT = '2';
  expect(lengths(await runWorkflow(github, again, {}))).toEqual([30, 15]);
  expect(lengths(await push(github, 12, {}))).toEqual([33, 30]);
});

test.concurrent('only the default branch writes history unasked, and a pull request never does', async (t) => {
  const github = await startGitHub(t);
  const release = { branch: 'release', env: { GITHUB_REF: 'refs/heads/release' } };
  const asked = { inputs: { 'update-history': 'true' } };
  expect((await push(github, 10, {}, release)).outcomes).toBeUndefined();
  expect((await push(github, 11, {}, { ...release, ...asked })).outcomes.refund).toMatch(/^P{15,}$/);
  expect((await pull(github, 50, 10, {}, { ...asked, fork: true })).outcomes).toBeUndefined();
});

test.concurrent.for([
  ['corrupt', Buffer.from('{"version": 1, "variants": ['), 'history.json'],
  ['oversized', Buffer.alloc(33 * 2 ** 20, ' '), '32 MiB'],
])(
  'a history that is %s is never green, until the base branch has run again',
  async ([, bytes, words], t) => {
    const github = await startGitHub(t);
    const { artifact } = await push(github, 10, {});
    artifact.zip = altered(artifact, {}, { 'history.json': bytes });
    const step = await pull(github, 50, 10, {});
    expect(step).toMatchObject({ status: 1, outputs: { verdict: 'inconclusive' } });
    expect(github.comments[0].body).toContain(words);
    await push(github, 60, {});
    expect((await pull(github, 61, 60, {})).status).toBe(0);
  },
);
