import { caseFile, Project } from './project.js';

/** Passes the trials that the pattern for its message marks P, by their number. */
const AGENT = `
  export default ({ message, trial }) => {
    const pattern = process.env[message] ?? 'P';
    if (pattern[trial % pattern.length] === 'X') throw new Error('crashed');
    const text = pattern[trial % pattern.length] === 'P' ? 'done' : 'sorry';
    return { text, usage: { inputTokens: 100, outputTokens: 10 } };
  };`;

export const coinCase = (name, fields) => ({
  name,
  steps: [
    { action: 'SEND_USER_MESSAGE', message: name },
    { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'done' }] },
  ],
  ...fields,
});

/** Cases whose outcomes the environment decides: with `refund=PF`, every second trial of `refund` fails. */
export function coinProject(names, config) {
  return new Project({
    'agent.mjs': AGENT,
    'passk.yaml': { agent: { module: 'agent.mjs', reuse: true }, ...config },
    'all.case.yaml': caseFile(...names.map((name) => coinCase(name))),
  });
}
