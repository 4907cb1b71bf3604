agent:
  command: node agent/support-agent.mjs
  reuse: true
  env:
    AGENT_BROKEN: "{{BROKEN}}"

servers:
  - command: node shop/server.mjs
    url: http://127.0.0.1:{{PORT}}/health
    env:
      PORT: "{{PORT}}"
      AGENT_BROKEN: "{{BROKEN}}"
  - command: node model/server.mjs
    url: http://127.0.0.1:{{MODEL_PORT}}/health
    env:
      PORT: "{{MODEL_PORT}}"

baseUrl: http://127.0.0.1:{{PORT}}

variables:
  PORT: 4817
  MODEL_PORT: 4818
  # The switch for a red run: npm run demo -- --var BROKEN=true
  BROKEN: false
