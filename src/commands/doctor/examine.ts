import { count } from '../../core/wording.ts';
import { Resources } from '../../runner/resources.ts';
import { loadSuite, type Selection } from '../../suite/load.ts';
import type { Variant } from '../../suite/model.ts';
import { checkHandlers } from '../run/check-handlers.ts';
import { type Examination, type Finding, problemOf } from './examination.ts';
import { checkAgainstIdleAgent } from './idle.ts';
import { checkBrowser, checkDatabases, checkJudges, checkSecrets, checkServers } from './services.ts';
import { checkAgents } from './wiring.ts';

/** Runs the checks that the cases need, and tells of each finding as it is made. Throws InvalidInput as a run does. */
export async function examine(
  selection: Selection,
  tell: (finding: Finding) => void,
  stop: AbortSignal,
): Promise<void> {
  const suite = await loadSuite(selection, { needSecrets: false });
  await checkHandlers(suite, stop);
  const resources = new Resources(suite);
  // What an interruption breaks is no finding.
  const report = (finding: Finding): void => (stop.aborted ? undefined : tell(finding));
  const examination: Examination = { resources, stop, report };
  const casesIn = (variants: Variant[]): number => new Set(variants.map(({ plan }) => plan.case)).size;
  report({
    check: 'cases',
    status: 'ok',
    message: `${count(casesIn(suite.variants), 'case')}, with no mistake`,
  });
  try {
    const supplied = new Set(checkSecrets(suite, examination));
    let ready = (await checkBrowser(suite.variants, examination)).filter((variant) => supplied.has(variant));
    // The judge, a database or the agent may be one of the servers.
    if (await checkServers(suite, examination)) {
      ready = await checkJudges(ready, examination);
      ready = await checkDatabases(suite, ready, examination);
      await checkAgents(suite, supplied, examination);
      await checkAgainstIdleAgent(
        suite,
        ready.filter(({ fault }) => !fault),
        examination,
      );
    } else ready = [];
    const left = casesIn(suite.variants) - casesIn(ready);
    if (left > 0)
      report({
        check: 'cases',
        status: 'skipped',
        message: `${count(left, 'case')} cannot be checked in full until the above is cured`,
      });
    const { aborted, reason } = resources.handlers.broken.signal;
    if (aborted) report(problemOf('tools', reason, 'have the handler await all that it starts'));
    stop.throwIfAborted();
  } finally {
    await resources.close();
  }
}
