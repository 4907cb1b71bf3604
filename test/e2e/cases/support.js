import { Project } from '../../support/project.js';
import { SCRIPTED_AGENT } from '../../support/scripted.js';

export const STEPS = `steps:
  - { action: SEND_USER_MESSAGE, message: "[]" }
  - { action: EXPECT_NO_TOOL_CALL, tool: t }
`;

export function caseText(name, fields = '', steps = STEPS) {
  return `name: ${name}\n${fields && `${fields}\n`}${steps}`;
}

export function project(files, config = {}) {
  return new Project({
    'passk.yaml': { agent: { command: SCRIPTED_AGENT, reuse: true }, repeatCount: 1, ...config },
    ...files,
  });
}

/** The variants that `list` names. */
export async function listed(folder, ...args) {
  const { status, stdout, stderr } = await folder.cli(['list', ...args]);
  if (status !== 0) throw new Error(stderr);
  return [...stdout.matchAll(/× (.*?) {2}/g)].map(([, name]) => name);
}

export async function mistakes(files, config) {
  const { status, stderr } = await project(files, config).cli(['validate']);
  if (status !== 2) throw new Error(`exit status ${status}: ${stderr}`);
  return stderr;
}

/** Steps that fail unless each template, as a World holds it, has the expected value. */
export function expecting(pairs) {
  const world = Object.fromEntries(pairs.map(([template], i) => [`v${i}`, template]));
  const expect = pairs.map(([, equals], i) => ({ path: `v${i}`, equals }));
  return {
    world,
    steps: [
      { action: 'SEND_USER_MESSAGE', message: '[]' },
      { action: 'ASSERT_WORLD_STATE', expect },
    ],
  };
}
