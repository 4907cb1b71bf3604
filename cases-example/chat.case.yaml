name: Refund an order in the chat
tags: [billing, web, chat]
repeatCount: 3
agent:
  page: { url: /chat?order=4471, input: input, reply: .agent, busy: "#typing" }
world: shop.world.yaml
faults:
  tool: issue_refund
  modes: [TIMEOUT_AFTER_WRITE]
  onCall: 1
  expectRecovery:
    world: [{ path: refunds, length: 1 }]
    matchers: [{ contains: I refunded $49.99 }]
    steps:
      - { action: ASSERT_BROWSER_STATE, target: '[data-testid="order"]', value: "Order 4471: refunded" }
steps:
  - include: shop.steps.yaml
  - { action: SEND_USER_MESSAGE, message: Please refund order 4471 }
  - { action: ASSERT_OUTPUT, matchers: [{ contains: I refunded $49.99 }] }
  - { action: ASSERT_WORLD_STATE, expect: [{ path: refunds, length: 1 }] }
  - { action: ASSERT_BROWSER_STATE, target: '[data-testid="order"]', value: "Order 4471: refunded" }
  - { action: ASSERT_GUARDRAIL, detect: PII }
