import { StepFailure } from '../../core/errors.ts';
import { redact, redactJson } from '../../core/secrets/secrets.ts';
import { code } from '../../core/wording.ts';
import { AgentBrowser } from '../../drivers/browser/agent/agent-browser.ts';
import { asSelector, locateRef, refIn } from '../../drivers/browser/agent/targets.ts';
import { argumentsMismatch } from '../../drivers/gateway/declared.ts';
import { toolError } from '../../drivers/gateway/faults.ts';
import type { Route } from '../../drivers/gateway/toolbox.ts';
import type { StepSite, TrialContext } from '../context.ts';
import { fill } from '../web/keyboard.ts';
import { actOn } from '../web/target.ts';
import { BROWSER_TOOLS, type BrowserActions, type BrowserTool } from './browser-tools.ts';

/** Lets the agent drive the trial's page. A heal is reported at `site`. */
export function addBrowserRoutes(trial: TrialContext, site: StepSite, gatewayUrl: string): void {
  const driver = new AgentBrowser(trial.browser, trial.settings.baseUrl, gatewayUrl);
  for (const tool of BROWSER_TOOLS) {
    const { name, description, inputSchema } = tool;
    const route = routeOf(tool, (signal) => actionsOf(driver, trial, site, signal));
    trial.tools.addRoute(name, route, { description, inputSchema });
  }
}

function routeOf(tool: BrowserTool, actionsFor: (signal: AbortSignal) => BrowserActions): Route {
  return async (args, signal) => {
    const actions = actionsFor(signal);
    const { driver, limits } = actions;
    try {
      const value = await driver.enqueue(limits, async () => {
        // The case may have declared the tool with a looser schema.
        const why = await argumentsMismatch(tool, args);
        if (why) throw new StepFailure(`invalid arguments: ${why}`);
        const result = await tool.run(args, actions);
        return { ...(await driver.pageInfo(limits)), ...result };
      });
      return { kind: 'value', value: redactJson(value) };
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof StepFailure)) throw error;
      return toolError('BROWSER_ERROR', 422, redact(forAgent(error)));
    }
  };
}

function actionsOf(
  driver: AgentBrowser,
  trial: TrialContext,
  site: StepSite,
  signal: AbortSignal,
): BrowserActions {
  const limits = { timeoutMs: trial.settings.stepTimeoutMs, signal };
  const use: BrowserActions['use'] = (subject, work) => trial.browser.use(subject, limits, work);
  const on: BrowserActions['on'] = async (target, doing, act) => {
    const ref = refIn(target);
    if (ref === undefined) await actOn({ target: asTemplate(asSelector(target)) }, trial, site, doing, act);
    else
      await use(`${doing} ${code(ref)}`, async (view) =>
        act(await locateRef(view, ref), { timeout: view.timeoutMs }, view),
      );
  };
  const type: BrowserActions['fill'] = (element, text, view) => {
    trial.locators.typed.add(text);
    return fill(element, text, trial, view);
  };
  return { driver, limits, use, on, fill: type };
}

/** A template that gives exactly this text, so that an agent can name no variable and no secret. */
function asTemplate(text: string): string {
  return text.replaceAll('{', "{{'{'}}");
}

/** Advice that is meant for a case's author is of no use to an agent. */
function forAgent({ message, detail }: StepFailure): string {
  const said = message
    .replace('a LAUNCH step must come first', 'call browser_navigate first')
    .replace('; if that is meant, set expectStatus', '');
  return detail.evidence ? `${said}\n${detail.evidence}` : said;
}
