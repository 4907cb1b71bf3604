import { count } from '../../core/wording.ts';
import { Resources } from '../../runner/resources.ts';
import { loadSuite, type Selection } from '../../suite/load.ts';
import type { Variant } from '../../suite/model.ts';
import { checkHandlers } from '../run/check-handlers.ts';
import { checkAgents } from './agents.ts';
import { type DoctorContext, type Report, reportError } from './context.ts';
import { checkAgainstIdleAgent } from './idle.ts';
import { checkBrowser, checkDatabases, checkJudges, checkSecrets, checkServers } from './services.ts';

/** Runs the checks that the cases need, and prints each result at once. Throws InvalidInput as a run does. */
export async function runDoctor(selection: Selection, print: Report, stop: AbortSignal): Promise<void> {
  const suite = await loadSuite(selection, { needSecrets: false });
  await checkHandlers(suite, stop);
  const resources = new Resources(suite);
  // Errors caused by an interruption say nothing about the setup.
  const report: Report = (...result) => (stop.aborted ? undefined : print(...result));
  const context: DoctorContext = { resources, stop, report };
  const casesIn = (variants: Variant[]): number => new Set(variants.map(({ plan }) => plan.case)).size;
  report('cases', 'ok', `${count(casesIn(suite.variants), 'case')}, with no mistake`);
  try {
    const withSecrets = new Set(checkSecrets(suite, context));
    let ready = (await checkBrowser(suite.variants, context)).filter((variant) => withSecrets.has(variant));
    // The judge, a database or the agent may be one of the servers.
    if (await checkServers(suite, context)) {
      ready = await checkJudges(ready, context);
      ready = await checkDatabases(suite, ready, context);
      await checkAgents(suite, withSecrets, context);
      const withoutFaults = ready.filter(({ fault }) => !fault);
      await checkAgainstIdleAgent(suite, withoutFaults, context);
    } else ready = [];
    const left = casesIn(suite.variants) - casesIn(ready);
    if (left > 0)
      report('cases', 'skipped', `${count(left, 'case')} cannot be checked in full until the above is fixed`);
    const { aborted, reason } = resources.handlers.broken.signal;
    if (aborted) reportError(report, 'tools', reason, 'have the handler await all that it starts');
    stop.throwIfAborted();
  } finally {
    await resources.close();
  }
}
