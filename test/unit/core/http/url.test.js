import fc from 'fast-check';
import { expect, test } from 'vitest';
import { requestUrl, UnsafeValue } from '../../../../src/core/http/url.ts';
import { Scope } from '../../../../src/core/template/scope.ts';

const render = (template, args, BASE = 'http://shop.test/api/') =>
  requestUrl(template, new Scope(Object.entries({ args, BASE })), {
    baseUrl: 'http://shop.test',
    untrusted: 'args',
  });

test('a value is refused, or arrives whole in its own place', () => {
  const value = fc.string({ unit: fc.constantFrom(...'./\\?#&=@:% \né2e\ufdd1'), maxLength: 4 });
  const template = fc.constantFrom('{{BASE}}/{{args.a}}/x?q={{args.b}}', '/api/{{args.a}}/x?q={{args.b}}');
  fc.assert(
    fc.property(template, value, value, (text, a, b) => {
      if (/^\.{0,2}$/.test(a)) return void expect(() => render(text, { a, b })).toThrow(UnsafeValue);
      const { origin, pathname, searchParams } = render(text, { a, b });
      expect([origin, pathname.split('/').map(decodeURIComponent), [...searchParams]]).toEqual([
        'http://shop.test',
        ['', 'api', a, 'x'],
        [['q', b]],
      ]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each(['{{BASE}}{{args.a}}', '{{BASE}}:{{args.a}}/', '//{{args.a}}/', 'http://{{args.a}}/'])(
  'arguments cannot choose the host of %s',
  (template) =>
    expect(() => render(template, { a: '8' }, 'http://shop.test')).toThrow('cannot choose the host'),
);
