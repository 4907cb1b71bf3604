import { zipSync } from 'fflate';
import { Project } from '../../support/project.js';
import { SCRIPTED_AGENT } from '../../support/scripted.js';

export const RED = { var: 'WORD=goodbye' };

/** One case, whose assertion on line 6 fails with the inputs RED. */
export function greeting(folder = '.') {
  return new Project({
    [`${folder}/passk.yaml`]: {
      agent: { command: SCRIPTED_AGENT, reuse: true },
      repeatCount: 1,
      variables: { WORD: 'hello' },
    },
    [`${folder}/greet.case.yaml`]: `
      name: Greets
      steps:
        - action: SEND_USER_MESSAGE
          message: '[{"say": "{{WORD}}"}]'
        - action: ASSERT_OUTPUT
          matchers: [{ contains: hello }]`,
  });
}

/** Three cases of five trials. With the inputs RED, "Greets" fails them all. */
export function threeCases() {
  const project = greeting();
  const steady = (name) =>
    project.read('greet.case.yaml').replace('Greets', name).replace('{{WORD}}', 'hello');
  project.write({
    'more.case.yaml': `${steady('Waves')}---\n${steady('Nods')}`,
    'passk.yaml': project.read('passk.yaml').replace('repeatCount: 1', 'repeatCount: 5'),
  });
  return project;
}

export const commitOf = (runId) => String(runId).repeat(20);

/** The options of a step in a run of a push to main. */
export function pushed(runId, inputs = {}) {
  const env = {
    GITHUB_EVENT_NAME: 'push',
    GITHUB_REF: 'refs/heads/main',
    GITHUB_RUN_ID: String(runId),
    GITHUB_SHA: commitOf(runId),
  };
  return { inputs: { comment: 'never', ...inputs }, event: { repository: { default_branch: 'main' } }, env };
}

/** The end.json of a run that was stopped for this reason, as a file of an artifact. */
export function stoppedEnding(stopped) {
  return { 'end.json': Buffer.from(JSON.stringify({ finished: false, stopped, notes: [], lateCalls: [] })) };
}

/** An artifact's zip once more, with some fields of its plan changed, and some files added. */
export function altered({ files }, fields, more = {}) {
  const edited = (name, changes) => ({
    [name]: Buffer.from(JSON.stringify({ ...JSON.parse(Buffer.from(files[name])), ...changes })),
  });
  const { commit } = fields;
  const history = commit && files['history.json'] && edited('history.json', { commit });
  return zipSync({ ...files, ...edited('plan.json', fields), ...history, ...more });
}
