import type { VNode } from 'preact';
import { parseJson } from '../../core/json.ts';
import { count } from '../../core/wording.ts';
import type { TimelineItem } from '../../results/timeline.ts';
import type { ToolCall, ToolReply } from '../../transcript/events.ts';
import type { Failure } from '../../transcript/record.ts';
import { modelCallText } from '../model-calls.ts';
import { Block, Message, plain, valueText } from './text.tsx';

const SPEAKERS = { user: 'User', assistant: 'Agent', streamed: 'Agent, streamed and then replaced' };

/** Items that are `marked` stand out, and are shown whole. */
export function Timeline({ items, marked }: { items: TimelineItem[]; marked?: boolean }): VNode | null {
  if (items.length === 0) return null;
  const limit = marked ? Number.POSITIVE_INFINITY : undefined;
  let session: number | undefined;

  function draw(item: TimelineItem): VNode {
    switch (item.type) {
      case 'message':
      case 'streamed': {
        const { role, latencyMs } =
          item.type === 'message' ? item : { role: 'streamed' as const, latencyMs: undefined };
        const isNew = item.session > (session ?? item.session);
        session = item.session;
        return (
          <li class={role}>
            <b>{SPEAKERS[role]}</b>{' '}
            <span class="dim">
              {isNew && 'in a new session'}
              {latencyMs !== undefined && `after ${count(latencyMs, 'ms', 'ms')}`}
            </span>
            <p>{plain(item.content, limit)}</p>
          </li>
        );
      }
      case 'call':
        return <Call call={item} limit={limit} />;
      case 'step':
        return (
          <li class="step">
            <code>{plain(item.title)}</code> <Where {...item} />
          </li>
        );
      case 'model':
        return (
          <li class={item.fault ? 'model faulted' : 'model'}>
            <b>Model</b> <span class="dim">{plain(modelCallText(item))}</span>
          </li>
        );
      case 'variable':
        return (
          <Observed
            title={`Variable ${item.name}`}
            text={item.data ? valueText(item.data[item.name]) : '(not stored)'}
          />
        );
      case 'response': {
        const { method, url, status, body = '' } = item.data ?? {};
        return (
          <Observed title={`${method} ${url}: HTTP ${status}`} text={valueText(parseJson(body) ?? body)} />
        );
      }
      case 'rows': {
        const { columns = [], rows = [] } = item.data ?? {};
        const lines = [columns, ...rows].map((row) => valueText(row));
        return <Observed title={count(rows.length, 'row')} text={plain(lines.join('\n'))} />;
      }
      case 'check':
        return <Check {...item} />;
      case 'failure':
        return (
          <li class="broken">
            <FailureText failure={item.failure} />
          </li>
        );
    }
  }

  return <ol class={marked ? 'events marked' : 'events'}>{items.map(draw)}</ol>;
}

function Where({ file, line }: { file: string; line: number }): VNode {
  return <small>{`${plain(file)}:${line}`}</small>;
}

function Observed({ title, text }: { title: string; text: string }): VNode {
  return (
    <li>
      {plain(title)}
      <Block text={text} tone="dim" />
    </li>
  );
}

function Check({ check, failures }: Extract<TimelineItem, { type: 'check' }>): VNode {
  const { title, undecided, findings = [] } = check;
  const [tone, word] = findings.some(({ kind }) => kind !== 'error')
    ? ['failed', '✕ failed']
    : undecided || findings.length > 0
      ? ['errored', '? not decided']
      : ['passed', '✓ passed'];
  const others = findings.filter(({ message }) => !failures.some((failure) => failure.message === message));
  return (
    <li class={tone === 'failed' ? 'check broken' : 'check'}>
      <b class={tone}>{word}</b> <code>{plain(title)}</code> {failures.length === 0 && <Where {...check} />}
      {failures.map((failure) => (
        <div>
          <FailureText failure={failure} />
        </div>
      ))}
      {others.map(({ message }) => (
        <p>
          <Message text={message} />
        </p>
      ))}
    </li>
  );
}

export function FailureText({ failure, note }: { failure: Omit<Failure, 'like'>; note?: string }): VNode {
  const { message, file, line, source, evidence } = failure;
  return (
    <>
      <Message text={message} />
      <span class="where">{`${note ? `${note} · ` : ''}${plain(file)}:${line}`}</span>
      {source && (
        <pre class="source" data-line={line}>
          {plain(source)}
        </pre>
      )}
      {evidence && <pre class="evidence">{plain(evidence)}</pre>}
    </>
  );
}

function Call({ call, limit }: { call: ToolCall; limit: number | undefined }): VNode {
  const { tool, args, reply, fault, wrote, move } = call;
  return (
    <li class={fault ? 'call faulted' : 'call'}>
      <b>
        <code>{plain(tool)}</code>
      </b>{' '}
      {fault && <span class="tag fault">fault: {plain(fault)}</span>}{' '}
      {wrote && <span class="tag">wrote</span>}
      <pre>{valueText(args, limit)}</pre>
      <Block text={`→ ${move ?? replyText(reply)}`} tone={reply?.kind === 'error' ? 'failed' : 'dim'} />
    </li>
  );
}

function replyText(reply: ToolReply | undefined): string {
  if (!reply) return 'the trial ended before the reply';
  if (reply.kind === 'value') return valueText(reply.value);
  return plain(reply.kind === 'raw' ? reply.text : `${reply.code}: ${reply.message}`);
}
