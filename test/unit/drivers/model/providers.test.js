import { afterEach, expect, test, vi } from 'vitest';
import { toolApisOf } from '../../../../src/drivers/model/providers.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  [undefined, undefined, 'responses'],
  ['https://eu.api.openai.com/v1', 'http://llm.test/v1', 'responses'],
  ['https://api.openai.com.llm.test/v1', undefined, 'chat'],
  [undefined, 'http://llm.test/v1', 'chat'],
])('openai at %s, with OPENAI_BASE_URL %s, starts with %s', (baseUrl, variable, api) => {
  vi.stubEnv('OPENAI_BASE_URL', variable);
  expect(toolApisOf({ provider: 'openai', model: 'm', baseUrl })[0]).toBe(api);
});
