import Module, { createRequire } from "node:module";
import { internal } from "./client.js";
import { fileURLToPath } from "node:url";
import { readFileSync } from "node:fs";
import { inspect } from "node:util";
// src/client/intercept/wrapping.ts
const { registry: registry$1 } = internal;
/** A wrapper from the first release of the client is known only by its text. */
const isWrapped = (run) => registry$1.wrappers.has(run) || /process\.env\.PASSK\b[\s\S]*\bcallTool\(/.test(Function.prototype.toString.call(run));
/** Leaves alone a function that is wrapped already. `owner` stays its `this`, where the framework gets a copy. */
function wrapOnce(name, run, convention, owner) {
	if (isWrapped(run)) return run;
	return internal.wrap(name, owner ? run.bind(owner) : run, convention);
}
/** The function that each wrapper from `wrapInPlace` stands for. */
const originals = /* @__PURE__ */ new WeakMap();
const originalOf = (run) => originals.get(run) ?? run;
/** For the app and other tools, which call a tool's function on the object that they hold. */
function wrapInPlace(name, tool, key, convention) {
	const run = tool[key];
	if (!run || isWrapped(originalOf(run))) return;
	const value = internal.wrap(name, originalOf(run), {
		...convention,
		isInner: true
	});
	originals.set(value, originalOf(run));
	Reflect.defineProperty(tool, key, {
		value,
		writable: true,
		enumerable: true,
		configurable: true
	});
}
/** The arguments in a model's JSON, where they are an object. */
function parsedArgs(text) {
	try {
		const args = JSON.parse(String(text).trim() || "{}");
		return args && typeof args === "object" && !Array.isArray(args) ? args : void 0;
	} catch {
		return;
	}
}
/** A copy with some values changed. What a class provides still works on the original, private fields included. */
function withChanges(original, changes) {
	const inherited = (_, key) => {
		const value = Reflect.get(original, key);
		return typeof value === "function" ? value.bind(original) : value;
	};
	const prototype = Object.getPrototypeOf(original);
	return Object.create(prototype === null || prototype === Object.prototype ? prototype : new Proxy(Object.create(prototype), { get: inherited }), {
		...Object.getOwnPropertyDescriptors(original),
		...Object.getOwnPropertyDescriptors(changes)
	});
}
/** The file that called `callee`, with forward slashes. */
function callerOf(callee) {
	const { prepareStackTrace, stackTraceLimit } = Error;
	Object.assign(Error, {
		prepareStackTrace: (_, [site]) => site?.getFileName() ?? "",
		stackTraceLimit: 1
	});
	const trace = { stack: "" };
	Error.captureStackTrace(trace, callee);
	const file = String(trace.stack);
	Object.assign(Error, {
		prepareStackTrace,
		stackTraceLimit
	});
	return file.replaceAll("\\", "/");
}
// src/client/intercept/ai-sdk.ts
const views = /* @__PURE__ */ new WeakSet();
const adopted$1 = /* @__PURE__ */ new WeakSet();
/** What the model sent, by what the tool's schema made of it. */
const sent = /* @__PURE__ */ new WeakMap();
function wrapTool(name, tool) {
	if (typeof tool.execute !== "function") {
		if (tool.type?.startsWith("provider")) registry$1.unseen.set(name, "the model's provider runs it");
		else registry$1.leftToApp.set(name, "it has no `execute`");
		return tool;
	}
	const execute = originalOf(tool.execute);
	const argsOf = ([input]) => {
		const call = sent.get(Object(input));
		return call?.toolName === name && parsedArgs(call.input) || input;
	};
	const takesContext = execute.length > 1 && /context/i.test(String(execute));
	const wrapped = wrapOnce(name, execute, {
		takesContext,
		argsOf,
		keepsLast: true
	}, tool);
	if (wrapped === execute) return tool;
	if (!adopted$1.has(tool)) wrapInPlace(name, tool, "execute", { takesContext });
	adopted$1.add(tool);
	return withChanges(tool, { execute: wrapped });
}
/** Goes around the SDK's parsing of a call, where a schema may transform the arguments. */
function aiParser(parse) {
	return async (options) => {
		let { toolCall } = options;
		const repair = options.repairToolCall;
		const repairToolCall = repair && (async (...parameters) => {
			const repaired = await repair(...parameters);
			toolCall = repaired ?? toolCall;
			return repaired;
		});
		const parsed = await parse({
			...options,
			repairToolCall
		});
		sent.set(Object(parsed.input), toolCall);
		return parsed;
	};
}
/** A view and not a copy, since an agent may add tools between steps. */
function wrapTools(tools) {
	if (views.has(tools)) return tools;
	const known = /* @__PURE__ */ new Map();
	const get = (target, name) => {
		const tool = Reflect.get(target, name);
		if (typeof name !== "string" || !Object.hasOwn(target, name) || !tool) return tool;
		if (known.get(name)?.tool !== tool) known.set(name, {
			tool,
			wrapped: wrapTool(name, tool)
		});
		return known.get(name)?.wrapped;
	};
	const view = new Proxy(Object.isFrozen(tools) ? { ...tools } : tools, { get });
	views.add(view);
	for (const name of Object.keys(tools)) get(tools, name);
	return view;
}
/** Stands in for generateText and streamText. */
function aiCall(original, [options, ...rest]) {
	return original(options?.tools ? {
		...options,
		tools: wrapTools(options.tools)
	} : options, ...rest);
}
/** Reports an agent's tools before it has run. */
function aiAgent(settings) {
	if (settings?.tools) wrapTools(settings.tools);
}
// src/client/intercept/packages.ts
/** How edited source reaches the functions that preload-main.ts provides. */
const HOOKS = "globalThis[Symbol.for('passk.intercept')]";
const replace = (pattern, replacement) => (source) => pattern.test(source) ? source.replace(pattern, replacement) : void 0;
const optional = (edit) => (source) => edit(source) ?? source;
/** Sends each call of a function to a hook, the calls from inside its own file too. Line numbers stay. */
const around = (name, hook) => replace(new RegExp(`(?<=^|[;}]|^export )(async )?function ${name}\\(`, "m"), `function ${name}(...args) { return ${HOOKS}.${hook}(${name}_passk, args, ${name}); } $1function ${name}_passk(`);
/** Finds a class up to its opening brace, as compilers write it. */
const classStart = (name) => `\\b(?:class ${name}|${name}\\s*=\\s*class)\\b[\\w$. ]*\\{`;
const onClass = (name, hook) => replace(new RegExp(classStart(name)), `$& static { ${HOOKS}.${hook}(this); }`);
const FRAMEWORKS = {
	ai: {
		title: "AI SDK",
		versions: ["5.0", "8.0"],
		files: { "dist/index": [
			around("generateText", "aiCall"),
			around("streamText", "aiCall"),
			...["generateTextInternal", "streamTextInternal"].map((name) => optional(around(name, "aiCall"))),
			optional(replace(/(?<!function |[\w$.])parseToolCall(?=\()/g, `${HOOKS}.aiParser($&)`)),
			optional(replace(new RegExp(`${classStart("(?:ToolLoop)?Agent")}\\s*constructor\\((\\w+)\\)\\s*\\{`), `$& ${HOOKS}.aiAgent($1);`))
		] }
	},
	"@openai/agents-core": {
		title: "OpenAI Agents",
		versions: ["0.1", "1.0"],
		files: {
			"dist/tool": [around("tool", "openAiTool")],
			"dist/agent": [onClass("Agent", "openAiAgent")],
			"dist/mcp": [around("mcpToFunctionTool", "openAiMcpTool")]
		}
	},
	"@langchain/core": {
		title: "LangChain",
		versions: ["0.3", "2.0"],
		files: {
			"dist/tools/index": [
				around("tool", "langChainTool"),
				onClass("StructuredTool", "langChainClass"),
				replace(/super\(fields\s*\?\?\s*\{\}\)/, `$&, ${HOOKS}.langChainInstance(this)`)
			],
			"dist/runnables/base": [around("convertRunnableToTool", "langChainRunnable")]
		}
	}
};
/** These run tools by themselves, often beside a supported package, which would hide the miss. */
const UNSUPPORTED = [
	"@anthropic-ai/claude-agent-sdk",
	"@google/adk",
	"@mastra/core",
	"@strands-agents/sdk",
	"genkit"
];
// src/client/intercept/rewrite.ts
const IN_PACKAGE = /^(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\/(.+)\.[cm]?js$/;
const BY_HAND = "turn `intercept` off and wrap each tool with passk.tool";
const manifests = /* @__PURE__ */ new Map();
/** A folder's name may be an alias, so the manifest names the package. */
function locate(file) {
	const [, folder, inside = ""] = IN_PACKAGE.exec(file.replaceAll("\\", "/")) ?? [];
	if (!folder) return void 0;
	if (!manifests.has(folder)) try {
		manifests.set(folder, JSON.parse(readFileSync(`${folder}/package.json`, "utf8")));
	} catch {
		manifests.set(folder, {});
	}
	const { name = "", version = "" } = manifests.get(folder) ?? {};
	return Object.hasOwn(FRAMEWORKS, name) || UNSUPPORTED.includes(name) ? {
		name,
		version,
		inside
	} : void 0;
}
const isFrameworkFile = (file) => locate(file) !== void 0;
function supports({ versions: [from, before] }, version) {
	const isAtLeast = (limit) => version.localeCompare(limit, "en", { numeric: true }) >= 0;
	return isAtLeast(from) && !isAtLeast(before);
}
function rewrite(file, source) {
	const found = locate(file);
	if (!found || source.includes("passk.intercept")) return source;
	const { name, version, inside } = found;
	const ending = (hook, text) => `\n;${HOOKS}.${hook}(${JSON.stringify(text)});\n`;
	const refuse = (what) => source + ending("refuse", `\`intercept\` does not support ${what}`);
	const framework = FRAMEWORKS[name];
	if (!framework) return refuse(`${name}; ${BY_HAND}`);
	const [from, before] = framework.versions;
	if (!supports(framework, version)) return refuse(`${name} ${version}; use a version from ${from} and below ${before}, or ${BY_HAND}`);
	const edits = framework.files[inside];
	if (!edits) return source;
	const edited = edits.reduce((text, edit) => text && edit(text), source);
	if (!edited) return refuse(`${name} ${version}, whose ${inside} is not as expected; update passk, or ${BY_HAND}`);
	return edited + ending("loaded", framework.title);
}
/** This code is bundled into files that stand beside the client. */
const CLIENT_URL = new URL("client.js", import.meta.url).href;
/** CommonJS may come with no source. It is then edited as it is compiled. */
function rewriteLoaded(url, loaded) {
	const { source } = loaded;
	if (!source || !url.startsWith("file:") || !isFrameworkFile(fileURLToPath(url))) return loaded;
	const text = typeof source === "string" ? source : new TextDecoder().decode(source);
	return {
		...loaded,
		source: rewrite(fileURLToPath(url), text)
	};
}
/** passk's own client comes before an installed one, which may be too old to report its tools. */
function resolve(specifier, context, next) {
	return specifier === "passk/client" ? {
		url: CLIENT_URL,
		shortCircuit: true
	} : next(specifier, context);
}
// src/client/intercept/install.ts
/** The parts of node:module that Node 20's types lack. */
const loader = Module;
/** Earlier versions have `registerHooks` too, but it breaks CommonJS beside a loader such as tsx. */
function hasSoundHooks() {
	const isAtLeast = (limit) => process.versions.node.localeCompare(limit, "en", { numeric: true }) >= 0;
	return isAtLeast("25.1") || isAtLeast("24.11.1") && !isAtLeast("25");
}
/** Makes `passk/client` resolve with nothing installed. With `rewrites`, frameworks are edited as they load. */
function installHooks({ rewrites }) {
	hookCommonJs(rewrites);
	if (!hasSoundHooks()) {
		Module.register(new URL("intercept-hooks.js", import.meta.url), { data: { rewrites } });
		return;
	}
	const load = (url, context, next) => rewriteLoaded(url, next(url, context));
	loader.registerHooks(rewrites ? {
		resolve,
		load
	} : { resolve });
}
/** `require` does not pass through hooks that run in another thread. */
function hookCommonJs(rewrites) {
	const { _resolveFilename } = loader;
	loader._resolveFilename = function(specifier, ...rest) {
		return specifier === "passk/client" ? fileURLToPath(CLIENT_URL) : _resolveFilename.call(this, specifier, ...rest);
	};
	if (!rewrites) return;
	const { _compile } = loader.prototype;
	loader.prototype._compile = function(source, file, ...rest) {
		return _compile.call(this, rewrite(file, source), file, ...rest);
	};
}
// src/client/intercept/langchain.ts
/** Where handoffs, sub-agents and the like come from. */
const OWN_CODE$1 = /\/node_modules\/(@langchain\/langgraph[^/]*|langchain\/dist\/agents|deepagents)\//;
const adopted = /* @__PURE__ */ new WeakSet();
/** StructuredTool's `invoke`, in each copy of the package. */
const standardInvokes = /* @__PURE__ */ new WeakSet();
function wrap(fields, run, takesContext) {
	const hasArtifact = fields.responseFormat === "content_and_artifact";
	return wrapOnce(fields.name, run, {
		takesContext,
		argsOf: ([parsed, ...rest]) => {
			const { toolCall } = Object(rest.at(-1));
			const input = toolCall?.name === fields.name ? toolCall.args : parsed;
			return typeof input === "object" && input !== null ? input : { input };
		},
		fromMock: (value) => hasArtifact ? [value, void 0] : value,
		open: (result) => hasArtifact && Array.isArray(result) ? {
			content: result[0],
			replace: (content) => [content, result[1]]
		} : openMessage(result)
	});
}
/** A tool may give a message of its own, or a LangGraph `Command` that holds one. */
function openMessage(result) {
	const { lg_name: kind, update, lc_direct_tool_output: isDirect } = Object(result);
	if (!isDirect) return void 0;
	const message = (kind === "Command" ? [update?.messages].flat() : [result]).findLast((each) => each?.tool_call_id !== void 0);
	const replace = (content) => {
		if (message) message.content = typeof content === "string" ? content : JSON.stringify(content);
		return result;
	};
	return {
		content: message?.content,
		replace
	};
}
/** Stands in for `tool()`. */
function langChainTool(original, [run, fields], self) {
	const isOwn = OWN_CODE$1.test(callerOf(self));
	if (isOwn) registry$1.unseen.set(fields.name, "it is a handoff, or a tool of the framework itself");
	const tool = original(isOwn ? run : wrap(fields, run, run.length > 1), fields);
	if (tool.func) registry$1.wrappers.add(tool.func);
	return tool;
}
/** Wraps a tool that was made with `new`. A subclass sets its name only after the base constructor has run. */
function adopt$1(tool) {
	if (adopted.has(tool) || typeof tool.name !== "string") return;
	adopted.add(tool);
	const key = typeof tool.func === "function" && /^[^{]*\{\s*return this\.func\([^)]*\);?\s*\}$/.test(String(tool._call)) ? "func" : "_call";
	const run = tool[key];
	if (typeof run !== "function") return;
	Object.defineProperty(tool, key, {
		value: wrap(tool, run, run.length > 2),
		writable: true,
		configurable: true
	});
	if (standardInvokes.has(tool.invoke)) return;
	registry$1.leftToApp.set(tool.name, "its class has an `invoke` of its own");
}
function langChainInstance(tool) {
	queueMicrotask(() => adopt$1(tool));
}
function langChainClass({ prototype }) {
	const { call, invoke } = prototype;
	standardInvokes.add(invoke);
	prototype.call = function(...parameters) {
		adopt$1(this);
		return call.apply(this, parameters);
	};
}
/** Stands in for a runnable's `asTool()`. Only a plain function is wrapped: a chain or a graph is an agent. */
function langChainRunnable(original, [runnable, fields]) {
	const name = fields.name ?? runnable.getName();
	const { func, constructor: Kind } = runnable;
	if (func && Kind.lc_name?.() === "RunnableLambda") return original(new Kind({ func: wrap({ name }, func, func.length > 1) }), {
		...fields,
		name
	});
	registry$1.unseen.set(name, "it is a chain or a graph");
	return original(runnable, fields);
}
// src/client/intercept/openai-agents.ts
const OWN_CODE = /\/node_modules\/@openai\/agents-(core|openai|realtime)\//;
const MCP_CODE = /\/mcp\.m?js$/;
/** The name of each tool that `tool()` made, by its `invoke`. */
const made = /* @__PURE__ */ new WeakMap();
const copies = /* @__PURE__ */ new WeakMap();
/** Stands in for `tool()`. */
function openAiTool(original, [options], self) {
	const caller = callerOf(self);
	const isOwn = OWN_CODE.test(caller);
	const { execute } = options;
	let wrapped = execute;
	const deferred = Object.defineProperty((...parameters) => wrapped.apply(options, parameters), "name", { value: execute?.name });
	const tool = original(isOwn ? options : withChanges(options, { execute: deferred }));
	made.set(tool.invoke, tool.name);
	if (isOwn && !MCP_CODE.test(caller)) registry$1.unseen.set(tool.name, "it is an agent, or a tool of the SDK itself");
	if (isOwn || typeof execute !== "function") return tool;
	const argsOf = ([input, , details]) => {
		const { toolCall } = Object(details);
		return toolCall?.name === tool.name && parsedArgs(toolCall.arguments) || input;
	};
	wrapped = wrapOnce(tool.name, execute, {
		takesContext: execute.length > 1,
		argsOf
	});
	if (options.name && options.name !== tool.name && !registry$1.wrapped.has(options.name)) registry$1.leftToApp.set(options.name, `the SDK renames it to \`${tool.name}\``);
	return tool;
}
/** Stands in for the function that turns an MCP server's tool into the SDK's. */
function openAiMcpTool(original, parameters) {
	const tool = original(...parameters);
	const server = inspect(parameters[1], { depth: 4 });
	const gateway = internal.shared.latest?.toolUrl ?? process.env.PASSK_TOOL_URL;
	if (!gateway || !server.includes(new URL(gateway).host)) registry$1.unseen.set(tool.name, "another MCP server runs it");
	return tool;
}
/** Catches what `tool()` did not make: hosted tools, and function tools written as objects. */
function openAiAgent({ prototype }) {
	const { getAllTools } = prototype;
	prototype.getAllTools = async function(...parameters) {
		return (await getAllTools.apply(this, parameters)).map(adopt);
	};
}
function adopt(tool) {
	if (tool.type !== "function") {
		const why = tool.type === "hosted_tool" ? "the model's provider runs it" : "it is not a function tool";
		registry$1.unseen.set(tool.name, why);
		return tool;
	}
	const madeAs = made.get(tool.invoke);
	if (madeAs !== void 0 && madeAs !== tool.name) registry$1.unseen.set(tool.name, `it is a renamed copy of \`${madeAs}\``);
	if (madeAs !== void 0) return tool;
	const known = copies.get(tool);
	if (known) return known;
	const argsOf = ([, input]) => JSON.parse(String(input || "{}"));
	const convention = {
		takesContext: true,
		isOuter: true,
		argsOf
	};
	const copy = withChanges(tool, { invoke: wrapOnce(tool.name, originalOf(tool.invoke), convention, tool) });
	wrapInPlace(tool.name, tool, "invoke", convention);
	copies.set(tool, copy);
	return copy;
}
// src/client/intercept/preload-main.ts
const { registry, shared, announceTools } = internal;
/** Later turns end with this error before they start. One that is open must not go on to run real tools. */
function refuse(problem) {
	registry.problem ??= problem;
	announceTools();
	if (shared.open.size > 0) throw new Error(problem);
}
Reflect.set(globalThis, Symbol.for("passk.intercept"), {
	loaded: (title) => registry.frameworks.add(title),
	refuse,
	aiAgent,
	aiCall,
	aiParser,
	langChainClass,
	langChainInstance,
	langChainRunnable,
	langChainTool,
	openAiAgent,
	openAiMcpTool,
	openAiTool
});
installHooks({ rewrites: true });
const early = Object.keys(createRequire(import.meta.url).cache).find(isFrameworkFile);
if (early) refuse(`${early} was loaded before \`intercept\` could see it; use --import in place of --require`);
export {};
