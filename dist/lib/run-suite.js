import path from "node:path";
import { r as sum, t as groupBy } from "./collections.js";
import { a as messageOf } from "./errors.js";
import { existsSync, readFileSync, statSync } from "node:fs";
import { $ as CaseFields, G as findConfig, Gt as renderFields, K as loadConfig, Nt as refuseHostedRunner, Wt as check, X as impliedSecret, c as Files, m as discover, n as locatorFileOf, o as updateSidecar, on as Scope, pn as AgentConfig, r as writeLocators, t as loadLocators } from "./locators.js";
import { n as isInside, r as resolveFrom, t as displayPath } from "./files.js";
import { n as canonical, r as childOf, v as stringsIn } from "./json.js";
import { _ as redact, c as oneLine, n as code, o as namesOf, r as count, y as redactJson } from "./wording.js";
import { S as PLACEHOLDER } from "./locate.js";
import { a as TrialLog, d as hashOf, o as cannotWrite, s as claimFolder } from "./folder.js";
import { T as handlerParts, a as outlineOf, c as referencesOf, d as loadGoldens, f as writeGoldens, i as selectorOf, l as variablesOf, m as readCase, o as variantsOf, p as agentOf, r as loadSuite, s as checkSecrets, t as checkHandlers, u as goldenFileOf } from "./check-handlers.js";
import { n as openCheckout, t as checkoutFolder } from "./checkout.js";
import { n as loadBaseline, o as Analysis, r as TrialSample, t as writeReports } from "./reports.js";
import { o as shareOf, r as judgeRound } from "./rounds.js";
import { setMaxListeners } from "node:events";
import { a as lanesOf, i as jobsOf, n as Resources, o as paired, r as drain, s as BudgetKeeper, t as runTrial } from "./trial.js";
import { n as shardOf, t as planOf } from "./plan2.js";
// src/cases/addresses.ts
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
// src/cases/base-cases.ts
function fileOf({ place }) {
	return place.source.file;
}
async function casesOf({ checkout, config, files }, suite) {
	const twins = [...new Set(suite.variants.map(fileOf))].map(checkout.counterpart).filter(existsSync);
	const others = await discover([config.place?.folder ?? checkout.folder], config, []);
	const cases = /* @__PURE__ */ new Map();
	for (const place of [.../* @__PURE__ */ new Set([...twins, ...others])].flatMap((file) => files.documents(file) ?? [])) {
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
	const handlers = steps.flatMap(({ fields: { handler }, place }) => {
		const file = typeof handler === "string" && resolveFrom(place.folder, handlerParts(handler).file);
		return file && statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8") : [];
	});
	return hashOf([
		plan.definition,
		plan.golden,
		handlers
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
// src/cases/base-side.ts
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
	const declaredServers = (config.fields.servers ?? []).flatMap((fields, i) => config.place ? [{
		fields,
		place: config.place.at("servers", i),
		origin: originOf(fields.url, scope)
	}] : []);
	const servers = declaredServers.filter(({ origin }) => !ours.has(origin));
	checkSecrets([referencesOf(servers, new Map(variablesOf(config.place, config.fields.variables))).secrets], false);
	const declared = {
		config,
		cases,
		servers: /* @__PURE__ */ new Set([...ours, ...servers.map(({ origin }) => origin)]),
		variables: baseVariables
	};
	const obstacle = config.broken ? `the base's config has a mistake (${described(files.problems[0])})` : checkout.isOurs && Object.keys(baseVariables).length === 0 ? "the base checkout is the commit under test; check out the base branch" : void 0;
	const variants = [];
	const leftOut = [];
	for (const variant of suite.variants) {
		const twin = obstacle ?? await twinOf(variant, declared);
		if (typeof twin === "string") leftOut.push({
			name: variant.plan.case,
			why: twin
		});
		else variants.push(twin);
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
function described(problem) {
	return `${problem?.position ? `${problem.position.file}:${problem.position.line}: ` : ""}${problem?.message}`;
}
function configOf(checkout, landmark, ours) {
	const twin = ours && checkout.counterpart(ours);
	const found = twin && existsSync(twin) ? twin : findConfig(checkout.counterpart(landmark));
	return found && isInside(checkout.folder, found) ? found : void 0;
}
async function twinOf(ours, base) {
	const values = new Map([...ours.values, ...Object.entries(base.variables)]);
	const twin = ours.agent ? await withBaseAgent({
		...ours,
		values
	}, base) : {
		...ours,
		values
	};
	if (typeof twin === "string") return twin;
	const [ourUrl, baseUrl] = [ours, twin].map((side) => {
		const url = side.agent?.fields.url;
		return url && addressOf(url, new Scope(side.values, side.agentVariables ?? side.declared))?.href;
	});
	if (ourUrl && ourUrl === baseUrl) return `both sides would reach the same agent; ${SAME_ADDRESS}`;
	const [ourApps, baseApps] = [ours, twin].map((side) => appsOf(side, base.servers).join(" "));
	if (ourApps === baseApps && (ourApps || !ours.agent)) return `both sides would reach the same app; ${SAME_ADDRESS}`;
	return twin;
}
async function withBaseAgent(variant, { config, cases }) {
	const place = cases.get(variant.plan.case);
	const fields = place && await check(place, CaseFields);
	if (place && !fields) return `the base's case has a mistake (${described(place.problems.at(-1))})`;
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
	checkSecrets([referencesOf([agent, ...keyOf(agent)], variables).secrets], false);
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
function keyOf({ fields: { model }, place }) {
	return model ? impliedSecret({
		fields: model,
		place: place.at("model")
	}) : [];
}
// src/run/execute.ts
async function execute(suite, options) {
	const { concurrency, recordGolden, locatorRecorder, trace, out, stop: interrupt, base } = options;
	const budget = new BudgetKeeper(suite.config.fields.budget);
	const resources = new Resources(suite);
	const broken = resources.handlers.broken.signal;
	const stop = AbortSignal.any([
		interrupt,
		broken,
		budget.outOfTime.signal
	]);
	const noMore = AbortSignal.any([stop, budget.outOfTokens.signal]);
	const baseResources = base && new Resources(base.suite, {
		head: resources,
		folder: base.folder
	});
	const twins = new Map(base?.suite.variants.map((variant) => [variant.plan.name, variant]));
	let left = 0;
	const work = async (job, admission) => {
		const { extra } = job;
		const side = extra?.side === "base" && baseResources || resources;
		const record = await runTrial(job, {
			resources: side,
			stop,
			admission,
			recordGolden,
			trace: extra ? "off" : trace,
			out
		}, {
			recorded: suite.locators,
			recorder: extra ? void 0 : locatorRecorder
		});
		if (!record) return;
		left--;
		budget.add(record);
		options.onRecord({
			...record,
			...extra
		});
	};
	const runRound = async (name, variants, trials) => {
		left = sum(variants, ({ plan }) => (trials ?? plan.planned) * (twins.has(plan.name) ? 2 : 1));
		await Promise.all(lanesOf(variants, concurrency).map((lane) => drain(paired(jobsOf(lane.variants, trials), twins, name), lane.concurrency, noMore, work)));
		return left === 0;
	};
	setMaxListeners(0, stop);
	try {
		if (suite.variants.length > 0) await resources.startServers(stop);
		if (twins.size > 0) await baseResources?.startServers(stop);
		const isScreened = await runRound("screen", suite.variants);
		let next = base && isScreened ? options.roundAfter("screen") : void 0;
		while (next) {
			const { name, variants, trials } = next;
			const names = new Set(variants);
			next = await runRound(name, suite.variants.filter(({ plan }) => names.has(plan.name)), trials) ? options.roundAfter(name) : void 0;
		}
		if (interrupt.aborted || broken.aborted || left > 0) return messageOf(noMore.reason);
		return budget.unmeasured ?? await resources.takeover() ?? await baseResources?.takeover();
	} finally {
		budget.close();
		await Promise.all([resources.close(), baseResources?.close()]);
	}
}
// src/run/golden-recorder.ts
var GoldenRecorder = class {
	candidates = /* @__PURE__ */ new Map();
	add({ variant, trial, newGolden: calls }) {
		if (!calls) return;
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
// src/run/locator-recorder.ts
var LocatorRecorder = class {
	firsts = /* @__PURE__ */ new Map();
	add({ variant, trial, locators }) {
		const { seen } = locators;
		if (locators.options.usesSecrets()) for (const [, likeness] of seen) likeness.image = void 0;
		if (!variant.fault && trial < (this.firsts.get(variant)?.trial ?? 1e400)) this.firsts.set(variant, {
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
					const fresh = entries.map(([, { image, ...rest }]) => ({
						...redactJson(rest),
						image
					}));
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
	const known = new Map(old.map((likeness) => [identity(likeness), likeness]));
	const replaceable = new Set([...atStart, ...fresh].map(identity));
	const kept = old.filter((likeness) => !replaceable.has(identity(likeness)) || !fresh.some(({ page }) => page === likeness.page));
	const current = [...groupBy(fresh, identity)].flatMap(([key, [first]]) => first?.name && known.get(key) || first || []);
	return [...kept, ...current];
}
// src/app/heap.ts
const LONG_RUN_TRIALS = 1e4;
function keepHeapSmall(trials) {
	if (trials < LONG_RUN_TRIALS) return;
	process.getBuiltinModule("node:v8").setFlagsFromString("--heap-growing-percent=30 --semi-space-growth-factor=1");
}
// src/app/rounds.ts
function roundAfter(ended, analysis, isShard) {
	const rows = analysis.rows(ended);
	const { next } = judgeRound(ended, rows, { goOn: isShard });
	return next && {
		name: next.name,
		trials: next.trials,
		variants: next.rows.flatMap((i) => rows[i]?.name ?? [])
	};
}
// src/app/run-suite.ts
async function runSuite(settings, progress, interrupt) {
	const whole = await loadSuite(settings);
	await checkHandlers(whole, interrupt);
	refuseHostedRunner(whole);
	const plan = planOf(whole, settings);
	const suite = shardOf(whole, settings);
	keepHeapSmall(sum(suite.variants, (variant) => variant.plan.planned));
	const { baseDir } = settings;
	const base = baseDir ? await loadBaseSide(whole, {
		...settings,
		baseDir
	}) : void 0;
	if (base) {
		plan.checkout = {
			commit: base.commit,
			finished: false,
			variants: base.variants
		};
		plan.notes.push(...base.suite.notes);
		const share = new Set(suite.variants.map((variant) => variant.plan));
		base.suite.variants = base.suite.variants.filter((variant) => share.has(variant.plan));
	}
	const baseline = await loadBaseline(settings.baseline);
	const folder = path.resolve(settings.out);
	const lost = await claimFolder(folder);
	const log = openLog(folder, plan);
	const analysis = new Analysis(plan);
	const sample = new TrialSample();
	const recorder = settings.recordGolden ? new GoldenRecorder() : void 0;
	const locatorRecorder = settings.recordLocators ? new LocatorRecorder() : void 0;
	const waiting = new Map(shareOf(plan.variants, plan.shard).map((variant) => [variant.name, {
		variant,
		trials: variant.planned
	}]));
	const halt = new AbortController();
	const stop = AbortSignal.any([
		interrupt,
		halt.signal,
		lost
	]);
	const onRecord = (record) => {
		try {
			log.append(record);
		} catch (error) {
			halt.abort(/* @__PURE__ */ new Error(`the results could not be written: ${messageOf(error)}`));
		}
		analysis.add(record);
		sample.add(record);
		progress.trialEnded(record);
		if ("round" in record) return;
		recorder?.add(record);
		const left = waiting.get(record.variant);
		if (left && --left.trials === 0) progress.variantEnded(analysis.caseResult(left.variant));
	};
	const nextRound = (ended) => {
		const next = roundAfter(ended, analysis, (plan.shard?.count ?? 1) > 1);
		if (next) progress.roundStarted(next.name, next.variants.length, 2 * next.variants.length * next.trials);
		else if (plan.checkout) plan.checkout.finished = true;
		return next;
	};
	progress.started(plan);
	const twins = base?.suite.variants ?? [];
	if (twins.length > 0) progress.roundStarted("screen", twins.length, sum(twins, (twin) => twin.plan.planned));
	plan.stopped = await execute(suite, {
		...settings,
		locatorRecorder,
		stop,
		base,
		onRecord,
		roundAfter: nextRound
	});
	if (halt.signal.aborted) plan.stopped ??= messageOf(halt.signal.reason);
	if (lost.aborted) plan.stopped ??= messageOf(lost.reason);
	const writing = async (what, write) => {
		try {
			await write();
			return true;
		} catch (error) {
			const why = `${what} could not be written: ${messageOf(error)}`;
			if (plan.stopped) plan.notes.push(`Also, ${why}.`);
			plan.stopped ??= why;
			return false;
		}
	};
	if (recorder && !plan.stopped) await writing("a golden", async () => plan.notes.push(...await recorder.write(suite)));
	if (locatorRecorder && !plan.stopped) await writing("a locator record", async () => plan.notes.push(...await locatorRecorder.write(suite)));
	if (lost.aborted) return {
		results: analysis.results(baseline),
		folder
	};
	await writing("the plan", () => log.close(plan));
	const results = analysis.results(baseline);
	return {
		results: await writing("the reports", () => writeReports(folder, results, sample)) ? results : analysis.results(baseline),
		folder
	};
}
function openLog(folder, plan) {
	try {
		return new TrialLog(folder, plan);
	} catch (error) {
		throw cannotWrite(error);
	}
}
export { runSuite as t };
