// Draws the README's pictures from a real run of the example with its agent broken.
// Usage: node scripts/pictures.mjs BROWSER_EXECUTABLE
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { chromium } from 'playwright';

const DIFF_COLOURS = { '+': 'color:#116329;background:#dafbe1', '-': 'color:#82071e;background:#ffebe9' };

/** GitHub draws a Mermaid block itself. Here its source would stand in the graph's place. */
const MERMAID =
  /<p><strong>Delegation<\/strong>(.*)<\/p>\s*<pre><code class="language-mermaid">[^<]*<\/code><\/pre>/g;

function commentPage(markdown) {
  const style = readFileSync('node_modules/github-markdown-css/github-markdown-light.css', 'utf8');
  const body = micromark(markdown, {
    allowDangerousHtml: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  }).replace(/(?<=language-diff">)[^<]*/g, (diff) =>
    diff.replace(/^[+-].*/gm, (line) => `<span style="${DIFF_COLOURS[line[0]]}">${line}</span>`),
  );
  const folded = body.replace(MERMAID, '<details><summary>Delegation graph$1</summary></details>');
  return `<!doctype html><style>${style}</style><body style="margin:0"><div class="markdown-body" style="font-size:14px;padding:16px;border:1px solid #d1d9e0;border-radius:6px">${folded}</div>`;
}

const out = mkdtempSync(path.join(tmpdir(), 'passk-picture-'));
spawnSync(process.execPath, [
  process.env.PASSK_CLI ?? 'dist/cli.js',
  'run',
  'cases-example',
  '--var',
  'BROKEN=true',
  '--out',
  out,
]);
const browser = await chromium.launch({ executablePath: process.argv[2] });
const page = await browser.newPage({ viewport: { width: 940, height: 600 }, deviceScaleFactor: 1.5 });
await page.setContent(commentPage(readFileSync(path.join(out, 'summary.md'), 'utf8')));
await page.locator('.markdown-body').screenshot({ path: 'docs/images/comment.png' });

await page.goto(pathToFileURL(path.join(out, 'report.html')).href);
await page.locator('#filter input').fill('refund.case.yaml pending');
const shown = page.locator('.case:has(.pair):not([hidden])').first();
await shown.evaluate((details) => {
  details.open = true;
});
const bottom = await shown.locator('.pair').evaluate((pair) => pair.getBoundingClientRect().bottom + scrollY);
await page.screenshot({
  path: 'docs/images/report.png',
  fullPage: true,
  clip: { x: 0, y: 0, width: 940, height: bottom + 10 },
});
await browser.close();
rmSync(out, { recursive: true });
