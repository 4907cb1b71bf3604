// A loop's condition is split into its parts before any value is put in, and is never run as code.
import { StepFailure } from '../../core/errors.ts';
import { asText, type Json } from '../../core/json.ts';
import { CONVERSIONS, type Scope } from '../../core/template/scope.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { code, show } from '../../core/wording.ts';

type Term = (scope: Scope) => Json;

const TOKEN =
  /"[^"]*"|'(?:\{\{.*?\}\}|[^'])*'|[=!]==?|[<>]=?|&&|\|\||[!()]|(?:\{\{.*?\}\}|[\p{L}\p{N}_.-])+|\S/gu;
const OPERAND = /^(?:["'].|\{\{|[\p{L}\p{N}_.-])/su;
const FALSE_TEXT = /^(|false|0|null|undefined)$/i;
const MAX_LENGTH = 1000;

const COMPARISONS = new Map<string, (a: Json, b: Json) => boolean>([
  ['==', isEqual],
  ['===', isEqual],
  ['!=', (a, b) => !isEqual(a, b)],
  ['!==', (a, b) => !isEqual(a, b)],
  ['<', (a, b) => numberOf(a) < numberOf(b)],
  ['<=', (a, b) => numberOf(a) <= numberOf(b)],
  ['>', (a, b) => numberOf(a) > numberOf(b)],
  ['>=', (a, b) => numberOf(a) >= numberOf(b)],
  [
    'contains',
    (a, b) => (Array.isArray(a) ? a.some((item) => isEqual(item, b)) : textOf(a).includes(textOf(b))),
  ],
]);

/** Throws a StepFailure for text that is not a condition. */
export function parseCondition(written: string): (scope: Scope) => boolean {
  if (written.length > MAX_LENGTH) throw new StepFailure(`a condition may have ${MAX_LENGTH} characters`);
  const tokens = written.replace(/[“”]/g, '"').replace(/[‘’]/g, "'").match(TOKEN) ?? [];
  const take = (...wanted: string[]): boolean => wanted.includes(tokens[0] ?? '') && !!tokens.shift();
  const refuse = (): never => {
    const why = tokens[0] ? `${code(tokens[0])} cannot stand there` : 'it ends too soon';
    throw new StepFailure(`${code(written)} is not a condition: ${why}`);
  };
  const operand = (): Term => {
    if (take('!', 'not')) {
      const negated = operand();
      return (scope) => !isTrue(negated(scope));
    }
    if (take('(')) {
      const inner = anyOf();
      return take(')') ? inner : refuse();
    }
    const token = (OPERAND.test(tokens[0] ?? '') && tokens.shift()) || refuse();
    return (scope) => (/^["']/.test(token) ? scope.text(token.slice(1, -1)) : scope.render(token));
  };
  const comparison = (): Term => {
    const [first = ''] = tokens;
    const left = operand();
    const compare = COMPARISONS.get(tokens[0] ?? '');
    if (!compare) {
      if (/^\p{L}/u.test(first) && !/^(true|false|not)$/i.test(first) && !hasPlaceholder(first))
        throw new StepFailure(`${code(first)} is plain text; a variable is written ${code(`{{${first}}}`)}`);
      return left;
    }
    tokens.shift();
    // It would negate the left side alone, and what that gives equals nothing but true or false.
    if (/^(!|not)$/.test(first) && !isConstant(tokens[0] ?? ''))
      throw new StepFailure(`after ${code(first)}, put the comparison in brackets`);
    const right = operand();
    return (scope) => compare(left(scope), right(scope));
  };
  const allOf = (): Term => {
    const terms = [comparison()];
    while (take('&&', 'and')) terms.push(comparison());
    return (scope) => terms.every((term) => isTrue(term(scope)));
  };
  const anyOf = (): Term => {
    const terms = [allOf()];
    while (take('||', 'or')) terms.push(allOf());
    return (scope) => terms.some((term) => isTrue(term(scope)));
  };
  const whole = anyOf();
  if (tokens.length > 0) refuse();
  if (!hasPlaceholder(written) && !isConstant(written))
    throw new StepFailure(`${code(written)} reads no variable; a variable is written {{name}}`);
  return (scope) => isTrue(whole(scope));
}

export function isConstant(condition: string): boolean {
  return /^(true|false)$/i.test(condition.trim());
}

function isTrue(value: Json): boolean {
  return Array.isArray(value) ? value.length > 0 : !FALSE_TEXT.test(asText(value).trim());
}

/** Captured values are mostly text, so 5 equals "5.0" and true equals "true". */
function isEqual(a: Json, b: Json): boolean {
  const number = CONVERSIONS.number?.(a);
  return textOf(a) === textOf(b) || (number !== undefined && number === CONVERSIONS.number?.(b));
}

function textOf(value: Json): string {
  return asText(value).normalize();
}

function numberOf(value: Json): number {
  const number = CONVERSIONS.number?.(value);
  if (typeof number === 'number') return number;
  throw new StepFailure(`the condition compares ${show(value)}, which is no number`, { at: ['condition'] });
}
