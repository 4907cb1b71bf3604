import { withDeadline } from '../../core/deadline.ts';
import { messageOf, StepFailure } from '../../core/errors.ts';
import { isRelative } from '../../core/http/url.ts';
import { fields, optional, text } from '../../core/schema/fields.ts';
import { code } from '../../core/wording.ts';
import type { PageView } from '../../drivers/browser/view.ts';
import { until } from '../../drivers/browser/wait.ts';
import type { TrialContext } from '../context.ts';
import { defineStep } from '../define.ts';
import { limitsOf, timeoutField } from '../web/fields.ts';
import { pageUrl } from '../web/launch.ts';
import { actOn, Selector } from '../web/target.ts';
import { checkOutput, saveOutput } from './output.ts';

const NAME_CHARACTERS = 80;

/** Forgets earlier downloads, and makes sure that a page is open for the next one. */
async function watch(trial: TrialContext): Promise<void> {
  const limits = limitsOf({}, trial);
  try {
    await trial.browser.use('the download', limits, async ({ downloads }) => downloads.splice(0));
  } catch (error) {
    if (!messageOf(error).startsWith('no page is open')) throw error;
    await trial.browser.open('data:text/html,', limits);
    return watch(trial);
  }
  await trial.browser.downloadPdfs(true);
}

/** The loader puts this before the step that starts a download, where DOWNLOAD starts none itself. */
export const watchDownloads = defineStep({
  name: 'DOWNLOAD',
  summary: '',
  phase: 'act',
  fields: fields({}),
  act: (_, trial) => watch(trial),
});

export const download = defineStep({
  name: 'DOWNLOAD',
  summary: 'Saves the file that a click, a URL or the step before it downloads.',
  phase: 'act',
  fields: fields(
    {
      target: optional(Selector),
      url: optional(text('A URL that gives the file.', { deferred: true })),
      path: optional(
        text("The file, or a folder if it ends in a slash. Default: downloads/ and the server's name."),
      ),
      ...timeoutField,
    },
    { atMostOneOf: ['target', 'url'] },
  ),
  needs: ({ url }) => (url && isRelative(url) ? ['browser', 'baseUrl'] : ['browser']),
  validate: ({ path }, load) => checkOutput(path, load),
  async act(step, trial, site) {
    const { target, url, path = 'downloads/' } = step;
    const limits = limitsOf(step, trial);
    if (target || url) await watch(trial);
    if (target)
      await actOn({ ...step, target }, trial, site, 'the click on', (element, options) =>
        element.click(options),
      );
    if (url)
      await trial.browser.open(pageUrl(url, trial), limits).catch((error) => {
        if (!/Download is starting|ERR_ABORTED/.test(messageOf(error))) throw error;
      });
    const saved = await trial.browser.use('the download', limits, async (view) => {
      const file = await until<PageView['downloads'][number]>(view, async () => {
        const found = view.downloads.shift();
        return found ? { found } : { failure: new StepFailure('no download started') };
      });
      await trial.browser.downloadPdfs(false);
      const late = (): Error => new StepFailure(`the download did not end within ${limits.timeoutMs} ms`);
      const failure = await withDeadline(file.failure(), limits.timeoutMs, late);
      if (failure) throw new StepFailure(`the download failed: ${code(failure)}`);
      const written = /[\\/]$/.test(path) ? path + plainName(file.suggestedFilename()) : path;
      return saveOutput(written, trial, site, (to) => file.saveAs(to));
    });
    trial.scope.set('__downloaded', saved);
  },
});

/** The server chooses this name, so it may name no folder, no hidden file and none of Windows' devices. */
function plainName(suggested: string): string {
  const safe = [...suggested.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_')].slice(-NAME_CHARACTERS).join('');
  const trimmed = safe.replace(/^[.\s]+|[.\s]+$/g, '');
  return trimmed.replace(/^(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)/i, '_$&') || 'download';
}
