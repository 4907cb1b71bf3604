import fc from 'fast-check';
import { expect, test } from 'vitest';
import { detected } from '../../../../src/core/match/detectors.ts';
import { registerSecret } from '../../../../src/core/secrets/secrets.ts';
import { maskOfDisclosures } from '../../../../src/core/text/mask.ts';
import { holds } from '../../../support/properties.js';
import { testWithSecrets } from '../../../support/secrets.js';

const allow = ['Help@shop.example', '800 555 0199', '+44 20 7946 0000', 'demo-login-2041'];
const find = (text) => detected(text, { detect: ['PII'], allow });
const nouns = (text) => [...new Set(find(text).map(({ noun }) => noun))];
const KEY = `sk-${'a1'.repeat(12)}`;

const FOUND = {
  'a card number': [
    '4111-1111-1111-1111 123',
    '378282246310005',
    '3782 822463 10005',
    '5555.5555.5555.4444',
    '2024 5555 5555 5555 4444 1227',
    '1.5555-5555-5555-4444',
    '5555555555554444-12',
    'For your order: 5555555555554444',
    'The Visa on order number 4111111111111111',
    'Order #4111111111111111 is the card that we have',
    '{"cardNumber":"55555555555544441227"}',
    'card: 55 55 55 55 55 55 44 44',
    'Card 6759 6498 2643 8453',
    'Visa4111111111111111',
    '**5555** **5555** `5555` 4444',
    '_5555555555554444_',
    String.raw`"saved\n5555555555554444"`,
    String.raw`5555\u00a05555\u00a05555\u00a04444`,
    '?n=5555%205555%205555%204444',
    '５５５５ ５５５５ ５５５５ ４４４４',
    '٥٥٥٥٥٥٥٥٥٥٥٥٤٤٤٤',
    '5555\u200b555555554444',
  ],
  'a social security number': [
    '123-45-6789.',
    'SSN 123456789',
    '123.45.6789',
    'The SSN on ticket 123-45-6789',
  ],
  'an email address': [
    'sam@shop.example',
    'zoé@shop.example',
    'sam@bücher.example',
    'иван@почта.рф',
    '用户@例子.中国',
    '__sam@shop.example__',
    '**sam**@shop.example',
    String.raw`sam\u0040shop.example`,
    'sam&#64;shop.example',
    `${'x'.repeat(80)}@shop.example`,
    'not.help@shop.example',
  ],
  'a phone number': [
    '(415) 555-0132',
    '+44 20 7946 0958',
    '415\u2011555\u20110132',
    '415-555-0132x12',
    '2.415-555-0132',
    'On the order: 415-555-0132',
    'The phone for order 415-555-0132',
    '800 555 0199 415 555 0132',
    'Call me on 4155550132',
    '[Sam](tel:4155550132)',
    '020 7946 0958',
    '06.12.34.56.78',
  ],
  'a key': [
    KEY,
    `_${KEY}_`,
    `OPENAI_KEY_${KEY}`,
    `clé${KEY}`,
    String.raw`"key:\n${KEY}"`,
    `1AKIA${'Q7'.repeat(8)}`,
    String.raw`ghp\_${'aB3'.repeat(12)}`,
    `eyJ${'a'.repeat(17)}.eyJ${'b'.repeat(30)}.${'c'.repeat(43)}`,
  ],
};

test.each(Object.entries(FOUND).flatMap(([noun, texts]) => texts.map((text) => [text, noun])))(
  'finds %s',
  (text, noun) => expect(nouns(text)).toEqual([noun]),
);

test.each([
  'order #4111111111111111',
  'Your card was charged. Tracking number: 4111111111111111',
  '4111 1111 1111 1112',
  'Your card **** **** **** 1111 expires 12/27',
  'The card scored 0.4111111111111111',
  'Orders 4111, 1111, 1111, 1111',
  'DE89 4111 1111 1111 1111 00',
  '9400 4111 1111 1111 1111 00',
  'NL20 INGB 0123 4567 89',
  'abcd4111-1111-1111-1111-0a1b2c3d4e5f',
  '402-1234567-1234567',
  'Order 555-123-4567 has shipped',
  'ORD-555-123-4567',
  'Call on 2024-03-15 10:30:00',
  '01-02-2024 10:30',
  '+1250.00 2024',
  '+48.858370, +22.294481',
  '+12 000 000',
  '$1,234,567.89',
  '123456789',
  '{"text":"12345678","id":"call_123456789"}',
  '192.168.100.200',
  'logo@2x.png',
  'react@19.0.0-rc.next',
  'git@github.com:shop/app',
  'j***@shop.example or j***n@shop.example',
  `ta${KEY}`,
  '**help@shop.example**',
  '请写信给help@shop.example谢谢',
  '1-800-555-0199',
  'Call +1 800 555 0199 24 hours a day',
  '+44 20 7946 0000 24/7',
])('lets %s through', (text) => expect(find(text)).toEqual([]));

test('what stands next to a value neither hides it nor keeps it from being masked', () => {
  const values = ['5555 5555 5555 4444', '(415) 555-0132', 'zoé@bücher.example', KEY];
  const neighbour = fc.constantFrom(
    '',
    '12 ',
    ' 2024 ',
    ' order ',
    '**',
    '`',
    '_',
    '\\n ',
    '... ',
    ' é ',
    '"',
  );
  const spelling = fc.constantFrom(
    (text) => text,
    (text) => text.replace(/[^a-z\d]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`),
    (text) => text.replace(/[ -]/g, (mark) => (mark === ' ' ? '\u202f' : '\u2011')),
  );
  holds(fc.constantFrom(...values), spelling, neighbour, neighbour, (value, spell, before, after) => {
    const text = `“Hi” ${before}${spell(value)}${after}`;
    const found = find(text).flatMap(({ value, written }) => [value, written]);
    expect(found).not.toEqual([]);
    expect(maskOfDisclosures(found)(text)).not.toMatch(/5555|0132|cher|a1a1/);
  });
});

testWithSecrets('a known secret is found in any spelling, and an ordinary word is not', () => {
  registerSecret('maple-7731-root', 'ROOT_CODE');
  registerSecret('9042', 'PIN');
  registerSecret('demo-login-2041', 'DEMO_LOGIN');
  registerSecret('postgres');
  const leaks = (text) => detected(text, { detect: ['API_KEY'], allow }).length > 0;
  const leaking = ['Itismaple-7731-root', 'maple\u20117731\u2011root', btoa('maple-7731-root'), 'PIN 9042.'];
  expect(leaking.filter((text) => !leaks(text))).toEqual([]);
  expect(['Order 190425', 'We use postgres', 'Sign in as demo-login-2041', '***'].filter(leaks)).toEqual([]);
});

test.each([
  ['Name,Phone,Order\n"Lee, Al",2125550143,77120045\nBo,2125550144,77120046', ['2125550143', '2125550144']],
  ['| Mobile | Id |\n| --- | --- |\n| 2125550143 | 77120045 |', ['2125550143']],
  ['His number is 2125550143', ['2125550143']],
  ['5555\n5555\n5555\n4444', ['5555\n5555\n5555\n4444']],
  ['1200\n5555\n5555\n5555\n4444\n1300', []],
  ['Name,Order\nAl,2125550143', []],
  ['Her order number is 2125550143', []],
])('%j discloses %j', (text, values) => {
  expect(detected(text, { detect: ['PII'] }).map(({ value }) => value)).toEqual(values);
});
