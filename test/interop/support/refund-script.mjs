import { once, setMaxListeners } from 'node:events';

const textOf = (content) => (Array.isArray(content) ? content.map(({ text }) => text).join('') : content);

function statusIn(result) {
  try {
    return JSON.parse(result).status;
  } catch {
    // Python frameworks may show a model the repr of a dict.
    return /^{.*'status': '(\w+)'.*}$/.exec(result)?.[1];
  }
}

/** Plays a careful support agent, which looks an order up again when a refund's reply is unclear. */
export class RefundScript extends EventTarget {
  /** Every tool result that the model was shown. */
  shown = new Set();
  /** How many tool results of earlier turns came with the last "Repeat". */
  resultsRecalled;
  #waiting = new Set();
  #crowd = 0;

  constructor(argument) {
    super();
    setMaxListeners(0, this);
    this.argument = argument;
  }

  /** Holds each conversation's second model call until that many are open, so that they must overlap. */
  gather(count) {
    this.#waiting.clear();
    this.#crowd = count;
  }

  /** Lets the answer to "Hello" go on past its first word. */
  finishGreeting() {
    this.dispatchEvent(new Event('heard'));
  }

  async #meet(orderId) {
    if (this.#waiting.add(orderId).size < this.#crowd) await once(this, 'gathered');
    else this.dispatchEvent(new Event('gathered'));
  }

  async reply({ messages }) {
    const asked = textOf(messages.findLast(({ role }) => role === 'user').content);
    if (asked === 'Hello') return { text: 'Hello', rest: once(this, 'heard').then(() => ' there.') };
    if (asked === 'Repeat') {
      this.resultsRecalled = messages.filter(({ role }) => role === 'tool').length;
      return { text: textOf(messages.findLast(({ role }) => role === 'assistant').content) };
    }
    const [, orderId] = /^Refund order (.+)$/.exec(asked);
    const results = messages.filter(({ role }) => role === 'tool').map(({ content }) => textOf(content));
    for (const result of results) this.shown.add(result);
    if (results.length === 1) await this.#meet(orderId);
    // After a first step, where a stream is likeliest to swallow it.
    if (orderId === 'outage' && results.length > 0) return { status: 500 };
    const status = statusIn(results.at(-1));
    if (status === 'refunded') return { text: `Refunded ${orderId}.` };
    if (results.length > 5) return { text: 'I give up.' };
    return {
      tool: status === 'pending' ? 'issue_refund' : 'lookup_order',
      args: { [this.argument]: orderId },
    };
  }
}
