const { request } = globalThis.process.getBuiltinModule("node:http");
const { createInterface } = globalThis.process.getBuiltinModule("node:readline");
const { text } = globalThis.process.getBuiltinModule("node:stream/consumers");
// src/cli/mcp.ts
const INVALID_INPUT = 2;
const PARSE_ERROR = -32700;
const INTERNAL_ERROR = -32603;
const headers = {
	"content-type": "application/json",
	accept: "application/json, text/event-stream"
};
function serveStdio(url = process.env.PASSK_MCP_URL ?? "") {
	if (!url.startsWith("http://") || !URL.canParse(url)) {
		console.error("passk mcp needs a trial's `mcpUrl`, as its argument or in PASSK_MCP_URL.");
		process.exitCode = INVALID_INPUT;
		return;
	}
	process.stdout.on("error", () => process.exit());
	createInterface(process.stdin).on("line", async (line) => {
		if (line.trim() === "") return;
		const answer = await forward(url, line).catch((error) => errorsFor(line, error.message));
		if (answer) process.stdout.write(`${answer}\n`);
	});
}
async function forward(url, message) {
	const response = await new Promise((resolve, reject) => {
		request(url, {
			method: "POST",
			headers
		}, resolve).on("error", (error) => reject(/* @__PURE__ */ new Error(`cannot reach passk: ${error.message}`))).end(message);
	});
	const body = await text(response);
	if (response.statusCode === 200 || response.statusCode === 202) return body;
	const refusal = parse(body);
	throw new Error(refusal?.message ?? refusal?.error?.message ?? `HTTP ${response.statusCode}`);
}
function errorsFor(line, message) {
	const sent = parse(line);
	if (sent === void 0) return JSON.stringify({
		jsonrpc: "2.0",
		id: null,
		error: {
			code: PARSE_ERROR,
			message
		}
	});
	const errors = [sent].flat().filter((item) => item?.id !== void 0).map((item) => ({
		jsonrpc: "2.0",
		id: item?.id,
		error: {
			code: INTERNAL_ERROR,
			message
		}
	}));
	return errors.length === 0 ? "" : JSON.stringify(Array.isArray(sent) ? errors : errors[0]);
}
function parse(json) {
	try {
		return JSON.parse(json);
	} catch {
		return;
	}
}
export { serveStdio };
