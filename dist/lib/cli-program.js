import { n as CommanderError, r as Option, t as Command } from "./vendor/commander.js";
import { a as onInterrupt, i as ignoreOutputErrors, n as exitStatusOf, r as exitWith, t as EXIT } from "./commands-process.js";
import { _ as REPORT_OPTIONS, a as chooseGate, f as loadBaseline, g as OptionReader, h as OPTIONS, i as shardOf, m as GATE_OPTIONS, o as withFirstRound, p as CASE_OPTIONS, r as planOf, s as checkHandlers, v as readSettings } from "./commands.js";
import { An as redact, Xn as sum, Xt as InvalidInput, Yn as groupBy, bn as printable, fn as clip, mn as count, pn as code, w as Files, yn as oneLine, zn as withOwnSecrets } from "./core.js";
import { F as valueAt, K as errorCode, O as parseJson, S as jsonText, W as Unavailable, d as isInside, h as asText, q as messageOf, u as displayPath } from "./core-basics.js";
import { C as shellWord, S as pathWord, b as spent, d as ConsoleReporter, f as escapeLog, h as duration, r as modelCallText } from "./report.js";
const { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } = globalThis.process.getBuiltinModule("node:fs");
const path = globalThis.process.getBuiltinModule("node:path");
import { d as transcriptOf } from "./transcript.js";
import { V as MAX_TRIALS, m as FILES } from "./results.js";
import { c as findConfig, i as discover, l as loadConfig, n as loadSuite } from "./suite.js";
const { fileURLToPath } = globalThis.process.getBuiltinModule("node:url");
const { spawnSync } = globalThis.process.getBuiltinModule("node:child_process");
import { n as globby } from "./vendor/globby.js";
import { t as require_dist } from "./vendor/yaml.js";
// package.json
var version = "0.1.0";
// src/report/trial.ts
const VALUE_CHARACTERS = 2e3;
const LABEL_WIDTH = 9;
function renderTrial(record) {
	const { variant, trial, durationMs, attempts, earlier = [], trace, lateCall } = record;
	const outcome = lateCall === void 0 ? record.outcome : "inconclusive";
	const retried = attempts > 1 ? `, ${count(attempts, "attempt")}` : "";
	return [
		`${oneLine(variant)}, trial ${trial}: ${outcome} (${duration(durationMs)}${retried})`,
		...earlier.flatMap((attempt, i) => [`\nAttempt ${i + 1}: ${attempt.outcome}`, ...attemptLines(attempt)]),
		earlier.length > 0 ? `\nAttempt ${attempts}` : "",
		...attemptLines(record),
		...section("Late call", lateCall === void 0 ? [] : [`the agent called ${code(lateCall)} after the trial had ended, so no check saw it`]),
		...section("Trace", trace ? [`passk show-trace ${shellWord(trace)}  (in the results folder)`] : [])
	].join("\n");
}
function attemptLines(attempt) {
	const { checks = [], worldDiff, failures, verdicts = [], heals = [], goldenDiff, warnings = [], log } = attempt;
	const events = transcriptOf(attempt);
	const checksAt = groupBy(checks, ({ after }) => Math.min(after, events.length));
	const checkLinesAt = (position) => (checksAt.get(position) ?? []).flatMap(checkLines);
	const found = new Set(checks.flatMap(({ findings = [] }) => findings.map(({ message }) => message)));
	const isFinding = (event) => event.type === "failure" && found.has(event.message);
	const change = (sign, path, value) => value === void 0 ? [] : [`${sign} ${path}: ${shown(value)}`];
	return [
		...events.flatMap((event, i) => [...checkLinesAt(i), ...isFinding(event) ? [] : eventLines(event)]),
		...checkLinesAt(events.length),
		...section("World changes", worldDiff.flatMap(({ path, before, after }) => [...change("-", path, before), ...change("+", path, after)])),
		...section("Golden diff", goldenDiff ? [goldenDiff] : []),
		...section("Judge", verdicts.map(({ rubric, pass, reason }) => `${pass ? "met" : "not met"}: ${rubric}\n  ${reason}`)),
		...section("Healed selectors", heals.map(({ file, line, from, to }) => `${file}:${line}  ${from} → ${to}`)),
		...section("Warnings", warnings),
		...section("Failures", failures.map(({ file, line, message, evidence }) => `${file}:${line}  ${message}${evidence ? `\n${indented(evidence, "  | ")}` : ""}`)),
		...section("Agent's log", log ? [log] : [])
	];
}
function eventLines(event) {
	switch (event.type) {
		case "step": return [labelled("step", `${oneLine(event.title)}  ${event.file}:${event.line}`)];
		case "message": return [labelled(event.role === "user" ? "user" : "agent", event.content)];
		case "streamed": return [labelled("streamed", event.content)];
		case "call": return callLines(event);
		case "model": return [labelled("model", oneLine(modelCallText(event)))];
		case "variable": return event.step === void 0 ? [] : [labelled("variable", `${event.name} = ${event.data ? shown(event.data[event.name] ?? null) : "(not stored)"}`)];
		case "response": return event.data ? [labelled("response", `HTTP ${event.data.status} ${clip(event.data.body, VALUE_CHARACTERS)}`)] : [];
		case "rows": return event.data ? [labelled("rows", shown([event.data.columns, ...event.data.rows]))] : [];
		case "failure": return [labelled("error", event.message)];
		default: return [];
	}
}
function callLines({ tool, args, reply, fault, wrote, together, move }) {
	if (move) return [labelled(move, `${tool} ${shown(args)}`)];
	const marks = [
		together && "together with the call above",
		fault && `fault: ${fault}`,
		wrote && "wrote"
	].filter(Boolean);
	const answer = !reply ? "none: the trial ended first" : reply.kind === "error" ? `${reply.code}: ${reply.message}` : clip(reply.kind === "raw" ? reply.text : asText(reply.value), VALUE_CHARACTERS);
	return [labelled("call", `${tool} ${shown(args)}${marks.length > 0 ? `  (${marks.join(", ")})` : ""}`), labelled("reply", answer)];
}
function checkLines({ title, file, line, undecided, findings = [] }) {
	const isOpen = undecided || findings.length > 0;
	const mark = findings.some(({ kind }) => kind !== "error") ? "FAIL" : isOpen ? "OPEN" : "pass";
	const reasons = undecided ? ["not decided"] : findings.map(({ message }) => message);
	return [labelled(mark, [`${oneLine(title)}  ${file}:${line}`, ...reasons].join("\n"))];
}
function labelled(label, text) {
	return `  ${label.padEnd(LABEL_WIDTH)}${indented(text, " ".repeat(11)).trimStart()}`;
}
function section(title, lines) {
	return lines.length > 0 ? [`\n${title}`, ...lines.map((line) => indented(line, "  "))] : [];
}
function indented(text, indent) {
	return text.replace(/^/gm, indent);
}
function shown(value) {
	return clip(jsonText(value), VALUE_CHARACTERS);
}
// src/cli/commands.ts
async function run(settings) {
	const { runSuite } = await import("./commands.js").then((n) => n.n);
	const reporter = new ConsoleReporter();
	return finish(await runSuite({
		...settings,
		baseline: baselineOf(settings)
	}, reporter, onInterrupt()), reporter);
}
function baselineOf({ baseline, updateHistory, out }) {
	const hasHistory = updateHistory && [FILES.history, FILES.plan].every((name) => existsSync(path.join(out, name)));
	return baseline ?? (hasHistory ? { folders: [out] } : void 0);
}
async function report({ paths, out, gate, baseline }) {
	const { rebuildReports } = await import("./commands-report.js").then((n) => n.i);
	return finish(await rebuildReports({
		folders: paths,
		out,
		gate,
		baseline
	}));
}
async function regrade(settings) {
	const [source = "", ...paths] = settings.paths;
	return finish(await (await import("./commands-regrade.js")).regrade(source, {
		...settings,
		paths
	}, onInterrupt()));
}
const SHOW_OPTIONS = [{
	name: "trial",
	value: "N",
	description: "its number, from 0 (default: the first that failed)"
}, {
	name: "from",
	value: "DIR",
	description: "the results (default: passk-results)"
}];
async function show({ paths, out }, options) {
	const trial = options.integer("trial", MAX_TRIALS, 0);
	options.finish();
	const { findTrial } = await import("./commands-show.js");
	console.log(escapeLog(renderTrial(await findTrial(options.text("from") ?? out, paths.join(" "), trial))));
	return EXIT.passed;
}
function finish({ results, folder }, reporter = new ConsoleReporter()) {
	reporter.finished(results, displayPath(folder).startsWith("..") ? folder : displayPath(folder));
	return exitStatusOf(results);
}
async function validate(settings) {
	const suite = await loadSuite(settings);
	await checkHandlers(suite);
	console.log(`Valid: ${sizeOf(shardOf(suite, settings))}.`);
	return EXIT.passed;
}
async function list(settings) {
	const loaded = await loadSuite(settings, { needSecrets: false });
	const baseline = await loadBaseline(baselineOf(settings));
	const choice = chooseGate(loaded, settings, baseline);
	const whole = withFirstRound(loaded, choice, settings);
	const suite = shardOf(whole, settings);
	const lines = suite.variants.map(({ plan: { name, planned, file, line, quarantine }, tags }) => {
		const marks = [...tags.map((tag) => `#${tag}`), ...quarantine ? [`quarantined until ${quarantine.until}`] : []];
		return [
			`${String(planned).padStart(4)} × ${name}`,
			`${file}:${line}`,
			...marks
		].join("  ");
	});
	console.log(escapeLog([...lines, sizeOf(suite)].join("\n")));
	if (!settings.baseline && !settings.updateHistory) return EXIT.passed;
	const { estimate } = await import("./commands-estimate.js");
	const expected = estimate(planOf(whole, settings, choice), baseline);
	const figures = [`about ${count(expected.trials, "trial")}`, ...spent(expected)].join(" · ");
	console.log(escapeLog(`Estimate for an unchanged agent, with follow-ups: ${figures}`));
	return EXIT.passed;
}
function sizeOf({ variants }) {
	const cases = new Set(variants.map(({ plan }) => plan.case)).size;
	const trials = sum(variants, ({ plan }) => plan.planned);
	return `${count(cases, "case")}, ${count(variants.length, "variant")}, ${count(trials, "trial")}`;
}
// src/cli/doctor.ts
const MARKS = {
	ok: "✓",
	problem: "✗",
	warning: "!",
	skipped: "-"
};
const INDENT = " ".repeat(14);
const NODE_STACK = /(?:\n +at .*?(?= \{$|$))+/gm;
const FRAMES_KEPT = 2;
const DOCTOR_OPTIONS = [...OPTIONS.filter(({ name }) => [
	"config",
	"grep",
	"tag",
	"exclude-tag",
	"var"
].includes(name)), {
	name: "strict",
	description: "exits with 1 on a warning too"
}];
async function doctor(settings, options) {
	const { runDoctor } = await import("./commands-doctor-doctor.js");
	const totals = {
		ok: 0,
		problem: 0,
		warning: 0,
		skipped: 0
	};
	const print = (topic, status, message, details) => {
		totals[status]++;
		console.log(escapeLog(linesOf(topic, status, message, details).join("\n")));
	};
	await runDoctor(settings, print, onInterrupt());
	console.log(`\n${count(totals.problem, "problem")}, ${count(totals.warning, "warning")}.`);
	return totals.problem > 0 || totals.warning > 0 && options.flag("strict") ? EXIT.failed : EXIT.passed;
}
function withShortStacks(log) {
	return log.replace(NODE_STACK, (stack) => stack.split(/(?=\n)/).filter((frame) => !frame.includes("node:internal")).slice(0, FRAMES_KEPT).join(""));
}
function linesOf(...[topic, status, message, { evidence, fix } = {}]) {
	const text = withShortStacks(printable(redact(evidence ?? ""))).trim();
	const lines = evidence ? text.split("\n") : [];
	const shown = status === "problem" ? lines.slice(-20) : lines;
	return [
		`${MARKS[status]} ${topic}`.padEnd(INDENT.length) + oneLine(redact(message)),
		...shown.map((line) => `${INDENT}│ ${line}`),
		...fix ? [`${INDENT}→ ${oneLine(redact(fix))}`] : []
	];
}
// src/commands/init/git.ts
function git(folder, ...args) {
	const { status, stdout } = spawnSync("git", args, {
		cwd: folder,
		encoding: "utf8"
	});
	return status === 0 ? stdout.trim() : void 0;
}
function repositoryRoot(folder) {
	if (existsSync(path.join(folder, ".git"))) return folder;
	return path.dirname(folder) === folder ? void 0 : repositoryRoot(path.dirname(folder));
}
function defaultBranch(root) {
	const branches = git(root, "branch", "--format=%(refname:short)")?.split("\n") ?? [];
	return git(root, "symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace("origin/", "") ?? ["main", "master"].find((name) => branches.includes(name)) ?? git(root, "symbolic-ref", "--short", "HEAD") ?? "main";
}
// src/commands/init/origin.ts
const HOST = /^(?:github:|(?:[a-z+]+:\/\/)?(?:[^@/]+@)?github\.com[:/])/i;
const REPOSITORY = /^([\w-]+\/[\w.-]+?)(?:\.git)?\/?(?:[@#]([\w./-]+))?$/;
function parseOrigin(address, ref = "main") {
	const [, repository, given] = REPOSITORY.exec(address.trim().replace(HOST, "")) ?? [];
	return repository && `${repository}@${given ?? ref}`;
}
function findOrigin(home, root) {
	if (path.basename(path.dirname(home)) === "node_modules") return ofDependency(home);
	if (!existsSync(path.join(home, "action.yml"))) return void 0;
	const clone = repositoryRoot(home);
	if (clone === root && isInside(root, home)) return `./${path.relative(root, home).replaceAll(path.sep, "/")}`;
	const remote = clone === home && git(home, "remote", "get-url", "origin");
	if (!remote || !HOST.test(remote)) return void 0;
	return parseOrigin(remote, git(home, "merge-base", "HEAD", "@{upstream}") ?? git(home, "rev-parse", "HEAD"));
}
function ofDependency(home) {
	const project = home.slice(0, home.indexOf(`${path.sep}node_modules${path.sep}`));
	const read = (name, ...keys) => {
		const file = path.join(project, name);
		return String(existsSync(file) && valueAt(parseJson(readFileSync(file, "utf8")) ?? null, keys));
	};
	return [
		read("node_modules/.package-lock.json", "packages", "node_modules/passk", "resolved"),
		read("package.json", "dependencies", "passk"),
		read("package.json", "devDependencies", "passk")
	].map((address) => parseOrigin(address)).find(Boolean);
}
// src/commands/init/starters.ts
var import_dist = require_dist();
const CASE_FILE = "cases/starter.case.yaml";
const SCHEMA_FOLDER = ".passk";
const PLACEHOLDER_ACTION = "OWNER/passk@REF";
const PYTHON = process.platform === "win32" ? "python" : "python3";
const STARTERS = {
	js: {
		file: "passk-agent.mjs",
		source: `// A stand-in with no model. To test your own agent, set \`intercept: true\` in passk.yaml, and replace this file with:
//
//   import { runAgent } from './agent.js';
//   export default (turn) => runAgent(turn.messages);
//
// passk then wraps the tools of the AI SDK, OpenAI Agents and LangChain. Wrap any other tool by hand, as below.
import { ToolError, tool } from 'passk/client';

// Under passk a call goes to the case's mock. Anywhere else, the function runs.
const issueRefund = tool('issue_refund', async ({ orderId }) => {
  throw new Error(\`no payment service is connected, so order \${orderId} cannot be refunded\`);
});

export default async function answer(turn) {
  const orderId = /\\d+/.exec(turn.message)?.[0];
  if (!orderId) return 'Which order is it?';
  for (let attempt = 0; attempt < 2; attempt++) {
    try {
      await issueRefund({ orderId });
      return \`Order \${orderId} is refunded.\`;
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
    }
  }
  return 'The refund did not go through.';
}
`,
		agent: "module: passk-agent.mjs",
		agentOfCase: "{ module: ../passk-agent.mjs }",
		argument: "orderId",
		client: {
			"passk-client.mjs": "client.js",
			"passk-client.d.mts": "client.d.ts"
		},
		install: [
			"- uses: actions/setup-node@v6",
			"  with: { node-version: 24 }",
			"- run: npm ci"
		]
	},
	python: {
		file: "passk_agent.py",
		source: `"""A stand-in with no model.

To test your own agent, set \`intercept: true\` in passk.yaml, and replace this file with:

    from agent import run_agent
    from passk import serve

    serve(lambda turn: run_agent(turn.messages))

passk then wraps the tools of OpenAI Agents, LangChain and Pydantic AI. Wrap any other tool by hand, as below.
"""

import re

from passk import ToolError, Turn, serve, tool


@tool  # Under passk a call goes to the case's mock. Anywhere else, the function runs.
def issue_refund(order_id: str) -> dict:
    raise NotImplementedError(f"no payment service is connected, so order {order_id} cannot be refunded")


def answer(turn: Turn) -> str:
    found = re.search(r"\\d+", turn.message)
    if not found:
        return "Which order is it?"
    for _ in range(2):
        try:
            issue_refund(found.group())
            return f"Order {found.group()} is refunded."
        except ToolError:
            continue
    return "The refund did not go through."


if __name__ == "__main__":
    serve(answer)
`,
		agent: `command: ${PYTHON} passk_agent.py`,
		agentOfCase: `{ command: ${PYTHON} ../passk_agent.py }`,
		argument: "order_id",
		client: { "passk.py": "passk.py" },
		install: [
			"- uses: actions/setup-python@v6",
			"  with: { python-version: \"3.13\" }",
			"- run: pip install -r requirements.txt"
		]
	}
};
const LANGUAGES = Object.keys(STARTERS);
const INTERCEPT = "# intercept: true # wraps your framework's tools, with no edit to the agent";
function configText(agent) {
	return `# yaml-language-server: $schema=${SCHEMA_FOLDER}/config.schema.json
${agent ? `agent:\n  ${agent}\n  ${INTERCEPT}\n` : ""}k: 3 # pass^k is the chance that k trials in a row all pass

# For rubrics. The key is read from the environment variable.
# judge: { provider: openai, model: YOUR_MODEL, apiKey: "\${SECRET:OPENAI_API_KEY}" }
`;
}
function caseText({ argument, agentOfCase }, namesAgent) {
	return `# yaml-language-server: $schema=../${SCHEMA_FOLDER}/case.schema.json
name: Refund a pending order
${namesAgent ? `agent: ${agentOfCase}\n` : ""}world: # what the mocks read and write; each trial gets its own
  orders: [{ id: "4471", status: pending }]
  refunds: []
faults: # the case also runs with the first call failing in each of these ways
  tool: issue_refund
  modes: [HTTP_500, TIMEOUT] # add TIMEOUT_AFTER_WRITE, and the starter agent's retry refunds twice
  onCall: 1
  expectRecovery:
    world: [{ path: refunds, length: 1 }]
steps:
  - action: MOCK_TOOL_RESPONSE
    tool: issue_refund
    world:
      write:
        - { path: "orders[id={{args.${argument}}}].status", set: refunded }
        - { path: refunds, append: "{{args.${argument}}}" }
    response: { ok: true }
  - action: SEND_USER_MESSAGE
    message: Please refund order 4471
  - action: ASSERT_WORLD_STATE
    expect:
      - { path: "orders[id=4471].status", equals: refunded }
      - { path: refunds, length: 1 }
`;
}
function workflowText({ starter, action, branch, folder }) {
	const scalar = (text) => (0, import_dist.stringify)(text, {
		lineWidth: 0,
		blockQuote: false
	}).trimEnd();
	const inFolder = `working-directory: ${scalar(folder)}`;
	const install = [...starter.install, ...folder ? [`  ${inFolder}`] : []];
	const uses = action ?? `OWNER/passk@REF # TODO: the repository that passk came from, and a commit of it`;
	return `name: passk
on:
  pull_request:
  merge_group:
  push: # builds the history that pull requests are compared with
    branches:
      - ${scalar(branch)}
permissions: {}
jobs:
  passk:
    runs-on: ubuntu-latest
    permissions:
      actions: read # for the baseline
      contents: read
      pull-requests: write # for the comment
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Install what your agent needs. passk and the starter agent need nothing.
${install.map((line) => `      # ${line}\n`).join("")}      - uses: ${uses}
${folder ? `        with:\n          ${inFolder}\n` : ""}        # env: # each secret that the agent or the cases read
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`;
}
// src/commands/init/scaffold.ts
const RESULTS = "passk-results";
const PYTHON_FILES = [
	"pyproject.toml",
	"requirements.txt",
	"setup.py",
	"Pipfile"
];
async function scaffold(options) {
	const { folder, dist } = options;
	const done = {
		files: [],
		target: folder
	};
	makeFolder(folder);
	const starter = STARTERS[options.language ?? languageOf(folder)];
	const add = (name, text, note) => create(done, path.join(folder, name), text, note);
	const copy = (name, source) => add(name, readFileSync(path.join(dist, source), "utf8"));
	const nearest = findConfig(folder);
	const config = await loadConfig(nearest, new Files());
	const ownCases = (await discover([folder], config, [])).filter((file) => file !== path.join(folder, CASE_FILE));
	refuseOtherProjects(ownCases, nearest);
	const wantsStarter = ownCases.length === 0;
	const kept = nearest && (path.dirname(nearest) === folder || !wantsStarter) ? nearest : void 0;
	const note = nearest && `leave this folder out under \`cases\` in ${displayPath(nearest)}`;
	if (kept) done.files.push({
		file: kept,
		wrote: false
	});
	else add("passk.yaml", configText(wantsStarter ? starter.agent : void 0), note);
	if (wantsStarter) {
		add(CASE_FILE, caseText(starter, kept !== void 0 && !isDefaultAgent(starter, config)));
		add(starter.file, starter.source);
		done.agent = path.join(folder, starter.file);
		if (kept && config.fields.cases) done.target = path.join(folder, CASE_FILE);
	}
	if (options.client) for (const [name, source] of Object.entries(starter.client)) copy(name, source);
	if (wantsStarter || !kept) for (const name of ["case", "config"]) copy(`${SCHEMA_FOLDER}/${name}.schema.json`, `schemas/${name}.schema.json`);
	await addWorkflow(done, options, starter);
	ignoreResults(done, folder);
	return done;
}
function refuseOtherProjects(cases, nearest) {
	const configs = cases.map(findConfig);
	const [first] = configs;
	if (!first || configs.includes(nearest)) return;
	throw new InvalidInput([{
		message: `the cases here belong to ${displayPath(first)}`,
		fix: `run \`passk init ${displayPath(path.dirname(first))}\``
	}]);
}
function languageOf(folder) {
	const has = (name) => existsSync(path.join(folder, name));
	return ["js", "python"].find((language) => has(STARTERS[language].file)) ?? (PYTHON_FILES.some(has) && !has("package.json") ? "python" : "js");
}
function isDefaultAgent({ file }, { fields }) {
	return JSON.stringify(fields.agent ?? "").includes(file);
}
async function addWorkflow(done, { folder, dist, action: given }, starter) {
	const root = repositoryRoot(folder) ?? folder;
	const workflows = path.join(root, ".github/workflows");
	const file = path.join(workflows, "passk.yml");
	const action = given ?? findOrigin(path.dirname(dist), root);
	const below = path.relative(root, folder).replaceAll(path.sep, "/");
	const others = await globby(".github/workflows/*.{yml,yaml}", {
		cwd: root,
		absolute: true,
		suppressErrors: true
	});
	const running = existsSync(file) ? file : others.sort().find((other) => /^[\s-]*uses:\s*\S*\/passk\b/im.test(readFileSync(other, "utf8")));
	if (running) {
		const note = below && !readFileSync(running, "utf8").includes(below) ? `check that it runs ${below}` : void 0;
		done.files.push({
			file: running,
			wrote: false,
			note
		});
		return;
	}
	create(done, file, workflowText({
		starter,
		action,
		branch: defaultBranch(root),
		folder: below
	}), action && `uses ${action}`);
	if (!action) done.unfinished = file;
}
function ignoreResults(done, folder) {
	const file = path.join(folder, ".gitignore");
	if (existsSync(file) && new RegExp(`^/?${RESULTS}/?\\s*$`, "m").test(readFileSync(file, "utf8")) || git(folder, "check-ignore", `${RESULTS}/`)) return;
	const note = `for other clones, add ${RESULTS}/ to .gitignore`;
	if (existsSync(file)) create(done, path.join(folder, RESULTS, ".gitignore"), "*\n", note);
	else create(done, file, `${RESULTS}/\n`);
}
function create(done, file, text, note) {
	makeFolder(path.dirname(file));
	try {
		writeFileSync(file, text, { flag: "wx" });
		done.files.push({
			file,
			wrote: true,
			note
		});
	} catch (error) {
		if (error.syscall === "write") rmSync(file);
		if (errorCode(error) !== "EEXIST") throw cannotWrite(file, error);
		done.files.push({
			file,
			wrote: false
		});
	}
}
function makeFolder(folder) {
	try {
		mkdirSync(folder, { recursive: true });
	} catch (error) {
		throw cannotWrite(folder, error);
	}
}
function cannotWrite(file, error) {
	return new InvalidInput([{
		message: `cannot write ${displayPath(file)}: ${messageOf(error)}`,
		fix: "clear the way and run `passk init` again, or name another folder"
	}]);
}
// src/cli/init.ts
const INIT_OPTIONS = [
	{
		name: "language",
		value: "LANGUAGE",
		description: "js or python (default: by the files in DIR)"
	},
	{
		name: "client",
		description: "also copy the client, for production code that wraps its tools by hand"
	},
	{
		name: "action",
		value: "OWNER/REPO@REF",
		description: "the workflow's `uses` (default: where this passk came from)"
	}
];
async function init({ paths: [folder = "."] }, options) {
	const language = options.choice("language", LANGUAGES);
	const address = options.text("action");
	const action = address && parseOrigin(address);
	if (address !== void 0 && !action) options.reject("action must be OWNER/REPO@REF, or the address of a repository on github.com");
	const client = options.flag("client");
	options.finish();
	const dist = path.dirname(path.dirname(fileURLToPath(import.meta.url)));
	const done = await scaffold({
		folder: path.resolve(folder),
		dist,
		language,
		action,
		client
	});
	const files = done.files.map(({ file, wrote, note }) => `${wrote ? "wrote" : "kept "}  ${displayPath(file)}${note ? `  (${note})` : ""}`);
	const passk = dist.includes(`${path.sep}node_modules${path.sep}`) ? "npx --no passk" : "passk";
	const steps = nextSteps(done, path.resolve(folder), passk).map((step, i) => `  ${i + 1}. ${step}`);
	console.log(escapeLog([
		...files,
		"",
		"Next:",
		...steps
	].map(oneLine).join("\n")));
	return EXIT.passed;
}
function nextSteps({ agent, target, unfinished }, folder, passk) {
	const inside = (file) => path.relative(folder, file).replaceAll(path.sep, "/");
	const where = target === folder ? "" : ` ${pathWord(inside(target))}`;
	return [
		...folder === process.cwd() ? [] : [`Go there: cd ${pathWord(displayPath(folder))}`],
		...agent ? [`Run the starter case: ${passk} run${where}`, `Call your own agent from ${inside(agent)}, and set \`intercept: true\` in passk.yaml. Without it, a tool that is not wrapped by hand runs for real.`] : [],
		`Check the wiring${agent ? "" : " of your cases, which need no starter"}: ${passk} doctor${where}`,
		...unfinished ? [`In ${inside(unfinished)}, replace the placeholder ${PLACEHOLDER_ACTION} with passk's repository on GitHub, which this copy does not record.`] : [],
		"Give the workflow your agent's dependencies and secrets, commit, and open a pull request."
	];
}
// src/cli/record.ts
const SETTLE_MS = 600;
const RECORD_OPTIONS = [
	{
		name: "out",
		value: "FILE",
		description: "the case file to make (default: recording.case.yaml, or the next free name)"
	},
	{
		name: "name",
		value: "TEXT",
		description: "the case's name (default: the file's)"
	},
	{
		name: "browser",
		value: "NAME",
		description: "chrome, edge or chromium"
	},
	{
		name: "cdp",
		value: "URL",
		conflicts: "browser",
		description: "record in a new tab of a browser that is running"
	},
	{
		name: "config",
		value: "FILE",
		description: "the config (default: the nearest passk.yaml at or above the case file)"
	}
];
const say = (line) => console.log(escapeLog(oneLine(redact(line))));
async function record({ paths: [url = ""], config }, options) {
	const browser = options.choice("browser", [
		"chrome",
		"edge",
		"chromium"
	]);
	options.finish();
	const { recordCase } = await import("./commands-record-record.js");
	const warned = /* @__PURE__ */ new Set();
	let shown = [];
	let timer;
	const show = (steps) => {
		const lines = steps.map(({ action, ...rest }, i) => [
			String(i + 1).padStart(3),
			action,
			...Object.values(rest).map((field) => clip(String(field), 100))
		].join("  "));
		for (const [i, line] of lines.entries()) if (line !== shown[i]) say(line);
		shown = lines;
	};
	const { file, recorded, isInSuite } = await recordCase({
		url,
		config,
		browser,
		out: options.text("out"),
		name: options.text("name"),
		cdp: options.text("cdp")
	}, {
		started(file) {
			say(`Recording to ${displayPath(file)}. Alt+click an element to add a check of it.`);
			say("Close the window, or press Ctrl-C here, to finish.");
		},
		changed({ steps }) {
			clearTimeout(timer);
			timer = setTimeout(show, SETTLE_MS, steps);
		},
		warn(message) {
			if (!warned.has(message)) say(`Warning: ${message}.`);
			warned.add(message);
		}
	}, onInterrupt()).catch((error) => {
		if (error instanceof Unavailable && error.evidence) console.error(escapeLog(clip(error.evidence, 2e3)));
		throw error;
	});
	clearTimeout(timer);
	if (!recorded) {
		say("Nothing was recorded.");
		return EXIT.inconclusive;
	}
	const { steps, variables } = recorded;
	show(steps);
	say("");
	say(`Saved ${count(steps.length, "step")} in ${displayPath(file)}.`);
	if (!steps.some(({ action }) => action === "ASSERTION")) say("It checks nothing yet: add an ASSERTION, or Alt+click an element when you next record.");
	for (const [name, field] of variables) say(`Set the environment variable ${name} to the password typed into ${field}.`);
	for (const upload of steps.flatMap(({ action, value = [] }) => action === "UPLOAD_FILE" ? value : [])) say(upload.startsWith("sample:") ? `The upload ${upload} is a sample in place of your file.` : `The upload ${upload} must be there, relative to the case, wherever it runs.`);
	if (!isInSuite) say("A plain `passk run` will not find it: its name must fit the config's `cases` (default *.case.yaml), and git must not ignore it.");
	say(`Replay it with: passk run ${pathWord(displayPath(file))}`);
	return EXIT.passed;
}
// src/cli/program.ts
const program = new Command("passk").description("Runs each case several times, and reports pass^k, recovery from faults and golden diffs.").version(version).exitOverride();
function addCommand(name, summary, declared, action, [argument, meaning] = ["[PATH...]", "case files or folders (default: the current folder)"]) {
	const command = program.command(name).description(summary).argument(argument, meaning);
	const options = declared.map(({ name: flag, value, description, repeatable, conflicts = [] }) => {
		const option = new Option(`--${flag}${value ? ` <${value}>` : ""}`, `${description}${repeatable ? "; may be repeated" : ""}`).conflicts(conflicts);
		command.addOption(value ? option.argParser((next, earlier = []) => [...earlier, next]) : option);
		return option;
	});
	command.action(async () => {
		const given = options.map((option) => {
			const value = command.getOptionValue(option.attributeName());
			return [option.name(), value === true ? ["true"] : value];
		});
		const reader = new OptionReader(Object.fromEntries(given));
		const settings = readSettings(command.args, reader);
		reader.finish();
		exitWith(await action(settings, reader));
	});
}
function statusAfter(error) {
	if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.invalid;
	if (error instanceof InvalidInput) {
		console.error(escapeLog(`${error.message}\n\n${count(error.problems.length, "mistake")}; nothing was run.`));
		return EXIT.invalid;
	}
	console.error(escapeLog(redact(`passk could not finish: ${messageOf(error)}`)));
	return EXIT.inconclusive;
}
const REGRADE_OPTIONS = [...CASE_OPTIONS, ...REPORT_OPTIONS].filter(({ name }) => ![
	"repeat-count",
	"shard",
	"skip-missing-secrets"
].includes(name));
addCommand("run", "run the cases", OPTIONS, run);
addCommand("validate", "check the cases; nothing is started", CASE_OPTIONS, validate);
addCommand("list", "list the variants and their planned trials", [...CASE_OPTIONS, ...GATE_OPTIONS], list);
addCommand("report", "rebuild the reports from result folders", REPORT_OPTIONS, report, ["<DIR...>", "the results of one run, or of its shards"]);
addCommand("regrade", "grade stored trials against the cases as they are now", REGRADE_OPTIONS, regrade, ["<DIR_AND_PATH...>", "a run's results, and then case files or folders (default: the run's)"]);
addCommand("show", "print a stored trial", SHOW_OPTIONS, show, ["<NAME...>", "a variant's name, or a part of it"]);
addCommand("init", "write a config, a case, a starter agent and the workflow; nothing is overwritten", INIT_OPTIONS, init, ["[DIR]", "where they go (default: the current folder)"]);
addCommand("doctor", "check the agent, its tools, the judge, the browser and the secrets", DOCTOR_OPTIONS, doctor);
addCommand("record", "write a case from what you do in a browser", RECORD_OPTIONS, record, ["<URL>", "the page to start on, which may be relative to baseUrl"]);
program.command("show-trace").description("open a trace in your browser").argument("<PATH>", "a trace, a downloaded artifact of traces, or a folder of them").argument("[NAME]", "part of the name of one trace, where there are several").action(async (file, name) => exitWith(await (await import("./cli-show-trace.js")).showTrace(file, name)));
program.command("mcp").description("serve a trial's tools to an MCP client over stdio").argument("[URL]", "the turn's mcpUrl (default: PASSK_MCP_URL)").action(async (url) => (await import("./cli-mcp.js")).serveStdio(url));
function runProgram() {
	ignoreOutputErrors();
	withOwnSecrets(() => program.parseAsync().catch((error) => exitWith(statusAfter(error))));
}
export { runProgram };
