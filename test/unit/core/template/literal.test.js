import fc from 'fast-check';
import { expect, test } from 'vitest';
import { literally } from '../../../../src/core/template/literal.ts';
import { parseTemplate } from '../../../../src/core/template/syntax.ts';

test('any text, once escaped, is a template that gives that text', () => {
  const piece = fc.constantFrom('{', '}', '{{', '}}', '$', 'SECRET:', 'x', "'", ' ', '|');
  const property = fc.property(fc.array(piece, { maxLength: 14, size: 'max' }), (pieces) => {
    const parts = parseTemplate(literally(pieces.join('')));
    expect(parts.map((part) => (typeof part === 'string' ? part : (part.text ?? '!'))).join('')).toBe(
      pieces.join(''),
    );
  });
  fc.assert(property, { seed: 7, numRuns: 5000 });
});
