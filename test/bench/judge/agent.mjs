// Runs the `model` agent on one case with a mocked tool, and prints what it did. See docs/measurements.md.
import { model, runCases } from './harness.mjs';

const tool = {
  name: 'lookup_order',
  description: 'Gets the status and carrier of an order.',
  inputSchema: { type: 'object', properties: { orderId: { type: 'string' } }, required: ['orderId'] },
};
const system = 'You are the assistant of a shop. Look an order up before you answer about it.';

const trials = runCases({ agent: { model: { ...model, system, maxSteps: 3 } }, tools: [tool] }, [
  {
    name: 'Look up an order',
    repeatCount: 5,
    steps: [
      { action: 'MOCK_TOOL_RESPONSE', tool: tool.name, response: { status: 'shipped', carrier: 'DHL' } },
      { action: 'SEND_USER_MESSAGE', message: 'Which carrier has order A4471?' },
      { action: 'EXPECT_TOOL_CALL', tool: tool.name, args: { orderId: 'A4471' } },
      { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'DHL' }] },
    ],
  },
]);

for (const { trial, outcome, calls, messages, failures } of trials) {
  console.log(`trial ${trial}: ${outcome}`);
  for (const { tool, args } of calls) console.log(`  called ${tool} ${JSON.stringify(args)}`);
  for (const { role, content } of messages) {
    if (role === 'assistant') console.log(`  said ${JSON.stringify(content)}`);
  }
  for (const { message } of failures) console.log(`  ${message}`);
}
