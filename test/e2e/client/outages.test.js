import { describe } from 'vitest';
import { says, testCases } from '../../support/scripted-table.js';
import { FILES, PYTHON, send } from './support.js';

// Stand-ins, with the classes and fields of the SDKs' errors.
const JS = `
class OpenAIError extends Error {}
class AnthropicError extends Error {}
class BedrockRuntimeServiceException extends Error {}
const made = (Kind, fields) => Object.assign(new Kind('No.'), fields);
const ERRORS = {
  openai: made(OpenAIError, { code: 'rate_limit_exceeded' }),
  anthropic: made(AnthropicError, { error: { type: 'error', error: { type: 'overloaded_error' } } }),
  bedrock: made(BedrockRuntimeServiceException, { name: 'ThrottlingException', $metadata: {} }),
  wrapped: new Error('Failed.', { cause: { type: 'overloaded_error', message: 'No.' } }),
  tooLong: made(OpenAIError, { code: 'context_length_exceeded' }),
  database: made(Error, { name: 'ThrottlingException', $metadata: { httpStatusCode: 429 } }),
  own: { code: 'server_error', message: 'No.' },
};
export default ({ message }) => { throw ERRORS[message]; };`;
const PY = `
import passk
def made(module, **fields):
    return type("Refused", (Exception,), {"__module__": module, **fields})("No.")
throttled = {"Error": {"Code": "throttlingException"}}
ERRORS = {
    "openai": made("openai", code="rate_limit_exceeded"),
    "anthropic": made("anthropic", status_code=200, body={"error": {"type": "overloaded_error"}}),
    "bedrock": made("botocore.exceptions", operation_name="ConverseStream", response=throttled),
    "wrapped": RuntimeError("Failed."),
    "tooLong": made("openai", code="context_length_exceeded"),
    "database": made("botocore.exceptions", operation_name="PutItem", response=throttled),
    "own": made("shop", code="server_error"),
}
ERRORS["wrapped"].__cause__ = made("openai", type="server_error")
def handle(turn):
    raise ERRORS[turn.message]
passk.serve(handle)`;

describe.each([
  ['JS', { module: 'refused.mjs' }],
  ['Python', { command: [PYTHON, 'refused.py'] }],
])('in %s, an error with no status', (_, agent) => {
  // An agent each, so that none waits out another's rate limit.
  const row = (name) => ({
    name,
    agent: { ...agent, env: { ROW: name } },
    steps: [send(name), says({ contains: 'ok' })],
  });
  const errorsWith = "the agent's model was unavailable";
  testCases(
    [
      ...['openai', 'anthropic', 'bedrock', 'wrapped'].map((name) => ({ ...row(name), errorsWith })),
      ...['tooLong', 'database', 'own'].map((name) => ({ ...row(name), failsWith: 'No.' })),
    ],
    { files: { ...FILES, 'refused.mjs': JS, 'refused.py': PY }, config: { errorRetries: 0 } },
  );
});
