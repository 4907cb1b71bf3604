import { fileURLToPath } from "node:url";
import { readFileSync } from "node:fs";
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
// src/client/intercept/hooks-main.ts
let rewrites = false;
function initialize(options) {
	rewrites = options.rewrites;
}
const load = async (url, context, next) => {
	const loaded = await next(url, context);
	return rewrites ? rewriteLoaded(url, loaded) : loaded;
};
export { initialize, load, resolve };
