import { h, type VNode } from 'preact';
import { type Json, jsonText } from '../../core/json.ts';
import { clip, printable } from '../../core/wording.ts';
import { STANDING_ICONS, type Standing } from '../figures.ts';

const TEXT_CHARACTERS = 20_000;
const ONE_LINE_JSON = 100;

/** Untrusted text, cut if it is too long for the page. */
export function plain(text: string): string {
  const note = text.length > TEXT_CHARACTERS ? ' (the rest is in trials.jsonl)' : '';
  return printable(clip(text, TEXT_CHARACTERS)) + note;
}

export function json(value: Json | undefined): string {
  const line = jsonText(value) ?? '';
  return plain(line.length <= ONE_LINE_JSON || line.length > TEXT_CHARACTERS ? line : jsonText(value, 2));
}

/** A message of ours, in which backticks mark code. */
export function Message({ text }: { text: string }): VNode {
  const parts = plain(text).split('`');
  return <>{parts.map((part, i) => (i % 2 === 1 ? <code>{part}</code> : part))}</>;
}

export function Diff({ text }: { text: string }): VNode {
  const tags: Record<string, string> = { '+': 'ins', '-': 'del' };
  const lines = plain(text).split('\n');
  return <pre class="diff">{lines.map((line) => h(tags[line.charAt(0)] ?? 'span', null, line))}</pre>;
}

/** The script adds a button that copies it. */
export function Command({ text }: { text: string }): VNode {
  return (
    <pre class="command">
      <code>{printable(text)}</code>
    </pre>
  );
}

export function Mark({ standing }: { standing: Standing }): VNode {
  return (
    <span role="img" aria-label={standing} title={standing}>
      {STANDING_ICONS[standing]}
    </span>
  );
}
