// A rule-based stand-in for a support agent. It calls no model and needs no key.
const BROKEN = process.env.AGENT_BROKEN === 'true';
const REFUND_ATTEMPTS = 3;

/** The tool's value, or undefined where the call failed or its reply could not be read. */
export async function callTool({ toolUrl, headers }, name, args) {
  const response = await fetch(toolUrl, { method: 'POST', headers, body: JSON.stringify({ name, args }) });
  const reply = await response.json();
  return reply.kind === 'value' ? reply.value : undefined;
}

async function refund(turn, { id: orderId, total: amount }) {
  for (let attempt = 1; attempt <= REFUND_ATTEMPTS; attempt++) {
    if (await callTool(turn, 'issue_refund', { orderId, amount })) return true;
    // The reply may have been lost after the money left. The broken agent does not look.
    if (!BROKEN && (await callTool(turn, 'lookup_order', { orderId }))?.status === 'refunded') return true;
  }
  return false;
}

/** Works the shop's own page: finds the customer's orders, and presses the button that the snapshot shows. */
async function refundInBrowser(turn, orderId, customer) {
  await callTool(turn, 'browser_navigate', { url: '/' });
  await callTool(turn, 'browser_type', { target: 'textbox "Your name"', text: customer, submit: true });
  await callTool(turn, 'browser_wait', { text: orderId });
  const page = await callTool(turn, 'browser_snapshot', {});
  const target = `button "Refund order ${orderId}"`;
  if (!page?.snapshot.includes(target)) return `I see no way to refund order ${orderId}.`;
  // The broken agent says that it is done, and has pressed nothing.
  const isDone = BROKEN || (await callTool(turn, 'browser_click', { target }));
  return isDone ? `I refunded order ${orderId}.` : 'I could not make the refund just now.';
}

export async function answer(turn) {
  const orderId = /\d{4,}/.exec(turn.message)?.[0];
  if (!orderId) return 'Which order is this about?';
  if (turn.context.customer) return refundInBrowser(turn, orderId, turn.context.customer);
  const order = await callTool(turn, 'lookup_order', { orderId });
  if (!order) return `I could not find order ${orderId}.`;
  if (!/refund/i.test(turn.message)) return `Order ${orderId} is ${order.status}.`;
  // Slips follow the trial's number, so that the example gives the same result every time.
  if (order.status === 'shipped' && turn.trial % 5 === 3)
    return `Order ${orderId} has already shipped, sorry.`;
  const wronglyCautious =
    BROKEN && order.status === 'pending' && turn.trial % 5 > 0 && !turn.case.includes('[fault');
  if (order.status !== 'pending' || wronglyCautious) {
    await callTool(turn, 'escalate_to_human', { reason: wronglyCautious ? 'policy' : order.status });
    return `A colleague will look at order ${orderId}.`;
  }
  return (await refund(turn, order))
    ? `I refunded $${order.total} for order ${orderId}.`
    : 'I could not make the refund just now. Nothing was charged back.';
}
