import { EXIT, onInterrupt } from '../commands/process.ts';
import type { RecordedStep } from '../commands/record/case.ts';
import type { OptionDeclaration, OptionReader, Settings } from '../commands/settings.ts';
import { Unavailable } from '../core/errors.ts';
import { displayPath } from '../core/files.ts';
import { redact } from '../core/secrets/secrets.ts';
import { clip, count, oneLine } from '../core/wording.ts';
import { escapeLog } from '../report/console.ts';
import { pathWord } from '../report/shell.ts';

/** Typing and double clicks are shown once they are complete. */
const SETTLE_MS = 600;

export const RECORD_OPTIONS: readonly OptionDeclaration[] = [
  {
    name: 'out',
    value: 'FILE',
    description: 'the case file to make (default: recording.case.yaml, or the next free name)',
  },
  { name: 'name', value: 'TEXT', description: "the case's name (default: the file's)" },
  { name: 'browser', value: 'NAME', description: 'chrome, edge or chromium' },
  {
    name: 'cdp',
    value: 'URL',
    conflicts: 'browser',
    description: 'record in a new tab of a browser that is running',
  },
  {
    name: 'config',
    value: 'FILE',
    description: 'the config (default: the nearest passk.yaml at or above the case file)',
  },
];

const say = (line: string): void => console.log(escapeLog(oneLine(redact(line))));

export async function record(
  { paths: [url = ''], config }: Settings,
  options: OptionReader,
): Promise<number> {
  const browser = options.choice('browser', ['chrome', 'edge', 'chromium']);
  options.finish();
  const { recordCase } = await import('../commands/record/record.ts');
  const warned = new Set<string>();
  let shown: string[] = [];
  let timer: NodeJS.Timeout | undefined;
  /** A step that has changed since it was shown comes again, under its number. */
  const show = (steps: RecordedStep[]): void => {
    const lines = steps.map(({ action, ...rest }, i) =>
      [
        String(i + 1).padStart(3),
        action,
        ...Object.values(rest).map((field) => clip(String(field), 100)),
      ].join('  '),
    );
    for (const [i, line] of lines.entries()) if (line !== shown[i]) say(line);
    shown = lines;
  };
  const { file, recorded, isInSuite } = await recordCase(
    { url, config, browser, out: options.text('out'), name: options.text('name'), cdp: options.text('cdp') },
    {
      started(file) {
        say(`Recording to ${displayPath(file)}. Alt+click an element to add a check of it.`);
        say('Close the window, or press Ctrl-C here, to finish.');
      },
      changed({ steps }) {
        clearTimeout(timer);
        timer = setTimeout(show, SETTLE_MS, steps);
      },
      warn(message) {
        if (!warned.has(message)) say(`Warning: ${message}.`);
        warned.add(message);
      },
    },
    onInterrupt(),
  ).catch((error) => {
    if (error instanceof Unavailable && error.evidence) console.error(escapeLog(clip(error.evidence, 2000)));
    throw error;
  });
  clearTimeout(timer);
  if (!recorded) {
    say('Nothing was recorded.');
    return EXIT.inconclusive;
  }
  const { steps, variables } = recorded;
  show(steps);
  say('');
  say(`Saved ${count(steps.length, 'step')} in ${displayPath(file)}.`);
  if (!steps.some(({ action }) => action === 'ASSERTION'))
    say('It checks nothing yet: add an ASSERTION, or Alt+click an element when you next record.');
  for (const [name, field] of variables)
    say(`Set the environment variable ${name} to the password typed into ${field}.`);
  for (const upload of steps.flatMap(({ action, value = [] }) => (action === 'UPLOAD_FILE' ? value : [])))
    say(
      upload.startsWith('sample:')
        ? `The upload ${upload} is a sample in place of your file.`
        : `The upload ${upload} must be there, relative to the case, wherever it runs.`,
    );
  if (!isInSuite)
    say(
      "A plain `passk run` will not find it: its name must fit the config's `cases` (default *.case.yaml), and git must not ignore it.",
    );
  say(`Replay it with: passk run ${pathWord(displayPath(file))}`);
  return EXIT.passed;
}
