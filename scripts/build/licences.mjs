import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { fileNameOf } from './packages.mjs';

/** Notices that their packages do not ship. */
const NOTICES = fileURLToPath(new URL('notices', import.meta.url));
const TRACE_VIEWER = path.join(NOTICES, 'trace-viewer');

/** One text with the licence and notices of each package. `extra` holds more files, by package folder. */
export function licencesOf(folders, extra = {}) {
  const sections = [
    ...[...folders].map((folder) => sectionOf(folder, extra[folder] ?? [])),
    ...readdirSync(TRACE_VIEWER).map((file) => read(TRACE_VIEWER, file)),
  ];
  const rule = `\n\n${'='.repeat(100)}\n\n`;
  return `${['This folder holds code from the packages below.', ...[...new Set(sections)].sort()].join(rule)}\n`;
}

function sectionOf(folder, extra) {
  const { name, version, license, licenses } = JSON.parse(read(folder, 'package.json'));
  const declared = license ?? licenses?.map(({ type }) => type).join(' or ');
  if (!declared) throw new Error(`${name} declares no licence, so it cannot be bundled.`);
  const files = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)([.-]|$)/i.test(file))
    .sort();
  const texts = [...files, ...extra].map((file) => read(folder, file));
  return [`${name} ${version} (${declared})`, ...(texts.length > 0 ? texts : [noticeOf(name, folder)])].join(
    '\n\n',
  );
}

/** For a package with no licence file. */
function noticeOf(name, folder) {
  const file = `${fileNameOf(name)}.txt`;
  if (existsSync(path.join(NOTICES, file))) return read(NOTICES, file);
  const readme = readdirSync(folder).find((each) => /^readme/i.test(each));
  const [, section] = /^#+ *licen[cs]e\s+(.*copyright.*)/ims.exec(readme ? read(folder, readme) : '') ?? [];
  if (!section) throw new Error(`${name} has no licence text. Put it in scripts/build/notices/${file}.`);
  return section;
}

function read(folder, file) {
  return readFileSync(path.join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim();
}
