name: Ask a model what was ordered
agent:
  module: agent/model-agent.mjs
  reuse: true
  modelApi:
    - provider: openai
      baseUrl: http://127.0.0.1:{{MODEL_PORT}}/v1
world: shop.world.yaml
steps:
  - include: shop.steps.yaml
  - { action: SEND_USER_MESSAGE, message: "What is in order 4472?" }
  - { action: EXPECT_TOOL_CALL, tool: lookup_order, args: { orderId: "4472" } }
  - { action: ASSERT_OUTPUT, matchers: [{ contains: Kettle }] }
faults:
  - model: true
    modes: [HTTP_500]
    onCall: 2
    expectRecovery: { matchers: [{ contains: Kettle }] }
