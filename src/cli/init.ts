import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseOrigin } from '../commands/init/origin.ts';
import { type Scaffolded, scaffold } from '../commands/init/scaffold.ts';
import { LANGUAGES, PLACEHOLDER_ACTION } from '../commands/init/starters.ts';
import { EXIT } from '../commands/process.ts';
import type { OptionDeclaration, OptionReader, Settings } from '../commands/settings.ts';
import { displayPath } from '../core/files.ts';
import { oneLine } from '../core/wording.ts';
import { escapeLog } from '../report/console.ts';
import { pathWord } from '../report/shell.ts';

export const INIT_OPTIONS: readonly OptionDeclaration[] = [
  { name: 'language', value: 'LANGUAGE', description: 'js or python (default: by the files in DIR)' },
  { name: 'client', description: 'also copy the client, for production code that wraps its tools by hand' },
  {
    name: 'action',
    value: 'OWNER/REPO@REF',
    description: "the workflow's `uses` (default: where this passk came from)",
  },
];

export async function init({ paths: [folder = '.'] }: Settings, options: OptionReader): Promise<number> {
  const language = options.choice('language', LANGUAGES);
  const address = options.text('action');
  const action = address && parseOrigin(address);
  if (address !== undefined && !action)
    options.reject('action must be OWNER/REPO@REF, or the address of a repository on github.com');
  const client = options.flag('client');
  options.finish();
  // This code is bundled into dist/lib/.
  const dist = path.dirname(path.dirname(fileURLToPath(import.meta.url)));
  const done = await scaffold({ folder: path.resolve(folder), dist, language, action, client });
  const files = done.files.map(
    ({ file, wrote, note }) =>
      `${wrote ? 'wrote' : 'kept '}  ${displayPath(file)}${note ? `  (${note})` : ''}`,
  );
  const passk = dist.includes(`${path.sep}node_modules${path.sep}`) ? 'npx --no passk' : 'passk';
  const steps = nextSteps(done, path.resolve(folder), passk).map((step, i) => `  ${i + 1}. ${step}`);
  console.log(escapeLog([...files, '', 'Next:', ...steps].map(oneLine).join('\n')));
  return EXIT.passed;
}

/** From inside the folder: its config is found there, its results are ignored there, and the workflow runs there. */
function nextSteps({ agent, target, unfinished }: Scaffolded, folder: string, passk: string): string[] {
  const inside = (file: string): string => path.relative(folder, file).replaceAll(path.sep, '/');
  const where = target === folder ? '' : ` ${pathWord(inside(target))}`;
  return [
    ...(folder === process.cwd() ? [] : [`Go there: cd ${pathWord(displayPath(folder))}`]),
    ...(agent
      ? [
          `Run the starter case: ${passk} run${where}`,
          `Call your own agent from ${inside(agent)}, and set \`intercept: true\` in passk.yaml. Without it, a tool that is not wrapped by hand runs for real.`,
        ]
      : []),
    `Check the wiring${agent ? '' : ' of your cases, which need no starter'}: ${passk} doctor${where}`,
    ...(unfinished
      ? [
          `In ${inside(unfinished)}, replace the placeholder ${PLACEHOLDER_ACTION} with passk's repository on GitHub, which this copy does not record.`,
        ]
      : []),
    "Give the workflow your agent's dependencies and secrets, commit, and open a pull request.",
  ];
}
