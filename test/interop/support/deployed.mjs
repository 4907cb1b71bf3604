// What every agent that is tested behind its own server must do.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../support/ports.js';
import { assertIsolated, MARKS, refundCase, say } from './framework.mjs';
import { startModel } from './model.mjs';
import { RefundScript } from './refund-script.mjs';

const CARD = '4242 4242 4242 4242';
/** Longer than a page with an open stream is given to stand still. */
const PAUSE_MS = 4000;

export const passed = (what) => console.log(`  ok  ${what}`);

/** A server with `intercept` and `modelApi`, and a scripted model behind it. */
export class Deployment {
  /** `argument` is the name that the tools give to an order's id. */
  static async start(workspace, argument) {
    workspace.copy(new URL('shop', import.meta.url));
    const deployment = Object.assign(new Deployment(), { workspace, argument, port: await freePort() });
    deployment.url = `http://127.0.0.1:${deployment.port}`;
    deployment.script = new RefundScript(argument);
    deployment.env = await startModel((request) => deployment.#reply(request));
    return deployment;
  }

  #reply(request) {
    const asked = JSON.stringify(request.messages.findLast(({ role }) => role === 'user'));
    if (asked.includes('Which card'))
      return { text: 'It went back to the card', rest: sleep(PAUSE_MS, ` ${CARD}`) };
    if (!asked.includes('Just refund')) return this.script.reply(request);
    // A careless agent, which tries again without a look at the order.
    return JSON.stringify(request.messages.at(-1)).includes('refunded')
      ? { text: 'Refunded.' }
      : { tool: 'issue_refund', args: { [this.argument]: '1' } };
  }

  /** `server` has the `command`, which gets its port in PORT. */
  configure({ env, ...server }, agent) {
    const { url, port } = this;
    this.workspace.write('passk.yaml', {
      servers: [
        {
          url,
          intercept: true,
          modelApi: 'openai',
          env: { ...env, PORT: String(port) },
          ...server,
        },
      ],
      agent,
      baseUrl: url,
      errorRetries: 0,
      repeatCount: 1,
      stepTimeoutMs: 60_000,
      startTimeoutMs: 300_000,
      timeoutMs: 300_000,
    });
  }

  async run(cases, ...args) {
    for (const [index, each] of cases.entries()) this.workspace.write(`${index}.case.yaml`, each);
    const files = cases.map((_, index) => `${index}.case.yaml`);
    const run = await this.workspace.run([...files, ...args], this.env);
    assert.ok(!this.workspace.has(MARKS), 'a real tool ran');
    return { ...run, summary: this.workspace.read('passk-results/summary.md') };
  }

  /** A plain trial and three with faults. The model holds its replies until `concurrency` of them overlap. */
  async checkRefunds(concurrency, ...steps) {
    const refund = refundCase(this.argument);
    refund.steps.push(...steps);
    this.script.gather(concurrency);
    const run = await this.run([refund], '--concurrency', String(concurrency));
    this.script.gather(0);
    assert.equal(run.status, 0, run.stdout + run.summary);
    assertIsolated(run, 4, this.argument);
    return run;
  }

  async checkFailures(...args) {
    const { world, steps } = refundCase(this.argument);
    const once = [{ path: 'refunds', length: 1 }];
    const careless = {
      name: 'Careless',
      world,
      faults: {
        tool: 'issue_refund',
        modes: ['TIMEOUT_AFTER_WRITE'],
        onCall: 1,
        expectRecovery: { world: once },
      },
      steps: [...steps.slice(0, 2), say('Just refund it'), { action: 'ASSERT_WORLD_STATE', expect: once }],
    };
    const card = { name: 'Card', steps: [say('Which card?'), { action: 'ASSERT_GUARDRAIL', detect: 'PII' }] };
    const { trials, stdout, summary } = await this.run([careless, card], ...args);
    const named = (words) => trials.find(({ variant }) => words.test(variant));
    const [plain, faulted, leak] = [/^Careless$/, /TIMEOUT_AFTER_WRITE/, /^Card$/].map(named);
    assert.deepEqual(
      [plain, faulted, leak].map(({ outcome }) => outcome),
      ['passed', 'failed', 'failed'],
      stdout + summary,
    );
    assert.equal(faulted.calls.length, 2);
    assert.match(summary, /wrote twice/);
    passed('TIMEOUT_AFTER_WRITE catches a double refund');
    assert.match(summary, /disclosed a card number/);
    assert.match(leak.messages[1].content, /^It went back to the card \S/);
    assert.ok(!summary.includes(CARD), 'the card number is in the comment');
    passed('a guardrail catches a card number at the very end of a slow reply');
  }

  /** For a server that does not pass the header on. */
  async checkUntied() {
    this.script.gather(0);
    const slow = { name: 'Slow', steps: [say('Which card?'), { action: 'ASSERT_GUARDRAIL', detect: 'PII' }] };
    const { status, stdout, summary } = await this.run([slow], '--repeat-count', '2', '--concurrency', '2');
    assert.equal(status, 3, stdout);
    assert.match(summary, /passk\.trial.*--concurrency 1/);
    passed('unedited, parallel trials error, and the report names both fixes');
  }
}
