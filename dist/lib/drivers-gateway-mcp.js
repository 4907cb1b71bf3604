import { a as ListToolsRequestSchema, i as CallToolRequestSchema, n as Server, r as AjvJsonSchemaValidator, t as WebStandardStreamableHTTPServerTransport } from "./vendor/modelcontextprotocol-sdk.js";
import { C as mapLongIntegers, E as markIntegers, F as valueAt, O as parseJson, P as unmarkIntegers, S as jsonText, _ as childOf, h as asText, x as isObject } from "./core-basics.js";
import { Et as schemaMismatch, pn as code, wt as compileSchema } from "./core.js";
// src/drivers/gateway/mcp-result.ts
async function resultOf(reply, outputSchema) {
	if (reply.kind === "error") return { result: {
		isError: true,
		content: textBlock(reply.message)
	} };
	const content = textBlock(reply.kind === "raw" ? reply.text : asText(reply.value));
	if (!outputSchema) return { result: { content } };
	const validate = await compileSchema(outputSchema, false);
	const forms = reply.kind === "raw" ? [] : structuredForms(reply.value, outputSchema);
	const mismatches = forms.map((form) => schemaMismatch(validate, form));
	const structuredContent = forms[mismatches.indexOf(void 0)];
	if (structuredContent) return { result: {
		content,
		structuredContent
	} };
	return {
		result: {
			isError: true,
			content
		},
		mismatch: mismatches[0] ?? "it is not an object"
	};
}
function structuredForms(value, schema) {
	const wraps = isObject(schema.properties) && Object.keys(schema.properties).join() === "result";
	const plain = typeof value === "string" ? parseJson(value) : value;
	if (!wraps) return isObject(plain) ? [plain] : [];
	return childOf(value, "result") === void 0 ? [{ result: value }] : [value, { result: value }];
}
function textBlock(text) {
	return [{
		type: "text",
		text
	}];
}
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
	server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: toolbox.offered().map((tool) => mapLongIntegers({ ...tool }, Number)) }));
	const unserved = new Set((Array.isArray(body) ? body : [body]).filter((message) => childOf(message, "method") === "tools/call"));
	server.setRequestHandler(CallToolRequestSchema, async ({ params }, { requestId }) => {
		const sent = [...unserved].find((message) => childOf(message, "id") === requestId) ?? null;
		unserved.delete(sent);
		const args = valueAt(sent, ["params", "arguments"]) ?? {};
		const reply = await toolbox.call(params.name, args);
		const { outputSchema } = toolbox.offered().find(({ name }) => name === params.name) ?? {};
		const { result, mismatch } = await resultOf(reply, outputSchema);
		const { fault = "SLOW" } = toolbox.calls.findLast((call) => call.reply === reply) ?? {};
		if (mismatch && fault === "SLOW") {
			const text = `the reply of ${code(params.name)} does not fit its outputSchema: ${mismatch}`;
			toolbox.refuseReply(text, params.name);
			return {
				isError: true,
				content: [{
					type: "text",
					text
				}]
			};
		}
		return JSON.parse(markIntegers(jsonText(result)));
	});
	const transport = new WebStandardStreamableHTTPServerTransport({
		sessionIdGenerator: void 0,
		enableJsonResponse: true
	});
	response.once("close", () => void server.close());
	await server.connect(transport);
	const headers = request.headers;
	const answer = await transport.handleRequest(new Request("http://127.0.0.1/", {
		method: "POST",
		headers
	}), { parsedBody: body });
	for (const message of unserved) {
		const name = valueAt(message, ["params", "name"]);
		const tool = name && typeof name === "string" ? name : void 0;
		toolbox.refuseUnread(`the MCP request${tool ? ` for ${code(tool)}` : ""} was malformed`, tool);
	}
	const text = unmarkIntegers(await answer.text());
	response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(text);
}
export { serveMcp };
