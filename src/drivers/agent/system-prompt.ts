import { existsSync } from 'node:fs';
import { StepFailure } from '../../core/errors.ts';
import { displayPath, resolveFrom } from '../../core/files.ts';
import { readText } from '../../core/source/text-file.ts';

const LIMIT_MIB = 8;
/** One word that ends in an extension, or a line that starts as a path does. */
const LOOKS_LIKE_PATH = /^(\S+|\.{1,2}[/\\].+)\.[a-z][a-z\d]*$/i;

/** `system` is the prompt, or names a file that holds it. A path whose file is missing is refused, never sent. */
export function systemPrompt(system: string, folder: string): string {
  const written = system.trim();
  const file = resolveFrom(folder, written);
  const isFile = LOOKS_LIKE_PATH.test(written) || (/^.*[./\\].*\w$/.test(written) && existsSync(file));
  if (!isFile) return system;
  const text = readText(file, LIMIT_MIB).replaceAll('\r\n', '\n');
  if (text.trim() === '') throw new StepFailure(`${displayPath(file)} is empty`);
  return text;
}
