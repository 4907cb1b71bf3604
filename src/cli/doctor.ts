import type { Report } from '../commands/doctor/context.ts';
import { EXIT, onInterrupt } from '../commands/process.ts';
import { OPTIONS, type OptionDeclaration, type OptionReader, type Settings } from '../commands/settings.ts';
import { redact } from '../core/secrets/secrets.ts';
import { count, oneLine, printable } from '../core/wording.ts';
import { escapeLog } from '../report/console.ts';

const MARKS = { ok: '✓', problem: '✗', warning: '!', skipped: '-' };
const INDENT = ' '.repeat(14);
const LOG_LINES = 20;
const NODE_STACK = /(?:\n +at .*?(?= \{$|$))+/gm;
const FRAMES_KEPT = 2;

export const DOCTOR_OPTIONS: readonly OptionDeclaration[] = [
  ...OPTIONS.filter(({ name }) => ['config', 'grep', 'tag', 'exclude-tag', 'var'].includes(name)),
  { name: 'strict', description: 'exits with 1 on a warning too' },
];

export async function doctor(settings: Settings, options: OptionReader): Promise<number> {
  const { runDoctor } = await import('../commands/doctor/doctor.ts');
  const totals = { ok: 0, problem: 0, warning: 0, skipped: 0 };
  const print: Report = (topic, status, message, details) => {
    totals[status]++;
    console.log(escapeLog(linesOf(topic, status, message, details).join('\n')));
  };
  await runDoctor(settings, print, onInterrupt());
  console.log(`\n${count(totals.problem, 'problem')}, ${count(totals.warning, 'warning')}.`);
  return totals.problem > 0 || (totals.warning > 0 && options.flag('strict')) ? EXIT.failed : EXIT.passed;
}

/** Node prints the cause above the stack, which would push it out of the lines shown. */
function withShortStacks(log: string): string {
  return log.replace(NODE_STACK, (stack) =>
    stack
      .split(/(?=\n)/)
      .filter((frame) => !frame.includes('node:internal'))
      .slice(0, FRAMES_KEPT)
      .join(''),
  );
}

function linesOf(...[topic, status, message, { evidence, fix } = {}]: Parameters<Report>): string[] {
  const text = withShortStacks(printable(redact(evidence ?? ''))).trim();
  const lines = evidence ? text.split('\n') : [];
  // In a log, the cause is at the end. A list of cases is shown whole.
  const shown = status === 'problem' ? lines.slice(-LOG_LINES) : lines;
  return [
    `${MARKS[status]} ${topic}`.padEnd(INDENT.length) + oneLine(redact(message)),
    ...shown.map((line) => `${INDENT}│ ${line}`),
    ...(fix ? [`${INDENT}→ ${oneLine(redact(fix))}`] : []),
  ];
}
