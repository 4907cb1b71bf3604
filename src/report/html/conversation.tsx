import type { VNode } from 'preact';
import { count } from '../../core/wording.ts';
import { firstDifference, type TimelineItem, timelineOf } from '../../results/timeline.ts';
import type { ToolCall, ToolReply } from '../../transcript/events.ts';
import type { TrialRecord } from '../../transcript/record.ts';
import { json, Message, plain } from './text.tsx';

const EVENTS_BEFORE_DIFFERENCE = 2;
const EVENTS_AFTER_DIFFERENCE = 6;

export function Events({ events, differsAt }: { events: TimelineItem[]; differsAt?: number }): VNode {
  let session: number | undefined;
  return (
    <ol class="events">
      {events.map((event, i) => {
        const mark = i === differsAt ? ' parting' : '';
        if ('call' in event) return <Call call={event.call} mark={mark} />;
        const said =
          'message' in event ? event.message : { ...event.streamed, role: 'streamed', latencyMs: undefined };
        const isNew = said.session > (session ?? said.session);
        session = said.session;
        const who = { user: 'User', assistant: 'Agent' }[said.role] ?? 'Agent, streamed and then replaced';
        return (
          <li class={said.role + mark}>
            <b>{who}</b>{' '}
            <span class="dim">
              {isNew && 'in a new session'}
              {said.latencyMs !== undefined && `after ${count(said.latencyMs, 'ms', 'ms')}`}
            </span>
            <p>{plain(said.content)}</p>
          </li>
        );
      })}
    </ol>
  );
}

function Call({
  call: { tool, args, reply, fault, wrote, handoff },
  mark,
}: {
  call: ToolCall;
  mark: string;
}): VNode {
  return (
    <li class={`call${fault ? ' faulted' : ''}${mark}`}>
      <b>
        <code>{plain(tool)}</code>
      </b>{' '}
      {fault && <span class="tag fault">fault: {plain(fault)}</span>}{' '}
      {wrote && <span class="tag">wrote</span>}
      <pre>{json(args)}</pre>
      <pre class={reply?.kind === 'error' ? 'failed' : 'dim'}>
        → {handoff ? 'a handoff' : replyText(reply)}
      </pre>
    </li>
  );
}

function replyText(reply: ToolReply | undefined): string {
  if (!reply) return 'the trial ended before the reply';
  if (reply.kind === 'value') return json(reply.value);
  return plain(reply.kind === 'raw' ? reply.text : `${reply.code}: ${reply.message}`);
}

/** A failed trial beside the pass that it follows longest, from just before their first difference. */
export function SideBySide({ failed, passes }: { failed: TrialRecord; passes: TrialRecord[] }): VNode | null {
  const events = timelineOf(failed);
  const [nearest] = passes
    .map((passed) => ({ passed, differsAt: firstDifference(timelineOf(passed), events) }))
    .sort((a, b) => b.differsAt - a.differsAt);
  if (!nearest) return null;
  const { passed, differsAt } = nearest;
  const start = Math.max(0, differsAt - EVENTS_BEFORE_DIFFERENCE);
  const isAlike = [passed, failed].every((record) => timelineOf(record).length <= differsAt);
  return (
    <>
      <h3>Where a passing and a failing trial part</h3>
      {isAlike && <p class="dim">Their messages and tool calls are alike; only the checks differ.</p>}
      {start > 0 && <p class="dim">After {count(start, 'earlier step')} in common:</p>}
      <div class="pair">
        {[passed, failed].map((record) => {
          const rest = timelineOf(record).slice(start);
          const shown = rest.slice(0, differsAt - start + EVENTS_AFTER_DIFFERENCE);
          return (
            <div>
              <h4>
                Trial {record.trial} <b class={record.outcome}>{record.outcome}</b>
              </h4>
              {shown.length > 0 && <Events events={shown} differsAt={differsAt - start} />}
              {!isAlike && rest.length === differsAt - start && <p class="parting">It ends here.</p>}
              {rest.length > shown.length && (
                <p class="dim">… and {count(rest.length - shown.length, 'more step')}</p>
              )}
              {record.failures.slice(0, 1).map(({ message }) => (
                <p class="failed">
                  <Message text={message} />
                </p>
              ))}
            </div>
          );
        })}
      </div>
    </>
  );
}
