import { AgentFailure } from '../../core/errors.ts';
import { type AgentSession, ModelOutage } from '../../drivers/agent/protocol.ts';
import type { ModelTraffic } from '../../drivers/model/proxy/trial.ts';

/** Corrects each turn by what the model proxy saw of it. */
export function withTraffic(session: AgentSession, traffic: ModelTraffic): AgentSession {
  const send: AgentSession['send'] = async (...args) => {
    const { offsetMs } = traffic;
    Object.assign(offsetMs, { whole: 0, afterFirstText: 0 });
    try {
      const reply = await session.send(...args);
      const latencyMs = Math.max(0, Math.round(reply.latencyMs + offsetMs.whole));
      const isStreamed = reply.ttftMs < reply.latencyMs;
      const ttftMs = isStreamed
        ? Math.max(0, Math.round(reply.ttftMs + offsetMs.whole - offsetMs.afterFirstText))
        : latencyMs;
      return { ...reply, latencyMs, ttftMs };
    } catch (error) {
      // The proxy has waited out any real outage.
      if (!(error instanceof ModelOutage && traffic.hasFaultFired)) throw error;
      throw new AgentFailure(`the agent gave no answer after the fault: ${error.message}`);
    } finally {
      traffic.tools.turnEnded();
    }
  };
  return { ...session, send };
}
