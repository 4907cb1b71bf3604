import { a as getInput, c as setFailed, d as startGroup, f as warning, i as error, l as setOutput, n as debug, o as getMultilineInput, p as summary, r as endGroup, s as info, t as ExitCode, u as setSecret } from "./lib/vendor/actions-core.js";
import { a as onInterrupt, i as ignoreOutputErrors, n as exitStatusOf, r as exitWith } from "./lib/commands-process.js";
import { d as isInside, q as messageOf, u as displayPath } from "./lib/core-basics.js";
import { An as redact, Fn as registerSecret, Gt as sleep, Hn as credentialsIn, Kt as untilAborted, Xt as InvalidInput, Yn as groupBy, Yt as hashOf, fn as clip, gn as listOf, mn as count, pn as code, yn as oneLine, zn as withOwnSecrets } from "./lib/core.js";
import { _ as headline, a as renderComment, c as quote, d as ConsoleReporter, f as escapeLog, g as explain, i as footer, l as render, m as byStanding, o as fenced, p as ICONS, s as message, u as text, v as mainFailure, x as standingOf, y as score } from "./lib/report.js";
const { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, statSync } = globalThis.process.getBuiltinModule("node:fs");
const path = globalThis.process.getBuiltinModule("node:path");
import { r as defaults, t as context } from "./lib/vendor/actions-github.js";
import { b as listTraces, m as FILES } from "./lib/results.js";
import { t as retry } from "./lib/vendor/octokit-plugin-retry.js";
import { t as throttling } from "./lib/vendor/octokit-plugin-throttling.js";
import { t as Octokit } from "./lib/vendor/octokit-rest.js";
const { randomBytes } = globalThis.process.getBuiltinModule("node:crypto");
const { copyFile } = globalThis.process.getBuiltinModule("node:fs/promises");
const { tmpdir } = globalThis.process.getBuiltinModule("node:os");
import { d as DamagedHistory, f as loadBaseline, g as OptionReader, h as OPTIONS, t as runSuite, v as readSettings } from "./lib/commands.js";
import { r as rebuildReports } from "./lib/commands-report.js";
import { t as openRun } from "./lib/results-stored-read.js";
const { spawnSync } = globalThis.process.getBuiltinModule("node:child_process");
// src/github/workflow.ts
const BRANCH_EVENTS = [
	"push",
	"schedule",
	"workflow_dispatch"
];
function currentWorkflow() {
	const { repo: repository, payload, serverUrl, sha = "" } = context;
	const pull = payload.pull_request;
	const target = pull?.base?.ref ?? branchOf(payload.merge_group?.base_ref);
	return {
		repository,
		repositoryUrl: `${serverUrl}/${repository.owner}/${repository.repo}`,
		event: context.eventName,
		job: context.job ?? "",
		runId: context.runId || 0,
		attempt: context.runAttempt || 1,
		commit: pull?.head?.sha ?? sha,
		checkedOut: sha,
		pullRequest: pull && {
			number: pull.number,
			fromFork: pull.head?.repo?.id !== pull.base?.repo?.id
		},
		baseBranch: target ?? branchOf(context.ref),
		onBaseBranch: target === void 0,
		baseCommit: pull?.base?.sha ?? payload.merge_group?.base_sha,
		defaultBranch: context.eventName === "schedule" ? branchOf(context.ref) : payload.repository?.default_branch,
		trigger: context.eventName === "workflow_run" ? payload.workflow_run : void 0,
		workspace: realpathSync(process.env.GITHUB_WORKSPACE || ".")
	};
}
function branchOf(ref) {
	return /^refs\/heads\/(.+)/.exec(ref ?? "")?.[1];
}
function runUrl({ repositoryUrl, runId }) {
	return `${repositoryUrl}/actions/runs/${runId}`;
}
function repositoryPath({ workspace }, file) {
	if (!isInside(workspace, path.resolve(file))) return void 0;
	const parts = path.relative(workspace, file).split(path.sep);
	const depth = parts.findIndex((_, i) => existsSync(path.join(workspace, ...parts.slice(0, i), ".git")));
	return parts.slice(Math.max(0, depth)).join("/");
}
function linksOf(workflow) {
	const { repositoryUrl, commit, checkedOut } = workflow;
	return {
		run: runUrl(workflow),
		folder: repositoryPath(workflow, ".") || void 0,
		commit: commit ? {
			sha: commit,
			url: `${repositoryUrl}/commit/${commit}`
		} : void 0,
		source(file, line) {
			const encoded = repositoryPath(workflow, Buffer.from(file).toString())?.split("/").map(encodeURIComponent).join("/");
			return encoded && `${repositoryUrl}/blob/${checkedOut}/${encoded}#L${line}`;
		}
	};
}
// src/github/annotations.ts
const SHOWN = 10;
const VARIANTS_ON_A_LINE = 5;
const WRITERS = {
	error,
	warning
};
function annotate(workflow, annotations) {
	for (const [level, ofLevel] of groupBy(annotations, ({ level }) => level)) for (const { message, title, position } of ofLevel.slice(0, SHOWN)) {
		const file = position && repositoryPath(workflow, position.file);
		const where = position && !file ? `${position.file}:${position.line}: ` : "";
		WRITERS[level](escapeLog(clip(where + message, 4e3)), {
			title: escapeLog(oneLine(clip(title ?? "passk", 200))),
			...file ? {
				file,
				startLine: position?.line,
				startColumn: position?.column
			} : {}
		});
	}
}
function diagnosticAnnotations(diagnostics) {
	return diagnostics.map(({ message, fix, position }) => ({
		level: "error",
		message: fix ? `${message}\n${fix}` : message,
		position
	}));
}
function failureAnnotations({ cases, gate }) {
	const items = byStanding(cases).flatMap((result) => {
		const standing = standingOf(result);
		const level = gate !== "off" && (standing === "failed" || standing === "inconclusive") ? "error" : "warning";
		const failures = result.failures.map(({ file, line, message, trials }) => ({
			file,
			line,
			text: `${message} (${count(trials.length, "trial")})`
		}));
		if (standing === "inconclusive" && !mainFailure(result)) failures.unshift({
			file: result.file,
			line: result.line,
			text: explain(result)
		});
		return failures.map((failure, rank) => ({
			...failure,
			level,
			rank,
			result
		}));
	});
	items.sort((a, b) => a.rank - b.rank);
	return [...groupBy(items, ({ level, file, line }) => `${level} ${line} ${file}`).values()].flatMap((group) => {
		const [first] = group;
		if (!first) return [];
		const variants = new Set(group.map(({ result }) => result)).size;
		const lines = group.slice(0, VARIANTS_ON_A_LINE).map(({ result, text }) => clip(variants > 1 ? `${result.name}: ${text}` : text, 700));
		if (group.length > lines.length) lines.push(`… and ${group.length - lines.length} more`);
		const title = variants > 1 ? `${count(variants, "variant")} did not pass here` : `${first.result.name}: ${score(first.result)} passed`;
		return [{
			level: first.level,
			title,
			message: lines.join("\n"),
			position: first
		}];
	});
}
// src/github/api.ts
const RETRIES = 2;
const MAX_WAIT_SECONDS = 60;
const ANSWER_SECONDS = 15;
function connect(token, signal) {
	const shouldRetry = (seconds, _request, _client, retries) => seconds <= MAX_WAIT_SECONDS && retries < RETRIES;
	return new (Octokit.plugin(retry, throttling))({
		auth: token,
		userAgent: "passk",
		baseUrl: defaults.baseUrl,
		request: {
			...defaults.request,
			fetch: fetchWithTimeout,
			signal
		},
		retry: {
			retries: RETRIES,
			doNotRetry: [
				400,
				401,
				403,
				404,
				410,
				422,
				429,
				451
			]
		},
		throttle: {
			onRateLimit: shouldRetry,
			onSecondaryRateLimit: shouldRetry
		},
		log: {
			debug() {},
			info: debug,
			warn: debug,
			error: debug
		}
	});
}
async function fetchWithTimeout(url, options) {
	const late = new AbortController();
	const abort = () => late.abort(/* @__PURE__ */ new Error(`no answer in ${ANSWER_SECONDS} s`));
	const timer = setTimeout(abort, ANSWER_SECONDS * 1e3);
	try {
		return await defaults.request?.fetch(url, {
			...options,
			signal: AbortSignal.any([options.signal, late.signal])
		});
	} finally {
		clearTimeout(timer);
	}
}
function timeLimit(seconds, reason = `no answer in ${seconds} s`) {
	const controller = new AbortController();
	setTimeout(() => controller.abort(new Error(reason)), seconds * 1e3);
	return controller.signal;
}
function statusOf(error) {
	return error?.status;
}
// src/github/artifacts.ts
function filesOf(kind, folder) {
	const names = Object.values(FILES).filter((name) => name === FILES.report === (kind === "page"));
	return (kind === "traces" ? listTraces(folder) : names).map((name) => path.join(folder, name)).filter((file) => existsSync(file));
}
function artifactName(kind, key, suffix) {
	return `passk-${kind}-${slug(key)}-${suffix}`;
}
function newSuffix({ job, attempt }, shard) {
	return `${shard ? `${shard.index}of${shard.count}-` : ""}${slug(job)}-${attempt}-${randomBytes(4).toString("hex")}`;
}
function sourceOf(name, key) {
	const prefix = artifactName("results", key, "");
	const match = /^(?:(\d+of\d+)-)?([\w.]*)-(\d+)-[0-9a-f]{8}$/.exec(name.slice(prefix.length));
	if (!match || !name.startsWith(prefix)) return void 0;
	const [suffix, shard = "", job = "", attempt] = match;
	return {
		suffix,
		shard,
		job,
		attempt: Number(attempt)
	};
}
function artifactUrl(workflow, id) {
	return `${runUrl(workflow)}/artifacts/${id}`;
}
async function uploadArtifact(kind, name, folder) {
	const { default: client } = await import("./lib/vendor/actions-artifact.js");
	if (kind !== "page") {
		const options = { compressionLevel: kind === "traces" ? 0 : 6 };
		return (await client.uploadArtifact(name, filesOf(kind, folder), folder, options)).id;
	}
	const copy = path.join(temporaryFolder(), `${name}.html`);
	await copyFile(path.join(folder, FILES.report), copy);
	return (await client.uploadArtifact(`${name}.html`, [copy], path.dirname(copy), { skipArchive: true })).id;
}
function temporaryFolder() {
	const folder = mkdtempSync(path.resolve(process.env.RUNNER_TEMP || tmpdir(), "passk-"));
	process.once("exit", () => rmSync(folder, {
		recursive: true,
		force: true
	}));
	return folder;
}
function slug(text) {
	return text.replace(/[^\w.]+/g, "_").slice(0, 60);
}
// src/github/comment.ts
const ATTEMPTS = 3;
const STAMP = /^<!-- passk \w+ run (\d+) commit (\w*) -->/;
async function postComment(api, workflow, pullNumber, comment) {
	const { repository, runId, commit } = workflow;
	const issue = {
		...repository,
		issue_number: pullNumber
	};
	const marker = `<!-- passk ${hashOf(comment.key)} `;
	const body = `${marker}run ${runId} commit ${commit} -->\n${comment.markdown}`;
	for (let attempt = 1;; attempt++) {
		const marked = (await api.paginate(api.issues.listComments, {
			...issue,
			per_page: 100
		})).filter((other) => other.body?.startsWith(marker));
		const login = marked.length > 0 && await ownLogin(api);
		const ours = marked.filter(({ user }) => user?.login === login);
		const [first] = ours;
		if (ours.some((other) => isNewer(other.body, workflow))) return { superseded: true };
		if (!first && !comment.create) return {};
		if (!first && comment.silentWhenPassing && await headHasMoved(api, workflow, pullNumber)) return { superseded: true };
		try {
			for (const { id } of ours) await api.issues.updateComment({
				...repository,
				comment_id: id,
				body
			});
			return { url: (first ?? (await api.issues.createComment({
				...issue,
				body,
				request: { retries: 0 }
			})).data).html_url };
		} catch (error) {
			const status = statusOf(error) ?? 0;
			if (attempt === ATTEMPTS || !(first ? status === 404 : status >= 500)) throw error;
			await sleep(1e3);
		}
	}
}
async function ownLogin(api) {
	try {
		return (await api.graphql("{ viewer { login } }")).viewer.login;
	} catch (error) {
		if (statusOf(error) === 404) return "github-actions[bot]";
		throw error;
	}
}
function isNewer(body, workflow) {
	const [, runId, commit] = STAMP.exec(body ?? "") ?? [];
	return Number(runId) > workflow.runId && commit !== workflow.commit;
}
async function headHasMoved(api, { repository, commit }, pullNumber) {
	return ((await api.pulls.get({
		...repository,
		pull_number: pullNumber
	}).catch(() => void 0))?.data.head?.sha ?? commit) !== commit;
}
// src/github/error-hints.ts
const KEEP_RESULTS = "keep the folder named by the `results-path` output in a later step";
function whyNoComment(error, workflow) {
	return `The comment was not posted (${httpCauseOf(error)}). ${commentFix(error, workflow)} The report is in the job summary.`;
}
function commentFix(error, { pullRequest }) {
	const status = statusOf(error);
	const message = messageOf(error);
	if (status === 429 || /rate limit/i.test(message)) return "Re-run the job once the rate limit resets, or pass a GitHub App's token as `github-token`.";
	if (/\blocked\b/i.test(message)) return "Unlock the pull request's conversation.";
	if (status === 401) return "Pass a token that is valid and has not expired as `github-token`.";
	if (status === 403 || status === 404) return pullRequest?.fromFork ? "A pull request from a fork gets a read-only token: set `comment: never`, and comment with `mode: report` under workflow_run." : "Give the job `permissions: pull-requests: write`, Dependabot's runs included.";
	if (status === 422) return "GitHub refused it: check that the pull request still takes comments, or set `comment: never`.";
	return "Check GitHub's status and the runner's proxy, then re-run the job.";
}
function whyNoUpload(error, what) {
	return `The upload of the ${what} failed (${causeOf(error)}). ${uploadFix(error)}`;
}
function uploadFix(error) {
	const message = messageOf(error);
	if (/GHES/.test(message)) return `GitHub Enterprise Server lacks this artifact service: set \`upload: false\`, and ${KEEP_RESULTS}.`;
	if (/ACTIONS_(RUNTIME_TOKEN|RESULTS_URL)/.test(message)) return `This runner has no artifact service: set \`upload: false\`, and ${KEEP_RESULTS}.`;
	if (/quota/i.test(message)) return "Delete old artifacts, or shorten the repository's retention.";
	if (/upload-timeout/.test(message)) return `Raise \`upload-timeout\`, or ${KEEP_RESULTS}.`;
	return `Re-run the job, or ${KEEP_RESULTS}.`;
}
function whyNoBaseline(error) {
	const [problem] = error instanceof InvalidInput ? error.problems : [];
	const fix = problem ? `On the base branch, ${problem.fix ?? "run this workflow again"}.` : readFix(error, "actions: read") ?? "Re-run the job, or the base branch's workflow.";
	return `No baseline: it could not be read (${httpCauseOf(problem?.message ?? error)}). ${fix}`;
}
function whyNotRead(error, what, permission) {
	return `${what} could not be read (${httpCauseOf(error)}). ${readFix(error, permission) ?? ""}`.trim();
}
function readFix(error, permission) {
	const status = statusOf(error);
	if (status === 429 || /rate limit/i.test(messageOf(error))) return "Re-run the job once the rate limit resets.";
	if (status === 401) return "Pass a token that is valid and has not expired as `github-token`.";
	return status === 403 || status === 404 ? `Give the job \`permissions: ${permission}\`.` : void 0;
}
function httpCauseOf(error) {
	const status = statusOf(error?.response);
	return `${status ? `HTTP ${status}: ` : ""}${causeOf(error)}`;
}
function causeOf(error) {
	const message = messageOf(error).replace(/ - https:\/\/docs\.github\.com\S*/, "");
	return oneLine(clip(message, 200)).replace(/\.$/, "") || "no reason was given";
}
// src/github/publisher.ts
const COMMENT_MODES = [
	"always",
	"on-failure",
	"never"
];
const COMMENT_SECONDS = 150;
const CANCELLED_MS = 3e3;
const SUMMARY_LIMIT = 1e6;
var Publisher = class {
	warnings = [];
	links;
	workflow;
	settings;
	cancelled;
	constructor(workflow, settings, cancelled) {
		this.workflow = workflow;
		this.settings = settings;
		this.cancelled = cancelled;
		this.links = linksOf(workflow);
	}
	async upload(folder, main, shard) {
		const { upload, uploadSeconds, commentKey } = this.settings;
		if (!upload) return;
		const deadline = this.deadline(uploadSeconds, `the upload-timeout of ${uploadSeconds} s ran out`);
		const wanted = main === "page" ? [main] : [
			main,
			"traces",
			"page"
		];
		const isDue = (kind) => kind !== "page" || !this.cancelled.aborted;
		const kinds = wanted.filter((kind) => isDue(kind) && filesOf(kind, folder).length > 0);
		const uploader = currentWorkflow();
		const suffix = newSuffix(uploader, shard);
		startGroup("Upload the results");
		const uploads = await Promise.allSettled(kinds.map(async (kind) => {
			const uploading = uploadArtifact(kind, artifactName(kind, commentKey, suffix), folder);
			const id = await untilAborted(uploading, deadline);
			this.links[kind === "report" ? "results" : kind] = artifactUrl(uploader, id);
		}));
		endGroup();
		const failure = uploads.find((upload) => upload.status === "rejected");
		const lost = kinds.filter((_, i) => uploads[i]?.status === "rejected");
		const what = listOf(lost, "and").replace("report", "results").replace("page", FILES.report);
		if (failure) this.warnings.push(whyNoUpload(failure.reason, what));
	}
	async comment(render, passed) {
		const { token, comment: mode, commentKey: key } = this.settings;
		const { pullRequest, event, trigger } = this.workflow;
		if (mode === "never" || !pullRequest && (trigger || !this.settings.isCommentAsked)) return void 0;
		if (!pullRequest || !token) {
			const cause = pullRequest ? "`github-token` is empty: pass a token, or leave the input out" : `a ${event} event has no pull request: set \`comment: never\` for such events`;
			this.warnings.push(`No comment was posted, since ${cause}. The report is in the job summary.`);
			return;
		}
		const deadline = this.deadline(COMMENT_SECONDS);
		try {
			const posting = postComment(connect(token, deadline), this.workflow, pullRequest.number, {
				key,
				markdown: render({
					links: this.links,
					warnings: this.warnings
				}),
				create: mode === "always" || !passed,
				silentWhenPassing: mode === "on-failure"
			});
			const { url, superseded } = await untilAborted(posting, deadline);
			if (superseded) info("The pull request has a newer commit, so its comment is left as it is.");
			if (url) info(`Comment: ${url}`);
			return url;
		} catch (error) {
			this.warnings.push(whyNoComment(error, this.workflow));
			return;
		}
	}
	async summarise(render) {
		try {
			const markdown = render({
				links: this.links,
				warnings: this.warnings,
				limit: SUMMARY_LIMIT
			});
			await summary.addRaw(markdown).write();
		} catch (error) {
			this.warnings.push(`The job summary was not written (${messageOf(error)}). Read summary.md instead.`);
		}
	}
	deadline(seconds, reason) {
		const afterCancel = new AbortController();
		const hurry = () => setTimeout(() => afterCancel.abort(/* @__PURE__ */ new Error("the job was cancelled")), CANCELLED_MS);
		if (this.cancelled.aborted) hurry();
		else this.cancelled.addEventListener("abort", hurry, { once: true });
		return AbortSignal.any([timeLimit(seconds, reason), afterCancel.signal]);
	}
};
// src/report/markdown/not-run.ts
const DETAIL_CHARACTERS = 12e3;
function renderNotRun(headline, detail, options) {
	const { links = {}, warnings = [] } = options;
	return render([
		{
			type: "heading",
			depth: 3,
			children: [text(`${ICONS.failed} passk: ${headline}`)]
		},
		...quote(warnings.map((warning) => message(warning))),
		fenced("text", clip(detail, DETAIL_CHARACTERS)),
		...footer(links)
	]);
}
// src/action/conclusion.ts
function conclusionOfRun(run) {
	const { results } = run;
	const failsStep = exitStatusOf(results) !== 0;
	const verdict = {
		level: "error",
		message: `passk ${results.verdict}: ${headline(results)}`
	};
	return {
		verdict: results.verdict,
		failsStep,
		render: (options) => renderComment(results, options),
		annotations: [...failsStep ? [verdict] : [], ...failureAnnotations(results)],
		run
	};
}
function conclusionOfError(error, mode) {
	const detail = messageOf(error);
	if (error instanceof InvalidInput) {
		const summary = `${count(error.problems.length, "mistake")} in the input, ${mode === "run" ? "nothing was run" : "no report was made"}`;
		return {
			verdict: "invalid",
			failsStep: true,
			render: (options) => renderNotRun(summary, detail, options),
			annotations: diagnosticAnnotations(error.problems)
		};
	}
	return {
		verdict: "inconclusive",
		failsStep: true,
		render: (options) => renderNotRun(mode === "run" ? "the run could not finish" : "no results to report", detail, options),
		annotations: [{
			level: "error",
			message: `passk could not finish: ${detail}`
		}]
	};
}
// src/action/inputs.ts
const OWN_INPUTS = [
	"mode",
	"comment",
	"comment-key",
	"upload",
	"upload-timeout"
];
const MODES = ["run", "report"];
const BASELINE_WORDS = [
	"auto",
	"none",
	"off",
	"false"
];
const UPLOAD_SECONDS = 180;
function readInputs() {
	const baseline = getInput("baseline").toLowerCase() || "auto";
	const reader = new OptionReader(Object.fromEntries([
		...OPTIONS.map(({ name, repeatable }) => [name, repeatable ? linesOf(name) : valuesOf(name)]),
		...OWN_INPUTS.map((name) => [name, valuesOf(name)]),
		...BASELINE_WORDS.includes(baseline) ? [["baseline", []]] : []
	]));
	const settings = readSettings(linesOf("path"), reader);
	const mode = reader.choice("mode", MODES) ?? "run";
	if (mode === "report" && settings.shard) reader.reject("a report is made of every shard", "leave `shard` out of the step with `mode: report`");
	return {
		mode,
		settings,
		findsBaseline: baseline === "auto",
		updateHistory: reader.text("update-history") ? settings.updateHistory : void 0,
		publishing: {
			token: getInput("github-token"),
			comment: reader.choice("comment", COMMENT_MODES) ?? (settings.shard && mode === "run" ? "never" : "always"),
			isCommentAsked: reader.text("comment") !== void 0,
			commentKey: reader.text("comment-key") ?? "default",
			upload: reader.choice("upload", ["true", "false"]) !== "false",
			uploadSeconds: reader.integer("upload-timeout", 3600) ?? UPLOAD_SECONDS
		},
		workingDirectory: getInput("working-directory") || ".",
		check: () => reader.finish()
	};
}
function valuesOf(name) {
	return [getInput(name)].filter(Boolean);
}
function linesOf(name) {
	return getMultilineInput(name).filter(Boolean);
}
// src/github/stored-runs.ts
const LIMIT_MIB = {
	own: 1024,
	untrusted: 64
};
var StoredRuns = class {
	api;
	key;
	repository;
	constructor(api, { repository }, key) {
		this.api = api;
		this.repository = repository;
		this.key = key;
	}
	async partsOf(runId) {
		const artifacts = await this.api.paginate(this.api.actions.listWorkflowRunArtifacts, {
			...this.repository,
			run_id: runId,
			per_page: 100
		});
		const ids = new Map(artifacts.map(({ name, id }) => [name, id]));
		const parts = artifacts.flatMap(({ name, id, expired }) => {
			const source = sourceOf(name, this.key);
			if (!source) return [];
			return [{
				...source,
				id,
				expired,
				tracesId: ids.get(artifactName("traces", this.key, source.suffix))
			}];
		});
		const shards = [...groupBy(parts, ({ shard }) => shard).values()];
		if (shards.length > 256) throw new InvalidInput([{ message: `there are over 256 shards` }]);
		return shards.flatMap((attempts) => this.latestOf(attempts));
	}
	async download(parts, limitMib) {
		const { unpacker } = await import("./lib/github-unpack.js");
		const unpack = unpacker(limitMib);
		const root = temporaryFolder();
		const folders = new Map(parts.map((part) => [path.join(root, `artifact-${part.id}`), part]));
		for (const [folder, { id }] of folders) {
			const { data } = await this.api.actions.downloadArtifact({
				...this.repository,
				artifact_id: id,
				archive_format: "zip",
				request: { parseSuccessResponseBody: false }
			});
			await unpack(data, folder);
		}
		return folders;
	}
	latestOf(attempts) {
		const distinct = (field) => new Set(attempts.map((part) => part[field])).size;
		if (distinct("job") > 1 || distinct("attempt") < attempts.length) throw new InvalidInput([{
			message: `several steps uploaded results under the comment-key "${this.key}"`,
			fix: "give each its own `comment-key`, or its own `shard`"
		}]);
		return attempts.toSorted((a, b) => b.attempt - a.attempt).slice(0, 1);
	}
};
// src/github/trigger.ts
async function triggeringRun(api, workflow, trigger) {
	const { id, event, head_sha: commit, head_branch: branch, head_repository: head } = trigger;
	const run = {
		...workflow,
		runId: id,
		commit,
		checkedOut: commit
	};
	if (!event.startsWith("pull_request")) return {
		...run,
		baseBranch: branch ?? void 0,
		onBaseBranch: true
	};
	const query = {
		...workflow.repository,
		state: "open",
		per_page: 100
	};
	const [pull, another] = (head ? await api.paginate(api.pulls.list, {
		...query,
		head: `${head.owner.login}:${branch}`
	}) : []).filter((pull) => pull.head.sha === commit && pull.head.repo?.id === head?.id);
	if (!pull || another) {
		info(`${another ? "More than one" : "No"} open pull request is at ${commit}, so no comment is posted.`);
		return {
			...run,
			baseBranch: void 0
		};
	}
	const pullRequest = {
		number: pull.number,
		fromFork: head?.id !== pull.base.repo.id
	};
	return {
		...run,
		pullRequest,
		baseBranch: pull.base.ref,
		baseCommit: pull.base.sha,
		onBaseBranch: false
	};
}
// src/github/baseline.ts
const MAX_RUNS = 20;
async function candidateRuns(api, workflow) {
	const { repository, runId, onBaseBranch, baseBranch: branch, baseCommit } = workflow;
	const { data: own } = await api.actions.getWorkflowRun({
		...repository,
		run_id: runId
	});
	const list = async (filter) => {
		const query = {
			...repository,
			workflow_id: own.workflow_id,
			branch,
			exclude_pull_requests: true
		};
		const { data } = await api.actions.listWorkflowRuns({
			...query,
			...filter,
			per_page: 100
		});
		return data.workflow_runs.filter(({ event, head_repository: head }) => BRANCH_EVENTS.includes(event) && head?.id === own.repository.id).filter(({ id }) => !onBaseBranch || id < runId).sort((a, b) => b.id - a.id);
	};
	const latest = await list({});
	if (!baseCommit) return {
		related: inOrder(latest),
		others: []
	};
	const isAtBase = (run) => run.head_sha === baseCommit;
	const atBase = (latest.some(isAtBase) ? latest : await list({ head_sha: baseCommit })).filter(isAtBase);
	const ancestors = await ancestorsOf(api, workflow, baseCommit);
	const earlier = ancestors ? ancestors.flatMap((commit) => latest.filter((run) => run.head_sha === commit)) : latest.filter(({ id }) => id < (atBase.at(-1)?.id ?? 0));
	const related = /* @__PURE__ */ new Set([...atBase, ...earlier]);
	return {
		related: inOrder([...related]),
		others: inOrder(latest.filter((run) => !related.has(run)))
	};
}
function ancestorsOf(api, { repository }, sha) {
	return api.repos.listCommits({
		...repository,
		sha,
		per_page: 100
	}).then(({ data }) => data.map((commit) => commit.sha), () => void 0);
}
function inOrder(runs) {
	const isCancelled = (run) => Number(run.conclusion === "cancelled");
	return runs.toSorted((a, b) => isCancelled(a) - isCancelled(b)).slice(0, MAX_RUNS).map(({ id }) => id);
}
// src/action/remote.ts
function readGitHub({ publishing }, seconds, cancelled, read) {
	const signal = AbortSignal.any([timeLimit(seconds), cancelled]);
	return untilAborted(read(connect(publishing.token, signal)), signal);
}
// src/action/baseline.ts
const BASELINE_SECONDS = 60;
const MAX_DOWNLOADS = 5;
async function lookUpBaseline(inputs, given, cancelled) {
	if (!inputs.findsBaseline) return { baseline: inputs.settings.baseline };
	const { token, commentKey } = inputs.publishing;
	const workflow = comparedWith(given, inputs);
	const none = (note) => ({ notes: inputs.settings.baseDir ? [] : [note] });
	if (!token) return { baseline: none("No baseline: `github-token` is empty. Pass a token, or set `baseline: none`.") };
	if (!workflow.baseBranch) return { baseline: none("No baseline: this run is not on a branch. Name a folder as `baseline`.") };
	try {
		const found = await readGitHub(inputs, BASELINE_SECONDS, cancelled, (api) => new Search(new StoredRuns(api, workflow, commentKey), workflow).run());
		return { baseline: typeof found === "string" ? none(found) : found };
	} catch (error) {
		return {
			baseline: none(whyNoBaseline(error)),
			hasFailed: true
		};
	}
}
function comparedWith(workflow, { updateHistory, settings }) {
	const { onBaseBranch, baseBranch, defaultBranch, checkedOut } = workflow;
	if (!(onBaseBranch && baseBranch && defaultBranch && baseBranch !== defaultBranch) || updateHistory || settings.gate) return workflow;
	return {
		...workflow,
		baseBranch: defaultBranch,
		baseCommit: checkedOut,
		onBaseBranch: false
	};
}
var Search = class {
	stored;
	workflow;
	branch;
	damaged = [];
	cause;
	downloads = 0;
	constructor(stored, workflow) {
		this.stored = stored;
		this.workflow = workflow;
		this.branch = code(workflow.baseBranch ?? "");
	}
	async run() {
		const { branch, damaged } = this;
		const { related, others } = await candidateRuns(this.stored.api, this.workflow);
		const near = await this.bestOf(related);
		const found = near ?? await this.bestOf(others);
		const unread = damaged.slice(0, 1).map((why) => `The history of ${branch} could not be read: ${why}. ${found ? "Another run's is used." : "Run this workflow there again."}`);
		if (!found && unread.length > 0) return {
			notes: unread,
			doubt: `the history of ${branch} could not be read`
		};
		if (!found) return this.cause ?? `No baseline: ${branch} has no earlier results. Run this workflow on \`push\` to it, with the same \`comment-key\`.`;
		const unrelated = `The baseline is not of this run's base commit or of one before it, so a change on ${branch} may show as this run's. Update the branch.`;
		return {
			...found,
			notes: [
				...found.notes,
				...unread,
				...near ? [] : [unrelated]
			]
		};
	}
	async bestOf(runIds) {
		let best;
		for (const id of runIds) {
			if (best?.rank === 0 || this.downloads >= MAX_DOWNLOADS) break;
			const read = await this.read(id).catch((error) => this.passOver(error));
			if (read && (!best || read.rank < best.rank)) best = read;
		}
		return best?.baseline;
	}
	async read(runId) {
		const parts = await this.stored.partsOf(runId);
		const kept = parts.filter(({ expired }) => !expired);
		if (kept.length < parts.length) this.cause ??= `No baseline: the results of ${this.branch} have expired. Run this workflow there again, or on a \`schedule\`.`;
		if (kept.length === 0) return void 0;
		this.downloads++;
		const folders = [...(await this.stored.download(kept, LIMIT_MIB.own)).keys()];
		const { plan, ending } = openRun(folders);
		const baseline = await loadBaseline({ folders });
		const history = baseline.history && {
			...baseline.history,
			branch: this.workflow.baseBranch
		};
		return {
			baseline: {
				...baseline,
				history
			},
			rank: (plan.updatesHistory ? 0 : 2) + (ending.stopped ? 1 : 0)
		};
	}
	passOver(error) {
		if (error instanceof DamagedHistory) this.damaged.push(error.problems[0]?.message.replace(/^.*(?=history\.json)/, "") ?? "");
		else if (error instanceof InvalidInput || statusOf(error) === 410) this.cause ??= whyNoBaseline(error);
		else throw error;
	}
};
// src/action/report.ts
const LOOKUP_SECONDS = 60;
const DOWNLOAD_SECONDS = 300;
const UNTRUSTED_NOTES = 4;
const UNTRUSTED_RECORD_MIB = 8;
const FROM_A_FORK = "These results come from a fork's own run, whose code could have written anything in them.";
async function workflowToReport(inputs, own, cancelled) {
	const { trigger } = own;
	if (!trigger) return own;
	try {
		return await readGitHub(inputs, LOOKUP_SECONDS, cancelled, (api) => triggeringRun(api, own, trigger));
	} catch (error) {
		throw new Error(whyNotRead(error, "the pull request", "pull-requests: write"));
	}
}
async function reportOn(inputs, workflow, cancelled) {
	inputs.check();
	const folder = path.resolve(workflow.workspace, inputs.workingDirectory);
	mkdirSync(folder, { recursive: true });
	process.chdir(folder);
	const parts = await readGitHub(inputs, DOWNLOAD_SECONDS, cancelled, (api) => downloadParts(new StoredRuns(api, workflow, inputs.publishing.commentKey), workflow)).catch((error) => {
		if (error instanceof InvalidInput) throw error;
		throw new Error(whyNotRead(error, "the results", "actions: read"));
	});
	const all = [...parts.values()];
	const isRepeated = all.some(({ attempt }) => attempt > 1);
	const folders = [...parts.keys()];
	const hasOwnBase = !workflow.trigger && inputs.findsBaseline && hadBase(folders);
	const { traceFolders, ...run } = await rebuildReports({
		folders,
		out: inputs.settings.out,
		gate: inputs.settings.gate,
		baseline: hasOwnBase ? void 0 : (await lookUpBaseline(inputs, workflow, cancelled)).baseline,
		limitMib: workflow.trigger && UNTRUSTED_RECORD_MIB,
		amend(stored) {
			const { plan, ending } = workflow.trigger ? asUntrusted(stored, inputs, workflow) : stored;
			const notes = isRepeated ? ["Jobs of this run were run again; the latest attempt of each counts."] : [];
			return {
				plan: {
					...plan,
					notes: [...notes, ...plan.notes]
				},
				ending
			};
		}
	});
	new ConsoleReporter().finished(run.results, displayPath(run.folder));
	const linkTo = (ids) => ids.length > 1 ? `${runUrl(workflow)}#artifacts` : ids[0] ? artifactUrl(workflow, ids[0]) : void 0;
	const tracesOf = (part) => part?.tracesId ? [part.tracesId] : [];
	const links = {
		results: linkTo(all.map(({ id }) => id)),
		traces: linkTo(all.flatMap(tracesOf)),
		trace: (name) => linkTo(tracesOf(parts.get(traceFolders.get(name) ?? "")))
	};
	return {
		...run,
		links
	};
}
function hadBase(folders) {
	const { followsUp, checkout } = openRun(folders).plan;
	return Boolean(followsUp || checkout);
}
async function downloadParts(stored, { runId, trigger }) {
	const parts = await stored.partsOf(runId);
	const kept = parts.filter(({ expired }) => !expired);
	if (kept.length > 0) return stored.download(kept, trigger ? LIMIT_MIB.untrusted : LIMIT_MIB.own);
	throw new Error(parts.length > 0 ? "they have expired: run all of its jobs again" : `the run uploaded none under the comment-key "${stored.key}": its log says whether the input was invalid or the upload failed`);
}
function asUntrusted({ plan, ending }, { findsBaseline, settings }, { pullRequest }) {
	const quoted = [...plan.notes, ...ending.notes].slice(0, UNTRUSTED_NOTES).map((note) => `The run says: ${note}`);
	return {
		plan: {
			...plan,
			gate: "threshold",
			isDefaultGate: !plan.hasMinPassRate,
			history: void 0,
			updatesHistory: void 0,
			doubt: plan.doubt && "the run says that it could not read the history",
			checkout: findsBaseline || settings.baseline ? void 0 : plan.checkout,
			notes: [...pullRequest?.fromFork ? [FROM_A_FORK] : [], ...quoted]
		},
		ending: {
			...ending,
			notes: []
		}
	};
}
// src/action/secrets.ts
function hideToken(token) {
	registerSecret(token);
	if (token) setSecret(token);
	delete process.env["INPUT_GITHUB-TOKEN"];
}
function maskSecretsInLog() {
	for (const text of new Set(Object.values(process.env))) {
		if (text && text !== "***" && redact(text) === "***") setSecret(text);
		for (const { value, after } of credentialsIn(text ?? "")) if (!after) setSecret(value);
	}
}
// src/action/run.ts
var StepReporter = class extends ConsoleReporter {
	started(plan) {
		maskSecretsInLog();
		super.started(plan);
	}
};
async function runCases(inputs, workflow, cancelled) {
	inputs.check();
	refuseForkWithSecrets(workflow);
	enterFolder(workflow.workspace, inputs.workingDirectory);
	const reporter = new StepReporter();
	const { baseline, hasFailed } = await lookUpBaseline(inputs, workflow, cancelled);
	const commit = checkedOutCommit(workflow);
	const updateHistory = !hasFailed && updatesHistory(inputs, workflow, commit);
	const settings = {
		...inputs.settings,
		baseline,
		commit,
		updateHistory,
		branch: workflow.baseBranch
	};
	const run = await runSuite(settings, reporter, cancelled);
	reporter.finished(run.results, displayPath(run.folder));
	return run;
}
function updatesHistory({ updateHistory, findsBaseline, settings }, workflow, commit) {
	const { event, baseBranch, defaultBranch, checkedOut } = workflow;
	if (!BRANCH_EVENTS.includes(event) || !baseBranch) return false;
	return updateHistory ?? (baseBranch === defaultBranch && (event !== "workflow_dispatch" || commit === checkedOut) && (findsBaseline || settings.baseline !== void 0));
}
function checkedOutCommit({ checkedOut }) {
	const { status, stdout } = spawnSync("git", ["rev-parse", "HEAD"], {
		encoding: "utf8",
		timeout: 1e4
	});
	return status === 0 ? stdout.trim() : checkedOut || void 0;
}
function refuseForkWithSecrets({ event, pullRequest, trigger }) {
	if (!(trigger ? trigger.head_repository?.id !== trigger.repository.id : event === "pull_request_target" && pullRequest?.fromFork)) return;
	throw new InvalidInput([{
		message: `cases are code, and ${event} would give a fork's the repository's secrets`,
		fix: "run this workflow on pull_request, and comment with `mode: report` under workflow_run"
	}]);
}
function enterFolder(workspace, given) {
	const folder = path.resolve(workspace, given);
	if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new InvalidInput([{
		message: `working-directory: there is no folder ${given}`,
		fix: "name one relative to the workspace, and run actions/checkout first"
	}]);
	process.chdir(folder);
}
// src/action/main.ts
async function main() {
	const cancelled = onInterrupt();
	const inputs = readInputs();
	hideToken(inputs.publishing.token);
	let workflow = currentWorkflow();
	const isReport = inputs.mode === "report";
	const work = async () => {
		if (!isReport) return runCases(inputs, workflow, cancelled);
		workflow = await workflowToReport(inputs, workflow, cancelled);
		return reportOn(inputs, workflow, cancelled);
	};
	const { verdict, failsStep, render, annotations, run } = await work().then(conclusionOfRun, (error) => {
		info(escapeLog(redact(messageOf(error))));
		return conclusionOfError(error, inputs.mode);
	});
	const outputErrors = [];
	const setOutput$1 = (name, value) => {
		try {
			setOutput(name, value);
		} catch (error) {
			outputErrors.push(error);
		}
	};
	setOutput$1("verdict", verdict);
	setOutput$1("pass-k", run?.results.suite.passK?.estimate);
	setOutput$1("recovery-rate", run?.results.recoveryRate);
	setOutput$1("results-path", run?.folder);
	const publisher = new Publisher(workflow, inputs.publishing, cancelled);
	Object.assign(publisher.links, run?.links);
	if (run && !isReport) await publisher.upload(run.folder, "results", inputs.settings.shard);
	else if (run) await publisher.upload(run.folder, workflow.trigger ? "page" : "report");
	setOutput$1("artifact-url", publisher.links.results);
	setOutput$1("comment-url", await publisher.comment(render, verdict === "passed"));
	await publisher.summarise(render);
	const warnings = publisher.warnings.map((message) => ({
		level: "warning",
		message
	}));
	annotate(workflow, [...warnings, ...annotations]);
	const [cause] = outputErrors;
	if (cause) throw new Error(`the step's outputs could not be set: ${messageOf(cause)}`);
	return failsStep;
}
function failEarlyExit() {
	setFailed("passk was ended before it had finished");
}
ignoreOutputErrors();
process.once("exit", failEarlyExit);
withOwnSecrets(() => main().catch((error$1) => {
	error(escapeLog(redact(`passk could not finish: ${messageOf(error$1)}`)));
	return true;
})).then((fails) => {
	process.off("exit", failEarlyExit);
	exitWith(fails ? ExitCode.Failure : ExitCode.Success);
});
export {};
