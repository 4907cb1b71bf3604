/** `passk regrade` of the project's last run, with what it wrote. */
export async function regrade(project, { from = 'passk-results', out = 'regraded', flags = [], env } = {}) {
  const ended = await project.cli(['regrade', from, '--out', out, ...flags], env);
  if (ended.status === 2) throw new Error(ended.stderr);
  return { ...ended, ...project.results(out) };
}

export function statusesOf({ results }) {
  return Object.fromEntries(results.cases.map(({ name, status }) => [name, status]));
}
