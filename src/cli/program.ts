import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json' with { type: 'json' };
import { EXIT, exitWith, ignoreOutputErrors } from '../commands/process.ts';
import {
  CASE_OPTIONS,
  GATE_OPTIONS,
  OPTIONS,
  type OptionDeclaration,
  OptionReader,
  REPORT_OPTIONS,
  readSettings,
  type Settings,
} from '../commands/settings.ts';
import { InvalidInput } from '../core/diagnostics.ts';
import { messageOf } from '../core/errors.ts';
import { redact, withOwnSecrets } from '../core/secrets/secrets.ts';
import { count } from '../core/wording.ts';
import { escapeLog } from '../report/console.ts';
import { list, regrade, report, run, SHOW_OPTIONS, show, validate } from './commands.ts';
import { DOCTOR_OPTIONS, doctor } from './doctor.ts';
import { INIT_OPTIONS, init } from './init.ts';
import { RECORD_OPTIONS, record } from './record.ts';

export const program = new Command('passk')
  .description('Runs each case several times, and reports pass^k, recovery from faults and golden diffs.')
  .version(version)
  .exitOverride();

function addCommand(
  name: string,
  summary: string,
  declared: readonly OptionDeclaration[],
  action: (settings: Settings, options: OptionReader) => Promise<number>,
  [argument, meaning] = ['[PATH...]', 'case files or folders (default: the current folder)'],
): void {
  const command = program.command(name).description(summary).argument(argument, meaning);
  const options = declared.map(({ name: flag, value, description, repeatable, conflicts = [] }) => {
    const option = new Option(
      `--${flag}${value ? ` <${value}>` : ''}`,
      `${description}${repeatable ? '; may be repeated' : ''}`,
    ).conflicts(conflicts);
    command.addOption(
      value ? option.argParser((next, earlier: string[] = []) => [...earlier, next]) : option,
    );
    return option;
  });
  command.action(async () => {
    const given = options.map((option) => {
      const value = command.getOptionValue(option.attributeName());
      return [option.name(), value === true ? ['true'] : value];
    });
    const reader = new OptionReader(Object.fromEntries(given));
    const settings = readSettings(command.args, reader);
    reader.finish();
    exitWith(await action(settings, reader));
  });
}

function statusAfter(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.invalid;
  if (error instanceof InvalidInput) {
    console.error(
      escapeLog(`${error.message}\n\n${count(error.problems.length, 'mistake')}; nothing was run.`),
    );
    return EXIT.invalid;
  }
  console.error(escapeLog(redact(`passk could not finish: ${messageOf(error)}`)));
  return EXIT.inconclusive;
}

// The stored trials cannot be chosen again.
const REGRADE_OPTIONS = [...CASE_OPTIONS, ...REPORT_OPTIONS].filter(
  ({ name }) => !['repeat-count', 'shard', 'skip-missing-secrets'].includes(name),
);

addCommand('run', 'run the cases', OPTIONS, run);
addCommand('validate', 'check the cases; nothing is started', CASE_OPTIONS, validate);
addCommand('list', 'list the variants and their planned trials', [...CASE_OPTIONS, ...GATE_OPTIONS], list);
addCommand('report', 'rebuild the reports from result folders', REPORT_OPTIONS, report, [
  '<DIR...>',
  'the results of one run, or of its shards',
]);
addCommand('regrade', 'grade stored trials against the cases as they are now', REGRADE_OPTIONS, regrade, [
  '<DIR_AND_PATH...>',
  "a run's results, and then case files or folders (default: the run's)",
]);
addCommand('show', 'print a stored trial', SHOW_OPTIONS, show, [
  '<NAME...>',
  "a variant's name, or a part of it",
]);
addCommand(
  'init',
  'write a config, a case, a starter agent and the workflow; nothing is overwritten',
  INIT_OPTIONS,
  init,
  ['[DIR]', 'where they go (default: the current folder)'],
);
addCommand(
  'doctor',
  'check the agent, its tools, the judge, the browser and the secrets',
  DOCTOR_OPTIONS,
  doctor,
);
addCommand('record', 'write a case from what you do in a browser', RECORD_OPTIONS, record, [
  '<URL>',
  'the page to start on, which may be relative to baseUrl',
]);
program
  .command('show-trace')
  .description('open a trace in your browser')
  .argument('<PATH>', 'a trace, a downloaded artifact of traces, or a folder of them')
  .argument('[NAME]', 'part of the name of one trace, where there are several')
  .action(async (file, name) => exitWith(await (await import('./show-trace.ts')).showTrace(file, name)));
program
  .command('mcp')
  .description("serve a trial's tools to an MCP client over stdio")
  .argument('[URL]', "the turn's mcpUrl (default: PASSK_MCP_URL)")
  .action(async (url) => (await import('./mcp.ts')).serveStdio(url));

export function runProgram(): void {
  ignoreOutputErrors();
  void withOwnSecrets(() => program.parseAsync().catch((error) => exitWith(statusAfter(error))));
}
