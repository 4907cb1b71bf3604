// What every SDK and framework must do behind `modelApi`.
import assert from 'node:assert/strict';
import { renameSync, rmSync } from 'node:fs';

export const modelCallsOf = ({ events }) => events.filter(({ type }) => type === 'model');

const storyOf = (trial) => ({
  variant: trial.variant,
  outcome: trial.outcome,
  messages: trial.messages.map(({ content }) => content),
  calls: trial.calls.map(({ tool, args }) => [tool, args]),
  modelCalls: modelCallsOf(trial).length,
});

/** Runs the workspace against its last run. The model must be stopped, and `env` hold no key. */
export async function assertReplays(workspace, live, env, args = []) {
  rmSync(workspace.path('base'), { recursive: true, force: true });
  renameSync(workspace.path('passk-results'), workspace.path('base'));
  const { trials, stdout } = await workspace.run([...args, '--baseline', 'base', '--concurrency', '1'], env);
  assert.ok(
    trials.every(({ replayed }) => replayed),
    stdout + workspace.read('passk-results/summary.md'),
  );
  assert.deepEqual(trials.map(storyOf), live.trials.map(storyOf));
}
