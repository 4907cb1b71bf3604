import { expect, test } from 'vitest';
import { renderJunit } from '../../../src/report/junit.ts';
import { resultsOf } from '../../support/results.js';

test('JUnit fails, errs and skips where the gate does', () => {
  const quarantine = { reason: 'r', until: '2999-01-01' };
  const failure = { message: '\u001b[31m<b>]]>\u0000 ]]>' };
  const pieces = renderJunit(
    resultsOf([
      { trials: 'PF', minPassRate: 0.5 },
      { trials: 'F', failure },
      { trials: 'E' },
      { trials: 'F', quarantine },
    ]),
  );
  const xml = [...pieces].join('');
  expect(xml.match(/tests="4" failures="1" errors="1" skipped="1"/g)).toHaveLength(2);
  expect(xml).toContain('message="0/1 passed: &lt;b>]]> ]]> (1 trial)"');
  expect(xml.replace(/<!\[CDATA\[.*?\]\]>|"[^"]*"/gs, '')).not.toMatch(/<b>|\]\]>/);
});

test('JUnit keeps quotes, ampersands and the end of CDATA as text', () => {
  const xml = [...renderJunit(resultsOf([{ trials: 'F', failure: { message: '"a" &amp; ]]>' } }]))].join('');
  expect(xml).toContain('message="0/1 passed: &quot;a&quot; &amp;amp; ]]> (1 trial)"');
  const sections = [...xml.matchAll(/<!\[CDATA\[(.*?)\]\]>/gs)].map(([, text]) => text);
  expect(sections.join('')).toContain('"a" &amp; ]]> (trials');
});
