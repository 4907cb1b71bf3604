import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** jsonc-parser's default build hides its `require` calls from a bundler. */
export const ALIASES = { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' };

/** The name and folder of the package that a bundled module comes from. */
export function packageOf(id) {
  const [folder, name] = /^.*node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/.exec(id) ?? [];
  return name && { name: name.replace('\\', '/'), folder };
}

/** One text with the licence and notices of each package. `extra` holds more files, by package folder. */
export function licencesOf(folders, extra = {}) {
  const sections = [...folders].map((folder) => {
    const { name, version, license, licenses, author } = JSON.parse(
      readFileSync(path.join(folder, 'package.json'), 'utf8'),
    );
    const declared = license ?? licenses?.map(({ type }) => type).join(' or ');
    const files = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|copying|notice)([.-]|$)/i.test(file))
      .sort();
    const texts = [...files, ...(extra[folder] ?? [])]
      .map((file) => path.join(folder, file))
      .map((file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n').trim());
    const credit = `The package has no licence file. Its author: ${author?.name ?? author ?? 'not stated'}.`;
    return [
      `${name} ${version} (${declared ?? 'no licence declared'})`,
      ...(texts.length > 0 ? texts : [credit]),
    ].join('\n\n');
  });
  const rule = `\n\n${'='.repeat(100)}\n\n`;
  return `${['This folder holds code from the packages below.', ...[...new Set(sections)].sort()].join(rule)}\n`;
}
