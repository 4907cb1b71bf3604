import { getInput, getMultilineInput } from '@actions/core';
import { OPTIONS, OptionReader, readSettings, type Settings } from '../commands/settings.ts';
import { COMMENT_MODES, type Publishing } from '../github/publisher.ts';

const OWN_INPUTS = ['mode', 'comment', 'comment-key', 'upload', 'upload-timeout'];
const MODES = ['run', 'report'] as const;
/** The values of `baseline` that name no folder. YAML 1.1 reads `off` as false. */
const BASELINE_WORDS = ['auto', 'none', 'off', 'false'];
const UPLOAD_SECONDS = 180;

export interface Inputs {
  mode: (typeof MODES)[number];
  settings: Settings;
  /** Look for the baseline among the workflow's artifacts. */
  findsBaseline: boolean;
  /** Undefined where the event decides. */
  updateHistory: boolean | undefined;
  publishing: Publishing;
  workingDirectory: string;
  /** Throws InvalidInput if a value was wrong. Until then its default is used, so that the error can be published. */
  check(): void;
}

export function readInputs(): Inputs {
  const baseline = getInput('baseline').toLowerCase() || 'auto';
  const reader = new OptionReader(
    Object.fromEntries([
      ...OPTIONS.map(({ name, repeatable }) => [name, repeatable ? linesOf(name) : valuesOf(name)]),
      ...OWN_INPUTS.map((name) => [name, valuesOf(name)]),
      ...(BASELINE_WORDS.includes(baseline) ? [['baseline', []]] : []),
    ]),
  );
  const settings = readSettings(linesOf('path'), reader);
  const mode = reader.choice('mode', MODES) ?? 'run';
  if (mode === 'report' && settings.shard)
    reader.reject('a report is made of every shard', 'leave `shard` out of the step with `mode: report`');
  return {
    mode,
    settings,
    findsBaseline: baseline === 'auto',
    updateHistory: reader.text('update-history') ? settings.updateHistory : undefined,
    publishing: {
      token: getInput('github-token'),
      comment:
        reader.choice('comment', COMMENT_MODES) ?? (settings.shard && mode === 'run' ? 'never' : 'always'),
      isCommentAsked: reader.text('comment') !== undefined,
      commentKey: reader.text('comment-key') ?? 'default',
      upload: reader.choice('upload', ['true', 'false']) !== 'false',
      uploadSeconds: reader.integer('upload-timeout', 3600) ?? UPLOAD_SECONDS,
    },
    workingDirectory: getInput('working-directory') || '.',
    check: () => reader.finish(),
  };
}

/** An empty input is one that was not given. */
function valuesOf(name: string): string[] {
  return [getInput(name)].filter(Boolean);
}

function linesOf(name: string): string[] {
  return getMultilineInput(name).filter(Boolean);
}
