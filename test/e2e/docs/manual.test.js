import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { referencePages } from '../../../scripts/reference/pages.mjs';
import { pages, ROOT, read } from './pages.js';

const withoutCode = (text) => text.replace(/^ *```.*?^ *```/gms, '');
const linksOf = (page) =>
  [...withoutCode(read(page)).matchAll(/`[^`\n]*`|\]\((?!https?:)([^)]+)\)/g)].flatMap(([, target]) =>
    target ? new URL(target, new URL(page, ROOT)) : [],
  );
const anchorsOf = (text) =>
  [...withoutCode(text).matchAll(/^#+ (.*)/gm)].map(
    ([, title]) =>
      `#${title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-')}`,
  );

test('the generated pages are current', async () => {
  const generated = await referencePages(fileURLToPath(ROOT));
  expect(generated).toHaveLength(4);
  for (const [page, text] of generated) expect(read(page), 'Run `node scripts/reference.mjs`').toBe(text);
});

test.each([...pages, 'cases-example/README.md'])('the links of %s lead somewhere', (page) => {
  const isBroken = (url) =>
    !existsSync(url) || (url.hash && anchorsOf(read(url)).filter((id) => id === url.hash).length !== 1);
  expect(linksOf(page).filter(isBroken).map(String)).toEqual([]);
});

test("the README or a section's index links to every page", () => {
  const listed = pages.filter((page) => page.endsWith('README.md')).flatMap(linksOf);
  const isListed = (page) => listed.some(({ pathname }) => pathname === new URL(page, ROOT).pathname);
  expect(pages.filter((page) => page !== 'README.md' && !isListed(page))).toEqual([]);
});

test('the hand-written pages have under 20,000 words outside their code blocks', () => {
  const words = pages
    .map(read)
    .filter((text) => !text.startsWith('<!-- Generated'))
    .flatMap((text) => withoutCode(text).split(/\s+/))
    .filter((word) => /[\p{L}\d]/u.test(word));
  expect(words.length).toBeLessThan(20_000);
});

test('no table is padded', () => {
  expect(pages.filter((page) => /^\|.*( {2}\||-{4})/m.test(withoutCode(read(page))))).toEqual([]);
});
