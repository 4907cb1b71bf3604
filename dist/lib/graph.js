import { r as count } from "./wording.js";
// src/transcript/graph.ts
function agentFigures({ tokens, durationMs, toolCalls, invocations }) {
	return [
		tokens === null ? "tokens unknown" : count(tokens, "token"),
		count(durationMs, "ms", "ms"),
		count(toolCalls, "tool call"),
		...invocations > 1 ? [count(invocations, "run")] : []
	];
}
export { agentFigures as t };
