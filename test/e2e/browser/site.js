import { createServer } from 'node:http';
import { afterAll, beforeAll } from 'vitest';
import { caseFields, testOutcomes } from '../../support/expectations.js';
import { caseFile, Project } from '../../support/project.js';

/** Serves pages on loopback: a path's HTML, or a handler. It keeps each request's URL. */
export async function serve(pages) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const page = pages[request.url.split('?')[0]];
    response.setHeader('content-type', 'text/html; charset=utf-8');
    if (typeof page === 'function') page(request, response);
    else response.writeHead(page ? 200 : 404).end(page ?? '<h1>Not found</h1>');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

export function webProject(site, cases, config = {}) {
  return new Project({
    'passk.yaml': { baseUrl: site.url, stepTimeoutMs: 60_000, startTimeoutMs: 90_000, ...config },
    'web.case.yaml': caseFile(...cases),
  });
}

export const launch = (target, more) => ({ action: 'LAUNCH', target, ...more });
export const click = (target, more) => ({ action: 'CLICK', target, ...more });
export const enter = (target, value, more) => ({ action: 'ENTER_VALUE', target, value, ...more });
export const check = (target, state, value, more) => ({ action: 'ASSERTION', target, state, value, ...more });
/** For a step that is meant to fail. Its first look at the page always ends, however busy the machine. */
export const briefly = (step) => ({ ...step, timeoutMs: 1 });

export const step = (action, target, value, more) => ({ action, target, value, ...more });
export const script = (source, more) => ({ action: 'EXECUTE_SCRIPT', script: source, ...more });

/** Runs the cases together against one site, with a test for each: see `testOutcomes`. */
export function testWebCases(pages, cases, { config, files = {}, env, args = ['--trace', 'off'] } = {}) {
  const run = { trial: (name) => run.trials.find(({ variant }) => variant === name) };
  beforeAll(async () => {
    run.site = await serve(pages);
    run.project = webProject(run.site, cases.map(caseFields), config);
    run.project.write(typeof files === 'function' ? files(run.site) : files);
    Object.assign(run, await run.project.run(args, env));
  }, 400_000);
  afterAll(() => run.site.close());
  testOutcomes(cases, run);
  return run;
}
