import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { globbySync } from 'globby';

export const ROOT = new URL('../../../', import.meta.url);
export const read = (file) => readFileSync(new URL(file, ROOT), 'utf8').replaceAll('\r\n', '\n');
export const pages = globbySync(['{README,CHANGELOG,CONTRIBUTING}.md', 'docs/**/*.md'], {
  cwd: fileURLToPath(ROOT),
}).sort();
