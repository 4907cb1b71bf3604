import { inspect } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  redact,
  redactNamed,
  registerEnvironmentSecrets,
  registerSecret,
  withOwnSecrets,
} from '../../../../src/core/secrets/secrets.ts';
import { testWithSecrets } from '../../../support/secrets.js';

test.each([
  { name: 'ADMIN_PASSWORD', value: '/Wv1kTe8', secret: '/Wv1kTe8' },
  { name: 'DB', value: 'jdbc:oracle:thin:app/Wv2kTe8@db.test:1521/shop', secret: 'Wv2kTe8' },
  {
    name: 'CHAT_HOOK_URL',
    value: 'https://chat.test/services/T0/B0/Wv3',
    secret: 'https://chat.test/services/T0/B0/Wv3',
  },
  { name: 'API_KEYS', value: 'Wv4kTe8, Wv5kTe8', secret: 'Wv5kTe8' },
  { name: 'API_TOKENS', value: '["Wv6kTe8","Wv7kTe8"]', secret: 'Wv6kTe8' },
  { name: 'BASIC_AUTH', value: 'admin:Wv8:kTe8', secret: 'Wv8:kTe8' },
  { name: 'otp', value: '730415', secret: '730415' },
  { name: 'cardPin', value: '8264', secret: '8264' },
])('the variable $name hides $secret', ({ name, value, secret }) => {
  withOwnSecrets(() => {
    registerEnvironmentSecrets({ [name]: value });
    expect(redact(`got ${secret}.`)).toBe('got ***.');
  });
});

testWithSecrets('a user, a path and a longer number stay', () => {
  registerEnvironmentSecrets({ BASIC_AUTH: 'admin:Wv9kTe8', TLS_KEY: '/run/secrets/tls', PIN: '5190' });
  const text = 'admin read /run/secrets/tls for order 151902 in 0.5190 s';
  expect(redact(text)).toBe(text);
});

testWithSecrets('a password that is an ordinary word is masked only where it stands as one', () => {
  registerEnvironmentSecrets({ DB_PASS: 'swordfish', DB: 'postgres://postgres:postgres@db.test/shop' });
  expect(redact(`DB_PASS=swordfish {"DB_PASS": "swordfish"} postgres://postgres:postgres@db.test`)).toBe(
    'DB_PASS=*** {"DB_PASS": "***"} postgres://postgres:***@db.test',
  );
  expect(redact('postgres has swordfish in stock')).toBe('postgres has swordfish in stock');
});

testWithSecrets('a secret of the size of a key store is masked', () => {
  const value = Buffer.from(Array.from({ length: 40_000 }, (_, i) => (i * i) % 65_521)).toString('base64');
  registerEnvironmentSecrets({ KEY_STORE_BASE64: value });
  expect(redact(`<${value}>`)).toMatch(/^<\*+>$/);
});

testWithSecrets('a secret is masked by the name that a case uses, in any spelling', () => {
  registerEnvironmentSecrets({ A_TOKEN: 'first/secret-1' });
  registerSecret('first/secret-1', 'FIRST');
  registerSecret('second-secret-2');
  expect(redactNamed({ a: 'x first%2Fsecret-1', b: ['second-secret-2'] })).toEqual({
    a: 'x ***FIRST***',
    b: ['***'],
  });
});

testWithSecrets('a secret is masked in each of its forms', () => {
  const middle = fc.string({ unit: fc.constantFrom(...'a/+&<"\\ é%\'😀'), maxLength: 8 });
  const holds = (odd, user) => {
    const secret = `HEAD${odd}TAIL`;
    registerSecret(secret);
    const json = JSON.stringify(secret);
    const forms = [
      secret,
      json,
      JSON.stringify(json),
      inspect(secret),
      JSON.stringify(secret.replace(/['\\]/g, '\\$&')),
      encodeURIComponent(secret),
      secret.replace(/[+&<"'é]/gu, (c) => `&#${c.codePointAt(0)};`),
      secret
        .replace(/[/&'😀]/gu, (c) => `&#x${c.codePointAt(0).toString(16).toUpperCase()};`)
        .replaceAll('é', '&eacute;'),
      `${new URLSearchParams({ secret })}`,
      json.replace(/[<&]/g, (c) => `\\u00${c.charCodeAt(0).toString(16)}`),
    ];
    for (const form of forms) expect(redact(`x${form}y`)).not.toMatch(/HEAD|TAIL/);
    expect(redact(Buffer.from(`${user}:${secret}`).toString('base64'))).toContain('***');
  };
  fc.assert(fc.property(middle, fc.string(), holds), { seed: 1, numRuns: 50 });
});

testWithSecrets("Python's repr of a password with both kinds of quote is masked", () => {
  registerSecret(`Jx7Gu'k4Fe"Wc\\2Tn`);
  expect(redact(String.raw`{'password': 'Jx7Gu\'k4Fe"Wc\\2Tn'}`)).toBe("{'password': '***'}");
});

test.each(['Zq8Lm3Vt7Rw2Yp5Kd9Hs4Bn6', `{"user":"svc","password":'Zq8Lm3Vt'}`])(
  "JSON.parse's error does not quote the secret %s",
  (secret) => {
    const errorOf = (text) => {
      try {
        return JSON.parse(text);
      } catch ({ message }) {
        return message;
      }
    };
    withOwnSecrets(() => {
      registerSecret(secret);
      expect(errorOf(secret)).toContain('Zq8Lm3');
      expect(redact(errorOf(secret))).not.toContain('Zq8Lm3');
      expect(redact(JSON.stringify(errorOf(secret)))).not.toContain('Zq8Lm3');
      expect(redact(errorOf('<html><body>Bad gateway</body></html>'))).toContain('<html>');
    });
  },
);

test.each([
  ["input_value={'model': 'some-long-na...81LmN4vB7xT2cR9w'}", "input_value={'model': 'some-long-na...***'}"],
  ["assert 'sk-Qz81LmN4v...B7xT2cR9w' == ''", "assert '***...***' == ''"],
  ['Connecting... to sk-... ...T2cR9w', 'Connecting... to sk-... ...T2cR9w'],
])('a secret that a library has cut, as in %s, is masked', (text, masked) => {
  withOwnSecrets(() => {
    registerSecret('sk-Qz81LmN4vB7xT2cR9w');
    expect(redact(text)).toBe(masked);
  });
});
