import { r as sum, t as groupBy } from "./collections.js";
import { setMaxListeners } from "node:events";
import { o as messageOf } from "./errors.js";
import { c as oneLine, n as code, o as namesOf, r as count, t as clip, x as redactJson, y as redact } from "./wording.js";
import { a as paired, i as lanesOf, n as drain, o as BudgetKeeper, r as jobsOf, t as runTrial } from "./trial.js";
import { o as Resources } from "./masking.js";
import { t as MEBIBYTE } from "./body.js";
import { n as isInside, t as displayPath } from "./files.js";
import { n as canonical, r as childOf, v as stringsIn } from "./json.js";
import { a as checkoutFolder, c as agentOf, d as goldenFileOf, f as loadGoldens, i as variantsOf, l as readCase, n as selectorOf, o as openCheckout, p as writeGoldens, r as outlineOf, s as checkSecrets, t as loadSuite, y as handlerCodeOf } from "./load.js";
import { $ as updateSidecar, J as loadLocators, X as writeLocators, Y as locatorFileOf, a as findConfig, b as check, c as serversOf, dn as AgentConfig, fn as renderFields, l as agentKey, m as refuseHostedRunner, mn as Scope, o as loadConfig, pt as CaseFields, t as discover, tt as Files } from "./discover.js";
import { O as judgeRound } from "./notes.js";
import { existsSync } from "node:fs";
import { i as referencesOf, o as variablesOf } from "./selection.js";
import { t as PLACEHOLDER } from "./syntax.js";
import { y as hashOf } from "./folder.js";
import { n as loadBaseline } from "./write-reports.js";
import { t as checkHandlers } from "./check-handlers.js";
import { n as afterWriting, t as RunOutput } from "./output.js";
import { n as shardOf, t as planOf } from "./plan2.js";
// src/runner/trial/screenshot.ts
const PER_VARIANT = 3;
var ScreenshotAllowance = class {
	charactersLeft = 8 * MEBIBYTE;
	taken = /* @__PURE__ */ new Map();
	take(variant, picture) {
		const taken = this.taken.get(variant) ?? 0;
		const screenshot = taken < PER_VARIANT ? picture?.toString("base64") : void 0;
		if (!screenshot || screenshot.length > this.charactersLeft) return void 0;
		this.charactersLeft -= screenshot.length;
		this.taken.set(variant, taken + 1);
		return screenshot;
	}
};
// src/runner/execute.ts
const MAX_LATE_CALLS = 1e4;
async function execute(suite, options) {
	const { base, recorders, out } = options;
	const budget = new BudgetKeeper(suite.config.fields.budget);
	const resources = new Resources(suite);
	const baseResources = base && new Resources(base.suite, {
		head: resources,
		folder: base.folder
	});
	const broken = resources.handlers.broken.signal;
	const stop = AbortSignal.any([
		options.stop,
		broken,
		budget.outOfTime.signal
	]);
	const noMore = AbortSignal.any([stop, budget.outOfTokens.signal]);
	const twins = new Map(base?.suite.variants.map((variant) => [variant.plan.name, variant]));
	const screenshots = new ScreenshotAllowance();
	const lateCalls = /* @__PURE__ */ new Map();
	let left = 0;
	const lateCallOf = (job) => (tool) => {
		if (job.extra?.side !== "base" && !lateCalls.has(job) && lateCalls.size < MAX_LATE_CALLS) lateCalls.set(job, tool);
	};
	const work = async (job, admission) => {
		const { extra } = job;
		const record = await runTrial(job, {
			resources: extra?.side === "base" && baseResources || resources,
			stop,
			admission,
			out,
			locators: suite.locators,
			onLateCall: lateCallOf(job),
			...extra ? { trace: "off" } : {
				trace: options.trace,
				recorders,
				screenshots
			}
		});
		if (!record) return;
		left--;
		budget.add(record);
		options.onRecord(record);
	};
	const runBatch = async (batch) => {
		const trialsOf = ({ plan }) => batch.trials.get(plan.name) ?? 0;
		const variants = suite.variants.filter(trialsOf);
		const doubled = batch.baseRound ? variants.filter(({ plan }) => twins.has(plan.name)) : [];
		left = sum([...variants, ...doubled], trialsOf);
		const added = batch.round ? variants : doubled;
		if (added.length > 0) options.onBatch(batch, added.length, batch.round ? left : sum(doubled, trialsOf));
		await Promise.all(lanesOf(variants, options.concurrency).map((lane) => drain(paired(jobsOf(lane.variants, trialsOf), twins, batch), lane.concurrency, noMore, work)));
	};
	setMaxListeners(0, stop);
	let stopped;
	try {
		if (suite.variants.length > 0) await resources.startServers(stop);
		if (twins.size > 0) await baseResources?.startServers(stop);
		for (const batch of options.scheduler) {
			await runBatch(batch);
			if (left > 0) break;
		}
		stopped = options.stop.aborted || broken.aborted || left > 0 ? messageOf(noMore.reason) : budget.unmeasured ?? await resources.takeover() ?? await baseResources?.takeover();
	} finally {
		budget.close();
		await Promise.all([resources.close(), baseResources?.close()]);
	}
	return {
		stopped,
		finished: left === 0,
		notes: [],
		lateCalls: [...lateCalls].map(([{ variant, trial, extra }, tool]) => ({
			variant: variant.plan.name,
			trial,
			round: extra?.round,
			tool: clip(tool, 200)
		}))
	};
}
// src/runner/golden-recorder.ts
var GoldenRecorder = class {
	candidates = /* @__PURE__ */ new Map();
	add({ variant: { plan }, trial }, calls) {
		const variant = plan.name;
		const ofVariant = this.candidates.get(variant) ?? /* @__PURE__ */ new Map();
		const { seen = 0, firstTrial = trial } = ofVariant.get(canonical(calls)) ?? {};
		ofVariant.set(canonical(calls), {
			calls,
			seen: seen + 1,
			firstTrial: Math.min(firstTrial, trial)
		});
		this.candidates.set(variant, ofVariant);
	}
	async write({ variants }) {
		const eligible = variants.filter(({ agent, fault }) => agent && !fault);
		const notes = [];
		for (const [file, group] of groupBy(eligible, ({ place }) => goldenFileOf(place.source.file))) {
			const chosen = group.map(({ plan: { name }, place }) => ({
				name,
				place,
				calls: this.commonest(name)
			}));
			const recorded = chosen.flatMap(({ name, calls }) => calls ? [[name, calls]] : []);
			const { place } = chosen.find(({ calls }) => calls) ?? {};
			if (place) {
				await updateSidecar(file, (files) => loadGoldens(place, files), (stored) => writeGoldens(file, new Map([...stored, ...recorded])));
				notes.push(`Recorded ${count(recorded.length, "golden")} in \`${displayPath(file)}\`.`);
			}
			for (const { name, calls } of chosen) if (!calls) notes.push(`No golden was recorded for ${name}: no trial passed.`);
		}
		return notes;
	}
	commonest(variant) {
		const candidates = [...this.candidates.get(variant)?.values() ?? []];
		const orderOf = ({ calls }) => canonical(calls.map(({ tool }) => tool));
		const orders = new Map([...groupBy(candidates, orderOf)].map(([order, group]) => [order, sum(group, ({ seen }) => seen)]));
		const alike = (candidate) => orders.get(orderOf(candidate)) ?? 0;
		return candidates.sort((a, b) => b.seen - a.seen || alike(b) - alike(a) || a.firstTrial - b.firstTrial)[0]?.calls;
	}
};
// src/runner/locator-recorder.ts
var LocatorRecorder = class {
	firsts = /* @__PURE__ */ new Map();
	add({ variant, trial }, locators) {
		if (variant.fault || trial >= (this.firsts.get(variant)?.trial ?? 1e400)) return;
		const seen = locators.seen.map(([selector, { image, ...rest }]) => [selector, {
			...redactJson(rest),
			image: locators.options.usesSecrets() ? void 0 : image
		}]);
		this.firsts.set(variant, {
			trial,
			seen
		});
	}
	async write({ variants, locators }) {
		const notes = [];
		for (const [file, group] of groupBy(variants, ({ place }) => locatorFileOf(place.source.file))) {
			const seen = groupBy(group.flatMap((variant) => this.firsts.get(variant)?.seen ?? []), ([selector]) => selector);
			const place = group[0]?.place;
			if (!place || seen.size === 0) continue;
			const save = (recorded) => {
				for (const [selector, entries] of seen) {
					const fresh = entries.map(([, fingerprint]) => fingerprint);
					const atStart = locators.get(file)?.get(selector) ?? [];
					recorded.set(selector, merged(recorded.get(selector) ?? [], fresh, atStart));
				}
				writeLocators(file, recorded);
			};
			await updateSidecar(file, (files) => loadLocators(place, files), save);
			notes.push(`Recorded ${count(seen.size, "selector")} in \`${displayPath(file)}\`.`);
		}
		return notes;
	}
};
function merged(old, fresh, atStart) {
	const identity = ({ image, ...rest }) => canonical([rest, image !== void 0]);
	const known = new Map(old.map((fingerprint) => [identity(fingerprint), fingerprint]));
	const replaceable = new Set([...atStart, ...fresh].map(identity));
	const kept = old.filter((fingerprint) => !replaceable.has(identity(fingerprint)) || !fresh.some(({ page }) => page === fingerprint.page));
	const current = [...groupBy(fresh, identity)].flatMap(([key, [first]]) => first?.name && known.get(key) || first || []);
	return [...kept, ...current];
}
// src/runner/scheduler.ts
function plannedTrials(variants) {
	return new Map(variants.map(({ name, planned }) => [name, planned]));
}
function fixedCounts(variants) {
	return [{ trials: plannedTrials(variants) }];
}
function* checkoutRounds(variants, analysis, isShard) {
	yield {
		trials: plannedTrials(variants),
		baseRound: "screen"
	};
	for (let round = "screen";;) {
		const rows = analysis.rows(round);
		const { next } = judgeRound(round, rows, { goOn: isShard });
		if (!next) return;
		round = next.name;
		yield {
			round,
			baseRound: round,
			trials: new Map(next.rows.map((i) => [rows[i]?.name ?? "", next.trials]))
		};
	}
}
// src/suite/base/addresses.ts
const ADDRESS_KEYS = /* @__PURE__ */ new Set(["url", "target"]);
function addressOf(template, scope) {
	const text = template.replace(PLACEHOLDER, (placeholder) => {
		try {
			return scope.text(placeholder);
		} catch {
			return placeholder;
		}
	});
	if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return void 0;
	const url = new URL(text);
	if ([
		"localhost",
		"[::1]",
		"0.0.0.0"
	].includes(url.hostname)) url.hostname = "127.0.0.1";
	return url;
}
function appsOf({ steps, settings, needs, values, declared }, servers) {
	const scope = new Scope(values, declared);
	const home = settings.baseUrl ? addressOf(settings.baseUrl, scope) : void 0;
	const apps = steps.flatMap(({ declaration, fields }) => {
		const named = [...stringsIn(fields)].flatMap(([text, keys]) => keys.length === 1 && ADDRESS_KEYS.has(keys[0]) ? addressOf(text, scope)?.origin ?? [] : []);
		const usesHome = named.length === 0 && "url" in fields || declaration.needs?.(fields).includes("baseUrl");
		return [...named, ...usesHome && home ? [home.href] : []].filter((address) => !("tool" in fields) || servers.has(new URL(address).origin));
	});
	return apps.length === 0 && needs.has("browser") && home ? [home.href] : apps;
}
// src/suite/base/cases.ts
function fileOf({ place }) {
	return place.source.file;
}
async function casesOf({ checkout, config, files }, suite) {
	const counterparts = [...new Set(suite.variants.map(fileOf))].map(checkout.counterpart).filter(existsSync);
	const others = await discover([config.place?.folder ?? checkout.folder], config, []);
	const cases = /* @__PURE__ */ new Map();
	for (const place of [.../* @__PURE__ */ new Set([...counterparts, ...others])].flatMap((file) => files.documents(file) ?? [])) {
		const name = oneLine(String(childOf(place.value, "name") ?? childOf(place.value, "title"))).trim().normalize();
		if (!cases.has(name)) cases.set(name, place);
	}
	return cases;
}
async function baseVariantsOf({ checkout, config, files }, cases, suite, selection) {
	const ours = new Map(suite.variants.map((variant) => [variant.plan.name, variant]));
	const ourCases = new Set(suite.variants.map(({ plan }) => plan.case));
	const paths = (selection.paths.length > 0 ? selection.paths : ["."]).map(checkout.counterpart);
	const isSelected = selectorOf(selection);
	const found = /* @__PURE__ */ new Map();
	for (const [caseName, place] of cases) {
		const isInPaths = paths.some((given) => isInside(given, place.source.file));
		const read = (isInPaths || ourCases.has(caseName)) && await readCase(place, config, files);
		if (!read) continue;
		const goldens = loadGoldens(place, files);
		for (const theirs of variantsOf(outlineOf(read, {
			config,
			files,
			overrides: selection,
			goldens
		}))) {
			const { name, minPassRate, ownMinPassRate, golden, quarantine } = theirs.plan;
			const own = ours.get(name);
			if (!own && !(isInPaths && isSelected(theirs))) continue;
			const differs = (part) => !!own && part(own) !== part(theirs);
			const edited = differs(contentOf);
			const newSetting = selection.sharesServer || differs(settingOf);
			found.set(name, {
				name,
				minPassRate,
				ownMinPassRate,
				golden,
				quarantine,
				edited,
				newSetting
			});
		}
	}
	return [...found.values()];
}
function contentOf({ plan, steps }) {
	return hashOf([
		plan.definition,
		plan.golden,
		handlerCodeOf(steps)
	]);
}
function settingOf({ steps, place, context, world, declared, judge, settings }) {
	const variables = new Map([...declared].map(([name, fields]) => [name, {
		fields,
		place
	}]));
	const own = {
		fields: [context, world.templated ? world.seed : null],
		place
	};
	const { names } = referencesOf([...steps, own], variables);
	return hashOf([
		[...names].map((name) => declared.get(name)),
		judge?.fields,
		settings
	]);
}
// src/suite/base/side.ts
const SAME_ADDRESS = "give the base another address with `--base-var`";
async function loadBaseSide(suite, selection) {
	const { baseDir, baseVariables } = selection;
	const ourConfig = suite.config.place?.source.file;
	const landmarks = [...new Set([ourConfig ?? [], suite.variants.map(fileOf)].flat())];
	const checkout = openCheckout(checkoutFolder(baseDir, landmarks), landmarks);
	const files = new Files();
	const config = await loadConfig(configOf(checkout, landmarks[0] ?? ".", ourConfig), files);
	const project = {
		checkout,
		config,
		files
	};
	const cases = await casesOf(project, suite);
	const scope = new Scope(Object.entries({
		...selection.variables,
		...baseVariables
	}), new Map(Object.entries({
		...suite.config.fields.variables,
		...config.fields.variables
	})));
	const originOf = (url, side) => addressOf(url, side)?.origin ?? url;
	const ours = new Set(suite.servers.map(({ fields }) => originOf(fields.url, suite.scope)));
	const declaredServers = serversOf(config).map((server) => ({
		...server,
		origin: originOf(server.fields.url, scope)
	}));
	const servers = declaredServers.filter(({ origin }) => !ours.has(origin));
	checkSecrets([referencesOf(servers, new Map(variablesOf(config.place, config.fields.variables))).secrets]);
	const declared = {
		config,
		cases,
		servers: /* @__PURE__ */ new Set([...ours, ...servers.map(({ origin }) => origin)]),
		variables: baseVariables
	};
	const reasonToSkip = config.broken ? `the base's config has a mistake (${describe(files.problems[0])})` : checkout.isOurs && Object.keys(baseVariables).length === 0 ? "the base checkout is the commit under test; check out the base branch" : void 0;
	const variants = [];
	const leftOut = [];
	for (const variant of suite.variants) {
		const counterpart = reasonToSkip ?? await baseVariantOf(variant, declared);
		if (typeof counterpart === "string") leftOut.push({
			name: variant.plan.case,
			why: counterpart
		});
		else variants.push(counterpart);
	}
	const shared = declaredServers.filter(({ origin }) => variants.length > 0 && ours.has(origin));
	const notes = [...[...groupBy(leftOut, ({ why }) => why)].map(([why, group]) => `${namesOf([...new Set(group.map(({ name }) => name))])}: not compared, since ${why}.`), ...shared.map(({ origin }) => `Both sides use this change's server at ${code(origin)}, so a fault in it is no regression; ${SAME_ADDRESS}.`)];
	return {
		commit: checkout.commit,
		variants: await baseVariantsOf(project, cases, suite, {
			...selection,
			sharesServer: shared.length > 0
		}),
		suite: {
			...suite,
			variants,
			servers,
			scope,
			notes: notes.map((note) => redact(note))
		},
		folder: config.place?.folder ?? checkout.counterpart(suite.config.place?.folder ?? ".")
	};
}
function describe(problem) {
	return `${problem?.position ? `${problem.position.file}:${problem.position.line}: ` : ""}${problem?.message}`;
}
function configOf(checkout, landmark, ours) {
	const counterpart = ours && checkout.counterpart(ours);
	const found = counterpart && existsSync(counterpart) ? counterpart : findConfig(checkout.counterpart(landmark));
	return found && isInside(checkout.folder, found) ? found : void 0;
}
async function baseVariantOf(ours, base) {
	const values = new Map([...ours.values, ...Object.entries(base.variables)]);
	const counterpart = ours.agent ? await withBaseAgent({
		...ours,
		values
	}, base) : {
		...ours,
		values
	};
	if (typeof counterpart === "string") return counterpart;
	const [ourUrl, baseUrl] = [ours, counterpart].map((side) => {
		const url = side.agent?.fields.url;
		return url && addressOf(url, new Scope(side.values, side.agentVariables ?? side.declared))?.href;
	});
	if (ourUrl && ourUrl === baseUrl) return `both sides would reach the same agent; ${SAME_ADDRESS}`;
	const [ourApps, baseApps] = [ours, counterpart].map((side) => appsOf(side, base.servers).join(" "));
	if (ourApps === baseApps && (ourApps || !ours.agent)) return `both sides would reach the same app; ${SAME_ADDRESS}`;
	return counterpart;
}
async function withBaseAgent(variant, { config, cases }) {
	const place = cases.get(variant.plan.case);
	const fields = place && await check(place, CaseFields);
	if (place && !fields) return `the base's case has a mistake (${describe(place.problems.at(-1))})`;
	const chosen = childOf(variant.place.value, "agent");
	const holder = place ?? config.place;
	if (!holder || !place && chosen && typeof chosen !== "string") return "the base has no such agent";
	const agent = agentOf({
		fields: fields ?? { agent: typeof chosen === "string" ? chosen : void 0 },
		place: holder
	}, config);
	if (!agent) return "the base has no such agent";
	const variables = new Map([...variablesOf(config.place, config.fields.variables), ...variablesOf(place, fields?.variables)]);
	const own = [...variables].map(([name, written]) => [name, written.fields]);
	const agentVariables = new Map([...variant.declared, ...own]);
	checkSecrets([referencesOf([agent, ...agentKey(agent)], variables).secrets]);
	try {
		renderFields(agent.fields, AgentConfig, new Scope(variant.values, agentVariables));
	} catch (error) {
		return `the base's agent cannot be set up (${messageOf(error)})`;
	}
	const tools = !childOf(variant.place.value, "tools") && config.tools || variant.tools;
	return {
		...variant,
		agent,
		agentVariables,
		tools
	};
}
// src/commands/run/heap.ts
const LONG_RUN_TRIALS = 1e4;
function keepHeapSmall(trials) {
	if (trials < LONG_RUN_TRIALS) return;
	process.getBuiltinModule("node:v8").setFlagsFromString("--heap-growing-percent=30 --semi-space-growth-factor=1");
}
// src/commands/run/run-suite.ts
async function runSuite(settings, progress, interrupt) {
	const whole = await loadSuite(settings);
	await checkHandlers(whole, interrupt);
	refuseHostedRunner(whole);
	const { baseDir } = settings;
	const base = baseDir ? await loadBaseSide(whole, {
		...settings,
		baseDir
	}) : void 0;
	const plan = planOf(whole, settings, base);
	const suite = shardOf(whole, settings);
	const variants = suite.variants.map((variant) => variant.plan);
	keepHeapSmall(sum(variants, ({ planned }) => planned));
	const baseline = await loadBaseline(settings.baseline);
	const output = await RunOutput.open(settings.out, plan);
	const recorders = {
		golden: settings.recordGolden ? new GoldenRecorder() : void 0,
		locators: settings.recordLocators ? new LocatorRecorder() : void 0
	};
	const tell = teller(suite, output.analysis, progress);
	progress.started(plan);
	let ending = await execute(suite, {
		...settings,
		scheduler: base ? checkoutRounds(variants, output.analysis, (plan.shard?.count ?? 1) > 1) : fixedCounts(variants),
		recorders,
		stop: AbortSignal.any([interrupt, output.failed]),
		base: base && {
			...base,
			suite: shardOf(base.suite, settings, whole)
		},
		onBatch: ({ round, baseRound }, count, trials) => progress.roundStarted(round ?? baseRound ?? "", count, trials),
		onRecord(record) {
			output.add(record);
			tell(record);
		}
	});
	for (const [what, recorder] of [["a golden", recorders.golden], ["a locator record", recorders.locators]]) if (recorder && !ending.stopped) ending = await afterWriting(ending, what, () => recorder.write(suite));
	return output.close(ending, baseline);
}
function teller({ variants }, analysis, progress) {
	const waiting = new Map(variants.map(({ plan }) => [plan.name, {
		plan,
		trials: plan.planned
	}]));
	return (record) => {
		progress.trialEnded(record);
		const left = record.round ? void 0 : waiting.get(record.variant);
		if (left && --left.trials === 0) progress.variantEnded(analysis.caseResult(left.plan));
	};
}
export { runSuite as t };
