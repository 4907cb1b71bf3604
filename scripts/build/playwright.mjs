// Playwright finds its own files by path, so it is copied and not bundled. The layout is private to the pinned version.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { runInNewContext } from 'node:vm';
import { minifySync } from 'rolldown/utils';

const fromPlaywright = createRequire(createRequire(import.meta.url).resolve('playwright/package.json'));
export const PLAYWRIGHT = path.dirname(fromPlaywright.resolve('playwright-core/package.json'));

const FILES = [
  'package.json',
  'browsers.json',
  'index.js',
  'index.mjs',
  'cli.js',
  'bin/install_media_pack.ps1',
  'lib/bootstrap.js',
  'lib/coreBundle.js',
  'lib/utilsBundle.js',
  'lib/webp_codec.wasm',
  'lib/xdg-open',
  'lib/entry/oopBrowserDownload.js',
  'lib/server/chromium/appIcon.png',
  'lib/vite/traceViewer',
];

/** The licences of what Playwright has bundled in those files. */
export const PLAYWRIGHT_NOTICES = [
  'ThirdPartyNotices.txt',
  'lib/utilsBundle.js.LICENSE',
  'lib/webp_codec.LICENSE',
];

export function copyPlaywright(folder) {
  for (const file of FILES) cpSync(path.join(PLAYWRIGHT, file), path.join(folder, file), { recursive: true });
  minifyPageScript(path.join(folder, 'lib/coreBundle.js'));
}

const PAGE_SCRIPT = /(?<=^ +source\d* = )'.*InjectedScript: \(\) => InjectedScript.*'(?=;$)/m;
const CHANGED = '// Changed by passk: the script that Playwright sends to pages is minified.\n';

/** Playwright sends these 350 kB to every document that a trial looks at. */
function minifyPageScript(file) {
  const bundle = readFileSync(file, 'utf8');
  const [literal] = PAGE_SCRIPT.exec(bundle) ?? [];
  if (!literal) throw new Error(`${file} no longer holds Playwright's page script where it did.`);
  const { code, errors } = minifySync('page.js', `(() => {${runInNewContext(literal)}})();`, {
    compress: false,
    codegen: { asciiOnly: true },
  });
  if (errors.length > 0) throw new Error(errors[0].message);
  writeFileSync(file, CHANGED + bundle.replace(literal, () => JSON.stringify(code)));
}
