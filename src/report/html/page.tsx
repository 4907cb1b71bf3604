import { createHash } from 'node:crypto';
import type { VNode } from 'preact';
import { render } from 'preact-render-to-string';
import { MEBIBYTE } from '../../core/http/body.ts';
import { count } from '../../core/wording.ts';
import type { CaseResult, Results } from '../../results/results.ts';
import type { TrialSample } from '../../results/sample.ts';
import type { TrialRecord } from '../../transcript/record.ts';
import { byStanding, headline, standingOf } from '../figures.ts';
import { anchorOf, CaseBody, CaseSummary, Filter } from './cases.tsx';
import { Header, Overview } from './overview.tsx';
import { initPage } from './script.ts';
import { STYLE } from './style.ts';
import { TrialBody, TrialSummary } from './trial.tsx';

const MAX_CASES = 5000;
/** Past this, a trial's markup waits as text until it is opened, so that a large report loads quickly. */
const EAGER_CHARACTERS = MEBIBYTE;
const SCRIPT = `(${initPage})()`;
const POLICY = [
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  'img-src data:',
  `script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`,
].join('; ');

/** report.html, in pieces, so that it is never whole in memory. */
export function* renderPage(results: Results, sample: TrialSample): Generator<string> {
  const shown = byStanding(results.cases).slice(0, MAX_CASES);
  const eager = { left: EAGER_CHARACTERS };
  const [top, bottom] = around(<Page results={results} shown={shown} />);
  yield `<!doctype html>\n${top}`;
  for (const result of shown) {
    const standing = standingOf(result);
    const [before, after] = around(
      <details
        class="case"
        id={anchorOf(result)}
        data-standing={standing}
        data-file={result.file}
        open={result === shown[0] && standing !== 'passed'}
      >
        <CaseSummary result={result} results={results} />
        <CaseBody result={result} results={results} sample={sample} />
      </details>,
    );
    yield before;
    for (const record of sample.of(result.name)) yield trialMarkup(record, eager);
    yield `${after}\n`;
  }
  yield `${bottom}\n`;
}

/** The markup on either side of a <slot>. Escaped text cannot hold one. */
function around(node: VNode): [string, string] {
  const [before = '', after = ''] = render(node).split('<slot></slot>');
  return [before, after];
}

function trialMarkup(record: TrialRecord, eager: { left: number }): string {
  const body = render(<TrialBody record={record} />);
  eager.left -= body.length;
  // Only a script tag or a comment could end this element early, and the markup has neither.
  const content = eager.left >= 0 ? body : `<script type="text/plain">${body}</script>`;
  return `<details class="trial">${render(<TrialSummary record={record} />)}${content}</details>\n`;
}

function Page({ results, shown }: { results: Results; shown: CaseResult[] }): VNode {
  const more = results.cases.length - shown.length;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <title>passk: {headline(results)}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <Header results={results} />
        <main>
          <Overview results={results} />
          <section class="card" aria-labelledby="cases">
            <h2 id="cases">Cases</h2>
            <Filter cases={shown} />
            <slot />
            {more > 0 && <p class="dim">Only in results.json: {count(more, 'more variant')}.</p>}
          </section>
        </main>
        <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
      </body>
    </html>
  );
}
