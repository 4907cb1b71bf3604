import { createHash } from 'node:crypto';
import type { VNode } from 'preact';
import { render } from 'preact-render-to-string';
import { groupBy } from '../../core/collections.ts';
import { MEBIBYTE } from '../../core/http/body.ts';
import { count } from '../../core/wording.ts';
import type { CaseResult, Results } from '../../results/results.ts';
import type { TrialSample } from '../../results/sample.ts';
import type { TrialRecord } from '../../transcript/record.ts';
import { byStanding, headline, STANDINGS, type Standing, standingOf } from '../figures.ts';
import { anchorOf, CaseBody, CaseSummary } from './cases.tsx';
import { Legend } from './charts.tsx';
import { Filter, tagsOf } from './filter.tsx';
import { Header, Overview } from './overview.tsx';
import { initPage } from './script.ts';
import { STYLE } from './style.ts';
import { plain } from './text.tsx';
import { type Traces, TrialBody, TrialSummary } from './trial.tsx';

const MAX_CASES = 5000;
/** A list of more variants is grouped by file. */
const UNGROUPED_CASES = 20;
/** Past this, rows out of view are not laid out. That is faster, but leaves them blank in a picture of the whole page. */
const LAID_OUT_ROWS = 500;
/** Past this, a trial's markup waits as text until it is opened, so that a large report loads quickly. */
const EAGER_CHARACTERS = MEBIBYTE;
const SCRIPT = `(${initPage})()`;
const POLICY = [
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  'img-src data:',
  `script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`,
].join('; ');

interface Drawing {
  results: Results;
  sample: TrialSample;
  traces: Traces;
  worst: CaseResult | undefined;
  eagerLeft: number;
}

/** report.html, in pieces, so that it is never whole in memory. */
export function* renderPage(results: Results, sample: TrialSample, traces: Traces): Generator<string> {
  const shown = byStanding(results.cases).slice(0, MAX_CASES);
  const lists = groupBy(shown, standingOf);
  const drawing = { results, sample, traces, worst: shown[0], eagerLeft: EAGER_CHARACTERS };
  const [top, bottom] = around(<Page results={results} shown={shown} />);
  yield `<!doctype html>\n${top}`;
  for (const standing of STANDINGS) {
    if (standing === 'passed') yield render(<Overview results={results} />);
    yield* listMarkup(standing, lists.get(standing) ?? [], drawing);
  }
  yield `${bottom}\n`;
}

function* listMarkup(standing: Standing, cases: CaseResult[], drawing: Drawing): Generator<string> {
  if (cases.length === 0) return;
  const [top, bottom] = around(
    <section class="card list" aria-label={standing}>
      <h2>{standing}</h2>
      {cases[0] === drawing.worst && <Legend />}
      <slot />
    </section>,
  );
  const files = groupBy(cases, ({ file }) => file);
  const isGrouped = cases.length > UNGROUPED_CASES && files.size > 1;
  yield top;
  for (const group of isGrouped ? files.values() : [cases]) {
    const [before, after] = isGrouped
      ? around(
          <details class="file" open={standing !== 'passed'}>
            <summary>
              {plain(group[0]?.file ?? '')} <span class="dim">({group.length})</span>
            </summary>
            <slot />
          </details>,
        )
      : ['', ''];
    yield before;
    for (const result of group) yield* caseMarkup(result, drawing);
    yield after;
  }
  yield bottom;
}

function* caseMarkup(result: CaseResult, drawing: Drawing): Generator<string> {
  const { results, sample, worst } = drawing;
  const [before, after] = around(
    <details
      class={sample.size(result.name) > LAID_OUT_ROWS ? 'case many' : 'case'}
      id={anchorOf(result)}
      data-tags={tagsOf(result, results).join(' ')}
      data-file={result.file}
      open={result === worst && standingOf(result) !== 'passed'}
    >
      <CaseSummary result={result} results={results} />
      <CaseBody result={result} results={results} sample={sample} />
    </details>,
  );
  yield before;
  for (const record of sample.of(result.name)) yield trialMarkup(record, drawing);
  yield `${after}\n`;
}

/** The markup on either side of a <slot>. Escaped text cannot hold one. */
function around(node: VNode): [string, string] {
  const [before = '', after = ''] = render(node).split('<slot></slot>');
  return [before, after];
}

function trialMarkup(record: TrialRecord, drawing: Drawing): string {
  const body = render(<TrialBody record={record} traces={drawing.traces} />);
  drawing.eagerLeft -= body.length;
  // Only a script tag or a comment could end this element early, and the markup has neither.
  const content = drawing.eagerLeft >= 0 ? body : `<script type="text/plain">${body}</script>`;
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
      <body class={shown.length > LAID_OUT_ROWS ? 'long' : undefined}>
        <Header results={results} />
        <main>
          <Filter cases={shown} results={results} />
          <slot />
          {more > 0 && <p class="dim">Only in results.json: {count(more, 'more variant')}.</p>}
        </main>
        <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
      </body>
    </html>
  );
}
