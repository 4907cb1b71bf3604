import type { VNode } from 'preact';
import { count } from '../../core/wording.ts';
import type { Cause } from '../../results/cause/cause.ts';
import type { TrialSample } from '../../results/sample.ts';
import { isTraffic, type Traffic } from '../../results/timeline.ts';
import { type TrialRecord, transcriptOf } from '../../transcript/record.ts';
import { Message, plain } from './text.tsx';
import { Timeline } from './timeline.tsx';

const ITEMS_BEFORE = 2;
const ITEMS_AFTER = 3;

interface Props {
  cause: Cause;
  variant: string;
  sample: TrialSample;
}

/** What separates failures from passes, with a trial of each kind to show it. */
export function SideBySide({ cause, variant, sample }: Props): VNode {
  const [passed, failed] = [cause.passed, cause.failed].map(({ trial }) => sample.get(variant, trial));
  return (
    <>
      <h3>What separates failures from passes</h3>
      <p class="cause">
        <Message text={cause.message} />
      </p>
      {passed && failed ? (
        <div class="pair">
          <Side record={passed} call={cause.passed.call} cause={cause} />
          <Side record={failed} call={cause.failed.call} cause={cause} />
        </div>
      ) : (
        <p class="dim">
          To see it, compare trials {cause.passed.trial} and {cause.failed.trial} in trials.jsonl.
        </p>
      )}
    </>
  );
}

/** Where one side has a call too many, the other's last call of that tool is marked. */
function itemToMark(
  items: Traffic[],
  call: number | null,
  { kind, tool, answer }: Cause,
): Traffic | undefined {
  if (kind === 'answer')
    return items.filter((item) => item.type === 'message' && item.role === 'assistant').at(answer ?? -1);
  const calls = items.filter((item) => item.type === 'call');
  return call === null ? calls.findLast((item) => item.tool === tool) : calls[call];
}

/** Always four rows, so that the two sides' marks stand level. */
function Side({ record, call, cause }: { record: TrialRecord; call: number | null; cause: Cause }): VNode {
  const items = transcriptOf(record).filter(isTraffic);
  const marked = itemToMark(items, call, cause);
  const at = marked ? items.indexOf(marked) : items.length;
  const start = Math.max(0, at - ITEMS_BEFORE - (marked ? 0 : ITEMS_AFTER));
  const end = at + 1 + ITEMS_AFTER;
  return (
    <div>
      <h4>
        Trial {record.trial} <b class={record.outcome}>{record.outcome}</b>
      </h4>
      <div>
        {start > 0 && <p class="dim">{count(start, 'earlier step')} …</p>}
        <Timeline items={items.slice(start, at)} />
      </div>
      <div>
        {marked && <Timeline items={[marked]} marked />}
        {!marked && cause.kind !== 'none' && (
          <p class="marked">
            {cause.tool === null ? (
              'No answer.'
            ) : (
              <>
                No call of <code>{plain(cause.tool)}</code>.
              </>
            )}
          </p>
        )}
      </div>
      <div>
        <Timeline items={items.slice(at + 1, end)} />
        {items.length > end && <p class="dim">… and {count(items.length - end, 'more step')}</p>}
        {record.failures.slice(0, 1).map(({ message }) => (
          <p class="failed">
            <Message text={message} />
          </p>
        ))}
      </div>
    </div>
  );
}
