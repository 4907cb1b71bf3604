// One trial as plain text, for the terminal.
import { groupBy } from '../core/collections.ts';
import { asText, type Json, jsonText } from '../core/json.ts';
import { clip, code, count, oneLine } from '../core/wording.ts';
import type { Event, ToolCall } from '../transcript/events.ts';
import {
  type AttemptRecord,
  type CheckResult,
  type TrialRecord,
  transcriptOf,
} from '../transcript/record.ts';
import { duration } from './figures.ts';
import { modelCallText } from './model-calls.ts';
import { shellWord } from './shell.ts';

const VALUE_CHARACTERS = 2000;
const LABEL_WIDTH = 9;

/** `lateCall` is the tool that the agent called after the trial had ended. */
export type ShownTrial = TrialRecord & { lateCall?: string };

export function renderTrial(record: ShownTrial): string {
  const { variant, trial, durationMs, attempts, earlier = [], trace, lateCall } = record;
  const outcome = lateCall === undefined ? record.outcome : 'inconclusive';
  const retried = attempts > 1 ? `, ${count(attempts, 'attempt')}` : '';
  return [
    `${oneLine(variant)}, trial ${trial}: ${outcome} (${duration(durationMs)}${retried})`,
    ...earlier.flatMap((attempt, i) => [`\nAttempt ${i + 1}: ${attempt.outcome}`, ...attemptLines(attempt)]),
    earlier.length > 0 ? `\nAttempt ${attempts}` : '',
    ...attemptLines(record),
    ...section(
      'Late call',
      lateCall === undefined
        ? []
        : [`the agent called ${code(lateCall)} after the trial had ended, so no check saw it`],
    ),
    ...section('Trace', trace ? [`passk show-trace ${shellWord(trace)}  (in the results folder)`] : []),
  ].join('\n');
}

function attemptLines(attempt: AttemptRecord): string[] {
  const {
    checks = [],
    worldDiff,
    failures,
    verdicts = [],
    heals = [],
    goldenDiff,
    warnings = [],
    log,
  } = attempt;
  const events = transcriptOf(attempt);
  const checksAt = groupBy(checks, ({ after }) => Math.min(after, events.length));
  const checkLinesAt = (position: number): string[] => (checksAt.get(position) ?? []).flatMap(checkLines);
  const found = new Set(checks.flatMap(({ findings = [] }) => findings.map(({ message }) => message)));
  const isFinding = (event: Event): boolean => event.type === 'failure' && found.has(event.message);
  const change = (sign: string, path: string, value: Json | undefined): string[] =>
    value === undefined ? [] : [`${sign} ${path}: ${shown(value)}`];
  return [
    ...events.flatMap((event, i) => [...checkLinesAt(i), ...(isFinding(event) ? [] : eventLines(event))]),
    ...checkLinesAt(events.length),
    ...section(
      'World changes',
      worldDiff.flatMap(({ path, before, after }) => [
        ...change('-', path, before),
        ...change('+', path, after),
      ]),
    ),
    ...section('Golden diff', goldenDiff ? [goldenDiff] : []),
    ...section(
      'Judge',
      verdicts.map(({ rubric, pass, reason }) => `${pass ? 'met' : 'not met'}: ${rubric}\n  ${reason}`),
    ),
    ...section(
      'Healed selectors',
      heals.map(({ file, line, from, to }) => `${file}:${line}  ${from} → ${to}`),
    ),
    ...section('Warnings', warnings),
    ...section(
      'Failures',
      failures.map(
        ({ file, line, message, evidence }) =>
          `${file}:${line}  ${message}${evidence ? `\n${indented(evidence, '  | ')}` : ''}`,
      ),
    ),
    ...section("Agent's log", log ? [log] : []),
  ];
}

function eventLines(event: Event): string[] {
  switch (event.type) {
    case 'step':
      return [labelled('step', `${oneLine(event.title)}  ${event.file}:${event.line}`)];
    case 'message':
      return [labelled(event.role === 'user' ? 'user' : 'agent', event.content)];
    case 'streamed':
      return [labelled('streamed', event.content)];
    case 'call':
      return callLines(event);
    case 'model':
      return [labelled('model', oneLine(modelCallText(event)))];
    case 'variable':
      return event.step === undefined
        ? []
        : [
            labelled(
              'variable',
              `${event.name} = ${event.data ? shown(event.data[event.name] ?? null) : '(not stored)'}`,
            ),
          ];
    case 'response':
      return event.data
        ? [labelled('response', `HTTP ${event.data.status} ${clip(event.data.body, VALUE_CHARACTERS)}`)]
        : [];
    case 'rows':
      return event.data ? [labelled('rows', shown([event.data.columns, ...event.data.rows]))] : [];
    case 'failure':
      return [labelled('error', event.message)];
    default:
      return [];
  }
}

function callLines({ tool, args, reply, fault, wrote, together, move }: ToolCall): string[] {
  if (move) return [labelled(move, `${tool} ${shown(args)}`)];
  const marks = [
    together && 'together with the call above',
    fault && `fault: ${fault}`,
    wrote && 'wrote',
  ].filter(Boolean);
  const answer = !reply
    ? 'none: the trial ended first'
    : reply.kind === 'error'
      ? `${reply.code}: ${reply.message}`
      : clip(reply.kind === 'raw' ? reply.text : asText(reply.value), VALUE_CHARACTERS);
  return [
    labelled('call', `${tool} ${shown(args)}${marks.length > 0 ? `  (${marks.join(', ')})` : ''}`),
    labelled('reply', answer),
  ];
}

function checkLines({ title, file, line, undecided, findings = [] }: CheckResult): string[] {
  const isOpen = undecided || findings.length > 0;
  const mark = findings.some(({ kind }) => kind !== 'error') ? 'FAIL' : isOpen ? 'OPEN' : 'pass';
  const reasons = undecided ? ['not decided'] : findings.map(({ message }) => message);
  return [labelled(mark, [`${oneLine(title)}  ${file}:${line}`, ...reasons].join('\n'))];
}

/** Every line is indented, so that no text of an agent's can pass for a check's result. */
function labelled(label: string, text: string): string {
  return `  ${label.padEnd(LABEL_WIDTH)}${indented(text, ' '.repeat(LABEL_WIDTH + 2)).trimStart()}`;
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [`\n${title}`, ...lines.map((line) => indented(line, '  '))] : [];
}

function indented(text: string, indent: string): string {
  return text.replace(/^/gm, indent);
}

function shown(value: Json): string {
  return clip(jsonText(value), VALUE_CHARACTERS);
}
