import { beforeAll } from 'vitest';
import { caseFields, testOutcomes } from './expectations.js';
import { scriptedProject } from './scripted.js';

/**
 * Runs the cases together against the scripted agent, with a test for each: see `testOutcomes`.
 * `shared` holds fields that every case gets. The result is filled in before the first test.
 */
export function testCases(cases, { shared = {}, args = [], env, ...options } = {}) {
  const run = { trial: (name) => run.trials.find(({ variant }) => variant === name) };
  beforeAll(async () => {
    const written = cases.map((each) => ({ name: each.name, ...shared, ...caseFields(each) }));
    run.project = scriptedProject(written, options);
    Object.assign(run, await run.project.run(args, env));
  });
  testOutcomes(cases, run);
  return run;
}

export const says = (...matchers) => ({ action: 'ASSERT_OUTPUT', matchers });
export const worldHas = (...expectations) => ({ action: 'ASSERT_WORLD_STATE', expect: expectations });
export const call = (tool, args) => ({ call: tool, args });
