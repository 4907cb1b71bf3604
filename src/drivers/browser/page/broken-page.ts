import { StepFailure } from '../../../core/errors.ts';
import type { PageView } from '../view.ts';

const CONTENT = 'img, svg, canvas, video, iframe, frame, embed, object, input, textarea, select, button';

/** A blank page or an error page would pass any check of absence. Undefined for a working page. */
export async function brokenPage({ tab, page }: PageView): Promise<StepFailure | undefined> {
  const detail = { like: 'broken page', evidence: `The page was ${page.url()}` };
  if (tab.serverError)
    return new StepFailure(
      `the page came with status ${tab.serverError}; if that is meant, first assert what it shows`,
      detail,
    );
  const content = page.locator(CONTENT).or(page.getByText(/\S/)).filter({ visible: true });
  return (await content.count()) > 0
    ? undefined
    : new StepFailure('the page is blank, so it proves nothing', detail);
}

/** A list that could not be loaded or drawn lacks every item, and so does a sign-in page in its place. */
export async function missingData({ tab, page }: PageView): Promise<StepFailure | undefined> {
  const failure = (why: string): StepFailure =>
    new StepFailure(`${why}; if that is meant, first assert what the page shows`, { like: 'broken page' });
  const problem = tab.problems.first;
  if (problem) return failure(problem);
  const isAtSignIn =
    tab.redirectedTo === page.url() && (await page.locator('[type=password]:visible').count()) > 0;
  return isAtSignIn ? failure('LAUNCH was sent on to a sign-in page') : undefined;
}
