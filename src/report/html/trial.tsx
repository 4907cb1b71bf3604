import type { ComponentChildren, VNode } from 'preact';
import { count } from '../../core/wording.ts';
import { timelineOf } from '../../results/timeline.ts';
import type { Failure, Heal, TrialRecord } from '../../transcript/record.ts';
import { duration, spent } from '../figures.ts';
import { shellWord } from '../shell.ts';
import { Events } from './conversation.tsx';
import { DelegationGraph } from './delegation.tsx';
import { Command, Diff, json, plain, Words } from './text.tsx';

export function TrialSummary({ record }: { record: TrialRecord }): VNode {
  const { trial, outcome, durationMs, attempts, usage = null, judgeUsage = null, calls } = record;
  const figures = [
    duration(durationMs),
    ...(calls.length > 0 ? [count(calls.length, 'call')] : []),
    ...spent({ usage, judgeUsage, cost: null }),
    ...(attempts > 1 ? [count(attempts, 'attempt')] : []),
  ];
  return (
    <summary>
      Trial {trial} <b class={outcome}>{outcome}</b> <span class="dim">{figures.join(' · ')}</span>
    </summary>
  );
}

/** All that a record holds, what explains its outcome first. */
export function TrialBody({ record }: { record: TrialRecord }): VNode {
  const {
    failures,
    worldDiff,
    goldenDiff,
    verdicts = [],
    delegation,
    heals = [],
    accessibility = [],
    warnings = [],
  } = record;
  const { screenshot, trace, log } = record;
  const events = timelineOf(record);
  return (
    <div>
      <Part title="Failures">
        {failures.length > 0 && (
          <ul>
            {failures.map((failure) => (
              <FailureItem failure={failure} />
            ))}
          </ul>
        )}
      </Part>
      <Part title="Warnings">
        {warnings.length > 0 && (
          <ul>
            {warnings.map((text) => (
              <li>
                <Words text={text} />
              </li>
            ))}
          </ul>
        )}
      </Part>
      <Part title="The page at the end">
        {screenshot && (
          <img
            src={`data:image/jpeg;base64,${screenshot}`}
            alt={`The page as trial ${record.trial} left it`}
          />
        )}
      </Part>
      <Part title="Conversation and tool calls">{events.length > 0 && <Events events={events} />}</Part>
      <Part title="World diff">
        {worldDiff.length > 0 && (
          <pre class="diff">
            {worldDiff.map(({ path, before, after }) => (
              <>
                {before !== undefined && (
                  <del>
                    - {plain(path)}: {json(before)}
                  </del>
                )}
                {after !== undefined && (
                  <ins>
                    + {plain(path)}: {json(after)}
                  </ins>
                )}
              </>
            ))}
          </pre>
        )}
      </Part>
      <Part title="Golden diff">
        {goldenDiff && (
          <>
            <p class="dim">Calls marked - are the golden's alone, and + this trial's.</p>
            <Diff text={goldenDiff} />
          </>
        )}
      </Part>
      <Part title="Judge">
        {verdicts.length > 0 && (
          <ul>
            {verdicts.map(({ rubric, pass, reason }) => (
              <li>
                <b class={pass ? 'passed' : 'failed'}>{pass ? 'met' : 'not met'}</b> <q>{plain(rubric)}</q>
                <br />
                {plain(reason)}
              </li>
            ))}
          </ul>
        )}
      </Part>
      <Part title="Delegation">{delegation && <DelegationGraph graph={delegation} />}</Part>
      <Part title="Healed selectors">{heals.length > 0 && <Heals heals={heals} />}</Part>
      <Part title="Accessibility">
        {accessibility.length > 0 && (
          <ul>
            {accessibility.map(({ rule, wcag, impact, help, elements, total }) => (
              <li>
                <b>{plain(rule)}</b> (
                {plain([impact, ...wcag.map((criterion) => `WCAG ${criterion}`)].join(', '))}): {plain(help)}.{' '}
                {count(total, 'element')}: <code>{plain(elements.join(', '))}</code>
              </li>
            ))}
          </ul>
        )}
      </Part>
      <Part title="Trace">
        {trace && (
          <>
            <p class="dim">In the results folder, or the unzipped traces artifact:</p>
            <Command text={`passk show-trace ${shellWord(trace)}`} />
          </>
        )}
      </Part>
      <Part title="Agent's log">{log && <pre>{plain(log)}</pre>}</Part>
      {record.outcome === 'passed' && events.length === 0 && <p class="dim">Every step passed.</p>}
    </div>
  );
}

function Part({ title, children }: { title: string; children: ComponentChildren }): VNode | null {
  return children ? (
    <>
      <h3>{title}</h3>
      {children}
    </>
  ) : null;
}

export function FailureItem({
  failure: { message, file, line, evidence },
  note,
}: {
  failure: Omit<Failure, 'like'>;
  note?: string;
}): VNode {
  return (
    <li>
      <Words text={message} />
      <span class="where">
        {note && `${note} · `}
        {plain(file)}:{line}
      </span>
      {evidence && <pre>{plain(evidence)}</pre>}
    </li>
  );
}

export function Heals({ heals }: { heals: Heal[] }): VNode {
  return (
    <ul>
      {heals.map(({ file, line, from, to }) => (
        <li>
          <code>{plain(from)}</code> found nothing; use <code>{plain(to)}</code>
          <span class="where">
            {plain(file)}:{line}
          </span>
        </li>
      ))}
    </ul>
  );
}
