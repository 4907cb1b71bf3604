import type { ComponentChildren, VNode } from 'preact';
import { count } from '../../core/wording.ts';
import { timelineOf } from '../../results/timeline.ts';
import { eventsOf } from '../../transcript/events.ts';
import { type Failure, type Heal, type TrialRecord, transcriptOf } from '../../transcript/record.ts';
import { duration, spent } from '../figures.ts';
import { modelCallText } from '../model-calls.ts';
import { shellWord } from '../shell.ts';
import { Events } from './conversation.tsx';
import { DelegationGraph } from './delegation.tsx';
import { Command, Diff, json, Message, plain } from './text.tsx';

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
  const { failures, warnings, worldDiff, goldenDiff, verdicts, delegation, heals, accessibility } = record;
  const { screenshot, trace, log } = record;
  const events = timelineOf(record);
  return (
    <div>
      <List title="Failures">
        {failures.map((failure) => (
          <FailureItem failure={failure} />
        ))}
      </List>
      <List title="Warnings">
        {warnings?.map((text) => (
          <li>
            <Message text={text} />
          </li>
        ))}
      </List>
      <Section title="The page at the end">
        {screenshot && (
          <img
            src={`data:image/jpeg;base64,${screenshot}`}
            alt={`The page as trial ${record.trial} left it`}
          />
        )}
      </Section>
      <Section title="Conversation and tool calls">{events.length > 0 && <Events events={events} />}</Section>
      <List title="Model calls">
        {eventsOf(transcriptOf(record), 'model').map((call) => (
          <li>{plain(modelCallText(call))}</li>
        ))}
      </List>
      <Section title="World diff">
        {worldDiff.length > 0 && <pre class="diff">{worldDiff.map(changeLines)}</pre>}
      </Section>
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
            <p class="dim">In the results folder, or the unzipped traces artifact:</p>
            <Command text={`passk show-trace ${shellWord(trace)}`} />
          </>
        )}
      </Section>
      <Section title="Agent's log">{log && <pre>{plain(log)}</pre>}</Section>
      {record.outcome === 'passed' && events.length === 0 && <p class="dim">Every step passed.</p>}
    </div>
  );
}

function changeLines({ path, before, after }: TrialRecord['worldDiff'][0]): ComponentChildren {
  return [
    before !== undefined && <del>{`- ${plain(path)}: ${json(before)}`}</del>,
    after !== undefined && <ins>{`+ ${plain(path)}: ${json(after)}`}</ins>,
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

export function FailureItem({ failure, note }: { failure: Omit<Failure, 'like'>; note?: string }): VNode {
  const { message, file, line, evidence } = failure;
  return (
    <li>
      <Message text={message} />
      <span class="where">
        {note && `${note} · `}
        {plain(file)}:{line}
      </span>
      {evidence && <pre>{plain(evidence)}</pre>}
    </li>
  );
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
