import { fields, flag, optional, text } from '../../core/schema/fields.ts';
import { redact } from '../../core/secrets/secrets.ts';
import { allShownText } from '../../drivers/browser/page/text.ts';
import { withPageTimeout } from '../../drivers/browser/wait.ts';
import { defineStep } from '../define.ts';
import { browserAction, limitsOf, timeoutField } from './fields.ts';
import { actOn, Selector } from './target.ts';

export const screenshot = defineStep({
  name: 'SCREENSHOT',
  summary: 'Saves a picture of the page or an element with the results, unless the trial has a secret.',
  ...browserAction,
  writes: () => false,
  fields: fields(
    {
      name: optional(text("Goes into the file's name.")),
      target: optional(Selector),
      fullPage: optional(flag('Takes the whole page. Default: what is in view.')),
      ...timeoutField,
    },
    { atMostOneOf: ['target', 'fullPage'] },
  ),
  async act(step, trial, site) {
    const { name = '', target, fullPage } = step;
    const png = await (target === undefined
      ? trial.browser.use('the screenshot', limitsOf(step, trial), ({ page, timeoutMs }) =>
          page.screenshot({ fullPage, scale: 'css', timeout: timeoutMs }),
        )
      : actOn({ ...step, target }, trial, site, 'the screenshot of', (element, options) =>
          element.screenshot({ ...options, scale: 'css' }),
        ));
    const shown = await trial.browser.use('the screenshot', limitsOf(step, trial), (view) =>
      withPageTimeout(view, allShownText(view.page)),
    );
    if (redact(shown) !== shown) trial.browser.disableScreenshots();
    trial.browser.keepPicture({ name, png });
  },
});
