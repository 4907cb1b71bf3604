import { StepFailure } from '../../core/errors.ts';
import { redact, redactJson } from '../../core/secrets/secrets.ts';
import { code } from '../../core/wording.ts';
import { Driver } from '../../drivers/browser/agent/driver.ts';
import { asSelector, locateRef, refIn } from '../../drivers/browser/agent/targets.ts';
import { argumentsMismatch } from '../../drivers/gateway/declared.ts';
import { toolError } from '../../drivers/gateway/faults.ts';
import type { Route } from '../../drivers/gateway/toolbox.ts';
import type { StepSite, TrialContext } from '../context.ts';
import { fill } from '../web/keyboard.ts';
import { actOn } from '../web/target.ts';
import { BROWSER_TOOLS, type BrowserTool, type Hands } from './browser-tools.ts';

/** Lets the agent drive the trial's page. A heal is reported at `site`. */
export function addBrowserRoutes(trial: TrialContext, site: StepSite, gatewayUrl: string): void {
  const driver = new Driver(trial.browser, trial.settings.baseUrl, gatewayUrl);
  for (const tool of BROWSER_TOOLS) {
    const { name, description, inputSchema } = tool;
    const route = routeOf(tool, (signal) => handsOf(driver, trial, site, signal));
    trial.tools.addRoute(name, route, { description, inputSchema });
  }
}

function routeOf(tool: BrowserTool, handsFor: (signal: AbortSignal) => Hands): Route {
  return async (args, signal) => {
    const hands = handsFor(signal);
    const { driver, limits } = hands;
    try {
      const value = await driver.inTurn(limits, async () => {
        // The case may have declared the tool with a looser schema.
        const why = await argumentsMismatch(tool, args);
        if (why) throw new StepFailure(`invalid arguments: ${why}`);
        const result = await tool.run(args, hands);
        return { ...(await driver.whereabouts(limits)), ...result };
      });
      return { kind: 'value', value: redactJson(value) };
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof StepFailure)) throw error;
      return toolError('BROWSER_ERROR', 422, redact(forAgent(error)));
    }
  };
}

function handsOf(driver: Driver, trial: TrialContext, site: StepSite, signal: AbortSignal): Hands {
  const limits = { timeoutMs: trial.settings.stepTimeoutMs, signal };
  const use: Hands['use'] = (subject, work) => trial.browser.use(subject, limits, work);
  const on: Hands['on'] = async (target, doing, act) => {
    const ref = refIn(target);
    if (ref === undefined) await actOn({ target: asTemplate(asSelector(target)) }, trial, site, doing, act);
    else
      await use(`${doing} ${code(ref)}`, async (view) =>
        act(await locateRef(view, ref), { timeout: view.timeoutMs }),
      );
  };
  const type: Hands['fill'] = (element, text, options) => {
    trial.locators.typed.add(text);
    return fill(element, text, trial, options);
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
