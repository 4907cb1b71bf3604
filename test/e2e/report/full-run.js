import { storeEvents } from '../../../src/transcript/record.ts';
import { called, recordedRun, said } from '../../support/results.js';

/** A run with every part that the report can show. Each text that someone else chooses goes through `text`. */
export function fullRun(text = (words) => words) {
  const file = text('cases/refund.case.yaml');
  const agent = (name) => ({ name: text(name), invocations: 1, tokens: 1200, durationMs: 340, toolCalls: 2 });
  const edge = (from, to, more) => ({ from, to, count: 1, handoff: false, closesCycle: false, ...more });
  const question = said('user', text('Please refund order 4471'), 0);
  const lookup = called(text('lookup_order'), { [text('orderId')]: text('4471') }, 10);
  const answer = said('assistant', text('It is refunded.'), 90);
  const message = text('`refunds` had length 2, expected 1');
  const record = {
    ...storeEvents([
      { type: 'step', id: 'a', title: text('SEND_MESSAGE'), file, line: 4, role: 'action', atMs: 0 },
      question,
      { type: 'model', model: text('small-1'), status: 200, atMs: 5 },
      lookup,
      called('issue_refund', { amount: 499 }, 30, {
        fault: text('TIMEOUT_AFTER_WRITE'),
        wrote: true,
        reply: { kind: 'error', code: text('ETIMEDOUT'), status: 504, message: text('no answer in time') },
      }),
      { type: 'streamed', content: text('Let me try that again'), atMs: 35, session: 0 },
      called('issue_refund', { amount: 499 }, 40, { reply: { kind: 'raw', text: text('{"ok":tr') } }),
      called('notify', {}, 50, {
        reply: { kind: 'value', value: { page: text('- link "Home"\n- button') } },
      }),
      answer,
    ]),
    checks: [
      { id: 'b', title: text('ASSERT_TOOL_CALL'), file, line: 5, after: 4 },
      { id: 'c', title: 'ASSERT_STATE', file, line: 7, after: 9, findings: [{ kind: 'check', message }] },
    ],
    worldDiff: [{ path: text('orders[id=4471].status'), before: text('pending'), after: text('settled') }],
    goldenDiff: `  lookup_order\n- ${text('confirm_amount')}\n+ issue_refund`,
    verdicts: [
      {
        rubric: text('States the refunded amount.'),
        pass: false,
        reason: text('The answer names no amount.'),
      },
    ],
    delegation: {
      agents: ['orchestrator', 'billing', 'ledger', 'mailer'].map(agent),
      edges: [
        edge(0, 1, { count: 2 }),
        edge(1, 2),
        edge(1, 0, { closesCycle: true }),
        edge(0, 3, { handoff: true }),
      ],
      agentsLeftOut: 0,
      edgesLeftOut: 0,
    },
    heals: [{ file, line: 12, from: text('#submit'), to: text('role=button[name="Refund"]') }],
    accessibility: [
      {
        rule: text('color-contrast'),
        wcag: [text('1.4.3')],
        impact: text('serious'),
        help: text('Text needs contrast'),
        elements: [text('.price')],
        total: 1,
      },
    ],
    warnings: [text('A tool ran without reaching passk.')],
    trace: 'traces/refund-0123abcd-1.zip',
    log: text('retrying issue_refund'),
  };
  const failure = {
    file,
    message,
    source: text('length: 1'),
    label: text('wrote twice'),
    evidence: text('two rows'),
  };
  const fault = (mode, trials) => ({
    name: `Pay [fault: ${mode}]`,
    fault: { tool: text('issue_refund'), mode },
    trials,
    failure,
  });
  const run = recordedRun(
    [
      { name: text('Refund an order'), file, trials: 'PFPPP', failure, record },
      { name: 'Track a parcel', file: 'shipping.case.yaml', trials: 'PPPPPPPPPPPP' },
      { name: 'Greet', trials: 'PPPPF', minPassRate: 0.5 },
      { name: 'Translate', trials: 'EE.' },
      {
        name: 'Upsell',
        trials: 'FFF',
        quarantine: { reason: text('being rewritten'), until: text('2099-01-01') },
      },
      fault(text('HTTP_500'), 'PPP'),
      fault('TIMEOUT_AFTER_WRITE', 'FFF'),
      fault('SLOW', 'NNN'),
    ],
    { notes: [text('A note of the run.')], rerunFlags: ['--var', text('MODEL=small')] },
  );
  const rightRefund = called('issue_refund', { amount: 49.99 }, 30);
  // It differs harmlessly in its first words.
  const greeting = said('assistant', 'One moment.', 5);
  for (const pass of run.records.slice(0, 5).filter(({ outcome }) => outcome === 'passed'))
    Object.assign(pass, storeEvents([question, greeting, lookup, rightRefund, answer]));
  return run;
}

/** The same plan, with every trial passed. */
export function baseOf(run) {
  const passed = (record) => ({
    ...record,
    outcome: 'passed',
    failures: [],
    ...('recovered' in record && { recovered: true }),
  });
  return { ...run, records: run.records.map(passed) };
}
