import type { VNode } from 'preact';
import { count } from '../../core/wording.ts';
import type { Results, ToolResilience } from '../../results/results.ts';
import { comparisonLine, findingsOf } from '../comparison.ts';
import { headline, interval, keyFigures } from '../figures.ts';
import { CHANGES_SHOWN, changeTitle, MODEL_SAW } from '../model-changes.ts';
import { notesOf } from '../notes.ts';
import { modeCell } from '../resilience.ts';
import { anchorOf } from './cases.tsx';
import { Curve } from './charts.tsx';
import { Diff, Mark, Message, plain } from './text.tsx';

const FINDINGS_SHOWN = 20;

export function Header({ results }: { results: Results }): VNode {
  const { lead, rest } = keyFigures(results);
  const compared = comparisonLine(results);
  const notes = notesOf(results, '⚠️ ');
  return (
    <header class={`card verdict-${results.verdict}`}>
      <h1>
        <Mark standing={results.verdict} /> passk: {headline(results)}
      </h1>
      {findingsOf(results)
        .slice(0, FINDINGS_SHOWN)
        .map((finding) => (
          <p>
            <Message text={finding} />
          </p>
        ))}
      <p>
        <b>{lead}</b>
        {rest}
      </p>
      {compared && (
        <p>
          <Message text={compared} />
        </p>
      )}
      {notes.length > 0 && (
        <ul>
          {notes.map((note) => (
            <li>
              <Message text={note} />
            </li>
          ))}
        </ul>
      )}
      <p class="dim">
        {results.createdAt.slice(0, 16).replace('T', ' ')} UTC · gate: {results.gate}
      </p>
      {results.modelChanges.slice(0, CHANGES_SHOWN).map((change) => (
        <>
          <p>
            <b>{MODEL_SAW}</b>: {changeTitle(change)}
          </p>
          <Diff text={change.diff} />
        </>
      ))}
    </header>
  );
}

export function Overview({ results }: { results: Results }): VNode {
  const { suite, comparison, resilience } = results;
  return (
    <div class="overview">
      {suite.curve.length > 0 && (
        <section class="card" aria-labelledby="curve">
          <h2 id="curve">pass^k</h2>
          <Curve suite={suite} base={comparison?.passK} />
          <p class="dim">
            The chance that k trials in a row all pass, over {count(suite.cases, 'case')}, in its 95% band.
            {comparison?.passK && ' The ring is the base.'}
          </p>
        </section>
      )}
      {resilience.length > 0 && (
        <section class="card" aria-labelledby="resilience">
          <h2 id="resilience">Resilience</h2>
          <p class="dim">
            A cell counts the trials that recovered, of those that the fault hit, with a 95% interval. It
            opens its worst variant.
          </p>
          {resilience.map((tool) => (
            <Tool figures={tool} results={results} />
          ))}
        </section>
      )}
    </div>
  );
}

function Tool({ figures, results }: { figures: ToolResilience; results: Results }): VNode {
  const { tool, recoveryRate, passedVariants, totalVariants, modes } = figures;
  return (
    <>
      <h3>
        <code>{plain(tool)}</code>{' '}
        <span class="dim">
          {recoveryRate === null
            ? 'was never hit by its fault'
            : `${passedVariants} of ${count(totalVariants, 'variant')} recovered`}
        </span>
      </h3>
      <ul class="modes">
        {modes.map(({ mode, fired, rate }) => {
          const { text, standing, worst } = modeCell(results, tool, mode);
          return (
            <li class={`is-${standing}`}>
              <a href={worst && `#${anchorOf(worst)}`}>
                {plain(mode)
                  .split(/(?<=_)/)
                  .map((part) => [part, <wbr />])}
              </a>
              <span>{plain(text)}</span>
              {rate && (
                <span class="dim">
                  {interval(rate)} of {count(fired, 'trial')}
                </span>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
