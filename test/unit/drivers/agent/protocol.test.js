import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AgentFailure, Unavailable } from '../../../../src/core/errors.ts';
import { parseEvent, ReplyCollector } from '../../../../src/drivers/agent/protocol.ts';
import { SETTINGS } from '../../../support/properties.js';

test('any events give a sound reply, or a failure that is not a defect of passk', () => {
  const junk = fc.oneof(fc.string(), fc.double(), fc.jsonValue({ maxDepth: 1 }));
  const usage = fc.record({ inputTokens: fc.oneof(fc.integer(), junk), outputTokens: fc.integer() });
  const fields = {
    type: fc.constantFrom('text', 'done', 'error', 'ready', 'constructor', null),
    source: fc.constantFrom('agent', 'model', 1),
    text: junk,
    message: junk,
    flushMs: junk,
    usage: fc.oneof(usage, junk),
  };
  const event = fc.record(fields, { requiredKeys: ['type'] }).map((value) => JSON.stringify(value));
  const line = fc.oneof({ arbitrary: event, weight: 9 }, fc.json(), fc.string());
  const holds = (lines) => {
    const collector = new ReplyCollector({ text: (piece) => expect(piece).toBeTypeOf('string'), tools() {} });
    let reply;
    try {
      for (const text of lines) reply ??= collector.accept(parseEvent(text));
    } catch (error) {
      if (!(error instanceof AgentFailure || error instanceof Unavailable)) throw error;
    }
    if (!reply) return;
    expect(reply.text).toBeTypeOf('string');
    expect(reply.latencyMs).toBeGreaterThanOrEqual(reply.ttftMs);
    for (const figure of [reply.ttftMs, ...Object.values(reply.usage ?? {})])
      expect(Number.isSafeInteger(figure) && figure >= 0).toBe(true);
  };
  fc.assert(fc.property(fc.array(line, { maxLength: 4 }), holds), SETTINGS);
});
