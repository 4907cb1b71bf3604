import { a as ListToolsRequestSchema, i as CallToolRequestSchema, n as Server, r as AjvJsonSchemaValidator, t as StreamableHTTPServerTransport } from "./vendor/modelcontextprotocol-sdk.js";
import { l as mapLongIntegers, r as childOf, t as asText, x as valueAt } from "./json.js";
import { n as code } from "./wording.js";
// src/drivers/gateway/mcp.ts
const jsonSchemaValidator = new AjvJsonSchemaValidator();
async function serveMcp(toolbox, request, response, body) {
	const server = new Server({
		name: "passk",
		version: "1"
	}, {
		capabilities: { tools: {} },
		jsonSchemaValidator
	});
	server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: toolbox.offered().map((tool) => ({
		...tool,
		inputSchema: mapLongIntegers(tool.inputSchema, Number)
	})) }));
	const unserved = new Set((Array.isArray(body) ? body : [body]).filter((message) => childOf(message, "method") === "tools/call"));
	server.setRequestHandler(CallToolRequestSchema, async ({ params }, { requestId }) => {
		const sent = [...unserved].find((message) => childOf(message, "id") === requestId) ?? null;
		unserved.delete(sent);
		const args = valueAt(sent, ["params", "arguments"]) ?? {};
		return resultOf(await toolbox.call(params.name, args));
	});
	const transport = new StreamableHTTPServerTransport({
		sessionIdGenerator: void 0,
		enableJsonResponse: true
	});
	response.once("close", () => void server.close());
	await server.connect(transport);
	await transport.handleRequest(request, response, body);
	for (const message of unserved) {
		const name = valueAt(message, ["params", "name"]);
		const tool = name && typeof name === "string" ? name : void 0;
		toolbox.refuseUnread(`the MCP request${tool ? ` for ${code(tool)}` : ""} was malformed`, tool);
	}
}
function resultOf(reply) {
	if (reply.kind === "error") return {
		isError: true,
		content: [{
			type: "text",
			text: reply.message
		}]
	};
	return { content: [{
		type: "text",
		text: reply.kind === "raw" ? reply.text : asText(reply.value)
	}] };
}
export { serveMcp };
