import { expect, test } from 'vitest';
import { redact, registerEnvironmentSecrets } from '../../../../src/core/secrets/secrets.ts';

test.each([
  ['ADMIN_PASSWORD', '/Wv1kTe8', '/Wv1kTe8'],
  ['DB', 'jdbc:oracle:thin:app/Wv2kTe8@db.test:1521/shop', 'Wv2kTe8'],
  ['CHAT_HOOK_URL', 'https://chat.test/services/T0/B0/Wv3', 'https://chat.test/services/T0/B0/Wv3'],
  ['API_KEYS', 'Wv4kTe8, Wv5kTe8', 'Wv5kTe8'],
  ['API_TOKENS', '["Wv6kTe8","Wv7kTe8"]', 'Wv6kTe8'],
  ['BASIC_AUTH', 'admin:Wv8:kTe8', 'Wv8:kTe8'],
  ['otp', '730415', '730415'],
  ['cardPin', '8264', '8264'],
])('%s=%s hides %s', (name, value, secret) => {
  registerEnvironmentSecrets({ [name]: value });
  expect(redact(`got ${secret}.`)).toBe('got ***.');
});

test('a user, a path and a longer number stay', () => {
  registerEnvironmentSecrets({ BASIC_AUTH: 'admin:Wv9kTe8', TLS_KEY: '/run/secrets/tls', PIN: '5190' });
  const text = 'admin read /run/secrets/tls for order 151902 in 0.5190 s';
  expect(redact(text)).toBe(text);
});
