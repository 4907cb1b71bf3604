import path from 'node:path';
import type { ComponentChildren, VNode } from 'preact';
import { count } from '../../core/wording.ts';
import { timelineOf } from '../../results/timeline.ts';
import type { Heal, TrialRecord } from '../../transcript/record.ts';
import { duration, spent } from '../figures.ts';
import { pathWord } from '../shell.ts';
import { DelegationGraph } from './delegation.tsx';
import { Command, Diff, Message, plain, valueText } from './text.tsx';
import { Timeline } from './timeline.tsx';

export interface Traces {
  /** The results folder, from the folder where the report's commands are run. */
  folder: string;
  /** Whether a trace lies beside the report. */
  has(trace: string): boolean;
}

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

export function TrialBody({ record, traces }: { record: TrialRecord; traces: Traces }): VNode {
  const { warnings, worldDiff, goldenDiff, verdicts, delegation, heals, accessibility } = record;
  const { screenshot, trace, log, calls } = record;
  const items = timelineOf(record);
  return (
    <div>
      <Timeline items={items} />
      <List title="Warnings">
        {warnings?.map((text) => (
          <li>
            <Message text={text} />
          </li>
        ))}
      </List>
      <Section title="The page at the end">
        {screenshot && (
          <label class="shot">
            <input type="checkbox" /> Enlarge
            <img
              src={`data:image/jpeg;base64,${screenshot}`}
              alt={`The page as trial ${record.trial} left it`}
            />
          </label>
        )}
      </Section>
      <Section title="World diff">
        {worldDiff.length > 0 && <pre class="diff">{worldDiff.map(changeLines)}</pre>}
      </Section>
      {worldDiff.length === 0 && calls.length > 0 && <p class="dim">The World is unchanged.</p>}
      <Section title="Golden diff">
        {goldenDiff && (
          <>
            <p class="dim">Calls marked - are the golden's alone, and + this trial's.</p>
            <Diff text={goldenDiff} />
          </>
        )}
      </Section>
      <List title="Judge">
        {verdicts?.map(({ rubric, pass, reason }) => (
          <li>
            <b class={pass ? 'passed' : 'failed'}>{pass ? 'met' : 'not met'}</b> <q>{plain(rubric)}</q>
            <br />
            {plain(reason)}
          </li>
        ))}
      </List>
      <Section title="Delegation">{delegation && <DelegationGraph graph={delegation} />}</Section>
      <Heals heals={heals} />
      <List title="Accessibility">
        {accessibility?.map(({ rule, wcag, impact, help, elements, total }) => (
          <li>
            <b>{plain(rule)}</b> (
            {plain([impact, ...wcag.map((criterion) => `WCAG ${criterion}`)].join(', '))}): {plain(help)}.{' '}
            {count(total, 'element')}: <code>{plain(elements.join(', '))}</code>
          </li>
        ))}
      </List>
      <Section title="Trace">
        {trace && (
          <>
            <Command text={`passk show-trace ${pathWord(path.posix.join(traces.folder, trace))}`} />
            <p class="dim">
              {traces.has(trace) && (
                <>
                  <a href={trace}>The trace</a> lies beside this report in the results folder.{' '}
                </>
              )}
              For a run in CI, first unzip its traces artifact into <code>{plain(traces.folder || '.')}</code>
              .
            </p>
          </>
        )}
      </Section>
      <Section title="Agent's log">{log && <pre>{plain(log)}</pre>}</Section>
      {record.outcome === 'passed' && items.length === 0 && <p class="dim">Every step passed.</p>}
    </div>
  );
}

function changeLines({ path: at, before, after }: TrialRecord['worldDiff'][0]): ComponentChildren {
  return [
    before !== undefined && <del>{`- ${plain(at)}: ${valueText(before)}`}</del>,
    after !== undefined && <ins>{`+ ${plain(at)}: ${valueText(after)}`}</ins>,
  ];
}

/** Nothing, if it has no content. */
export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode | null {
  return children ? (
    <>
      <h3>{title}</h3>
      {children}
    </>
  ) : null;
}

function List({ title, children = [] }: { title: string; children?: VNode[] }): VNode {
  return <Section title={title}>{children.length > 0 && <ul>{children}</ul>}</Section>;
}

export function Heals({ heals }: { heals?: Heal[] }): VNode {
  return (
    <List title="Healed selectors">
      {heals?.map(({ file, line, from, to }) => (
        <li>
          <code>{plain(from)}</code> found nothing; use <code>{plain(to)}</code>
          <span class="where">
            {plain(file)}:{line}
          </span>
        </li>
      ))}
    </List>
  );
}
