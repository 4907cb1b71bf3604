import { i as __toESM } from "./rolldown-runtime.js";
import { c as oneLine, n as code, o as namesOf, r as count, t as clip } from "./wording.js";
import { r as sum, t as groupBy } from "./collections.js";
import { t as require_jstat } from "./vendor/jstat.js";
import { s as tokensOf } from "./plan.js";
// src/results/gate.ts
function variantStatus(counts, minPassRate) {
	const { planned, passed, failed, notExercised } = counts;
	if (passed + failed === 0) return "inconclusive";
	const counted = planned - notExercised;
	const reaches = (passes) => passes / counted >= minPassRate - 1e-12;
	if (reaches(passed)) return "passed";
	return reaches(counted - failed) ? "inconclusive" : "failed";
}
function violatesGuardrail({ failures }) {
	return failures.some(({ kind }) => kind === "guardrail");
}
function gateEffect(result) {
	if (violatesGuardrail(result)) return "failed";
	const { quarantine, versus, status, errored, missing } = result;
	if (quarantine) return "passed";
	if (versus?.regressed || versus?.broke) return "failed";
	if (!versus?.exempt) return status;
	return status === "passed" || errored + missing + result.lateCalls === 0 ? "passed" : "inconclusive";
}
function whyInconclusive(result) {
	const { errored, missing, notExercised, planned, fault, failures } = result;
	if (errored > 0) return `${count(errored, "trial")} errored: ${failures.find(({ kind }) => kind === "error")?.message}`;
	if (result.lateCalls > 0) return `${failures.at(-1)?.message}`;
	if (missing > 0) return `${missing} of ${count(planned, "trial")} did not run`;
	return notExercised > 0 && fault ? `the fault never fired: \`${fault.tool}\` had no call for it to hit` : "no trial was scored";
}
function decide(cases, { plan, stopped, comparison, later }) {
	const failures = [
		...cases.filter((result) => gateEffect(result) === "failed").map(whyFailed),
		...comparison?.suiteRegressed ? ["the suite as a whole passes less often than on the base"] : [],
		...[...later.guardrails].sort().map((name) => `${name}: a guardrail was violated when it was run again`)
	];
	const open = cases.filter((result) => gateEffect(result) === "inconclusive");
	const doubts = [
		...stopped ? [stopped] : [],
		...open.map((result) => `${result.name}: ${whyInconclusive(result)}`),
		...[...later.errored].sort().map((name) => `${name}: it may have regressed, and a trial to check that errored`),
		...plan.variants.every(({ quarantine }) => quarantine) ? [`every case is ${plan.variants.length > 0 ? "quarantined" : "left out"}, so nothing was gated`] : []
	];
	return {
		verdict: failures.length > 0 ? "failed" : doubts.length > 0 ? "inconclusive" : "passed",
		reasons: [...failures, ...doubts]
	};
}
function whyFailed(result) {
	const { name, passed, failed, minPassRate, versus } = result;
	if (violatesGuardrail(result)) return `${name}: a guardrail was violated`;
	const score = `${passed} of ${count(passed + failed, "trial")} passed`;
	if (versus?.base && (versus.regressed || versus.broke)) return `${name}: regressed; ${score}, against ${versus.base.passed} of ${versus.base.scored} on the base`;
	return `${name}: ${score}, under minPassRate ${minPassRate}`;
}
// src/results/stats/compare.ts
const SLACK = 1 + 1e-9;
const NEGLIGIBLE = 1e-30;
function compare(rows, alpha) {
	const laws = rows.map(lawOf);
	const adjusted = discreteHolm(laws);
	const suiteP = stratifiedP(laws, rows);
	const threshold = alpha / 2 * SLACK;
	const flagged = adjusted.flatMap((p, i) => p <= threshold ? [i] : []);
	const suiteFlag = suiteP <= threshold;
	return {
		p: laws.map(({ p }) => p),
		adjusted,
		suiteP,
		flagged,
		suiteFlag,
		regression: suiteFlag || flagged.length > 0
	};
}
function suspects(rows, limit) {
	return rows.flatMap((row, index) => hasFallen(row) ? [{
		index,
		p: Number(lawOf(row).p.toPrecision(10))
	}] : []).sort((a, b) => a.p - b.p).slice(0, limit).map(({ index }) => index);
}
function hasFallen({ base, head }) {
	return head.passed * base.scored < base.passed * head.scored;
}
function lawOf({ base, head }) {
	const passes = base.passed + head.passed;
	const least = Math.max(0, passes - base.scored);
	const logs = [0];
	for (let x = least, log = 0; x < Math.min(head.scored, passes); x++) {
		log += Math.log((head.scored - x) * (passes - x) / ((x + 1) * (base.scored - passes + x + 1)));
		logs.push(log);
	}
	const peak = logs.reduce((a, b) => Math.max(a, b));
	const weights = logs.map((log) => Math.exp(log - peak));
	const running = [...weights];
	for (let i = 1; i < running.length; i++) running[i] = (running[i - 1] ?? 0) + (weights[i] ?? 0);
	const total = running.at(-1) ?? 1;
	const cumulative = running.map((sum) => sum / total);
	return {
		least,
		mass: weights.map((weight) => weight / total),
		cumulative,
		p: cumulative[head.passed - least] ?? 1
	};
}
function discreteHolm(laws) {
	const ranked = laws.map((law, index) => ({
		...law,
		index
	})).sort((a, b) => a.p - b.p);
	const adjusted = laws.map(() => 1);
	let previous = 0;
	for (const [rank, { p, index }] of ranked.entries()) {
		const attainable = ranked.slice(rank).reduce((sum, { cumulative }) => sum + largestUpTo(cumulative, p * SLACK), 0);
		previous = Math.max(previous, attainable);
		if (previous >= 1) break;
		adjusted[index] = previous;
	}
	return adjusted;
}
function largestUpTo(ascending, limit) {
	const above = ascending.findIndex((value) => value > limit);
	return ascending[(above < 0 ? ascending.length : above) - 1] ?? 0;
}
function stratifiedP(laws, rows) {
	let total = {
		least: 0,
		mass: [1]
	};
	for (const law of laws) {
		const { least, mass } = trimmed(law);
		const next = new Array(total.mass.length + mass.length - 1).fill(0);
		for (const [i, a] of total.mass.entries()) for (let j = 0; j < mass.length; j++) next[i + j] = (next[i + j] ?? 0) + a * (mass[j] ?? 0);
		total = trimmed({
			least: total.least + least,
			mass: next
		});
	}
	const observed = rows.reduce((sum, { head }) => sum + head.passed, 0);
	return Math.min(1, total.mass.slice(0, Math.max(0, observed - total.least + 1)).reduce((a, b) => a + b, 0));
}
function trimmed({ least, mass }) {
	const first = mass.findIndex((value) => value > NEGLIGIBLE);
	return {
		least: least + first,
		mass: mass.slice(first, mass.findLastIndex((value) => value > NEGLIGIBLE) + 1)
	};
}
// src/results/stats/interval.ts
var import_jstat = /* @__PURE__ */ __toESM(require_jstat(), 1);
const CONFIDENCE = .95;
function clopperPearson(successes, trials, confidence = CONFIDENCE) {
	const tail = (1 - confidence) / 2;
	return {
		estimate: successes / trials,
		lower: successes <= 0 ? 0 : betaQuantile(tail, successes, trials - successes + 1),
		upper: successes >= trials ? 1 : betaQuantile(1 - tail, successes + 1, trials - successes)
	};
}
function betaQuantile(probability, alpha, beta) {
	let [low, high] = [0, 1];
	for (let halvings = 0; halvings < 50; halvings++) {
		const middle = (low + high) / 2;
		if (import_jstat.default.ibeta(middle, alpha, beta) < probability) low = middle;
		else high = middle;
	}
	return low;
}
function proportion(successes, trials, confidence = CONFIDENCE) {
	return trials === 0 ? null : clopperPearson(successes, trials, confidence);
}
function twoSidedZ(confidence) {
	return import_jstat.default.normal.inv((1 + confidence) / 2, 0, 1);
}
// src/results/stats/pass-k.ts
function estimates({ passed, scored }, maxK) {
	const table = new Float64Array(Math.min(maxK, scored) + 1);
	let product = 1;
	for (let k = 0; k < table.length; k++) {
		table[k] = product;
		product *= Math.max(0, passed - k) / (scored - k);
	}
	return table;
}
function passK(score, k, confidence = CONFIDENCE) {
	return suitePassK([score], k, confidence);
}
function passAtK({ passed, scored }, k) {
	const allFail = estimates({
		passed: scored - passed,
		scored
	}, k)[k];
	return allFail === void 0 ? null : 1 - allFail;
}
function suitePassK(scores, k, confidence = CONFIDENCE) {
	if (scores.length === 0 || scores.some(({ scored }) => scored < k)) return null;
	return estimator(scores, k, confidence)(k);
}
function suiteCurve(scores) {
	if (scores.length === 0) return [];
	const length = fewestTrials(scores);
	const at = estimator(scores, length, CONFIDENCE);
	return Array.from({ length }, (_, i) => ({
		k: i + 1,
		...at(i + 1)
	}));
}
function fewestTrials(scores) {
	return scores.reduce((least, { scored }) => Math.min(least, scored), Number.POSITIVE_INFINITY);
}
function estimator(scores, maxK, confidence) {
	const cases = scores.map((score) => ({
		...score,
		table: estimates(score, 2 * maxK)
	}));
	const [only] = cases;
	if (only && cases.length === 1) {
		const { lower, upper } = clopperPearson(only.passed, only.scored, confidence);
		return (k) => {
			const estimate = only.table[k] ?? 0;
			return {
				estimate,
				lower: Math.min(estimate, lower ** k),
				upper: Math.max(estimate, upper ** k)
			};
		};
	}
	const z = twoSidedZ(confidence);
	const fewest = fewestTrials(scores);
	return (k) => {
		const m = cases.length;
		const estimate = cases.reduce((sum, { table }) => sum + (table[k] ?? 0), 0) / m;
		const variance = cases.reduce((sum, item) => sum + varianceOf(item, item.table, k), 0) / m ** 2;
		const effectiveTrials = m * fewest / k;
		const floor = z ** 2 / (2 * effectiveTrials);
		const halfWidth = floor + Math.sqrt(floor ** 2 + z ** 2 * variance);
		const exact = clopperPearson(estimate * effectiveTrials, effectiveTrials, confidence);
		return {
			estimate,
			lower: Math.min(estimate, Math.max(exact.lower, estimate - halfWidth)),
			upper: Math.max(estimate, Math.min(exact.upper, estimate + halfWidth))
		};
	};
}
function varianceOf({ passed, scored }, table, k) {
	const squared = (table[k] ?? 0) ** 2;
	if (2 * k <= scored) return Math.max(0, squared - (table[2 * k] ?? 0));
	if (passed === scored) return 0;
	return passed === scored - 1 ? (k / scored) ** 2 : squared;
}
// src/results/stats/rounds.ts
const BASELINE_ALPHA = .05;
const ROUNDS = [
	{
		name: "screen",
		alpha: .02,
		suspects: Number.POSITIVE_INFINITY,
		trials: void 0
	},
	{
		name: "triage",
		alpha: .01,
		suspects: 10,
		trials: 5
	},
	{
		name: "confirm",
		alpha: .02,
		suspects: 3,
		trials: 20
	}
];
function judgeRound(name, rows, { goOn = false } = {}) {
	const index = ROUNDS.findIndex((round) => round.name === name);
	const test = compare(rows, ROUNDS[index]?.alpha ?? 0);
	const following = ROUNDS[index + 1];
	const chosen = following && (goOn || !test.regression) ? suspects(rows, following.suspects) : [];
	return {
		test,
		next: following?.trials && chosen.length > 0 ? {
			name: following.name,
			rows: chosen,
			trials: following.trials
		} : void 0
	};
}
function scoreOf({ passed, failed }) {
	return {
		passed,
		scored: passed + failed
	};
}
function rowsOf(head, base) {
	const before = new Map(base.map((result) => [result.name, result]));
	return head.flatMap((result) => {
		const twin = before.get(result.name);
		if (!twin || twin.definition !== result.definition || result.quarantine) return [];
		const row = {
			name: result.name,
			base: scoreOf(twin),
			head: scoreOf(result)
		};
		return row.base.scored > 0 && row.head.scored > 0 ? [row] : [];
	});
}
function neverAnswered({ passed, failed, failures }) {
	const crashed = new Set(failures.flatMap(({ kind, trials }) => kind === "agent" ? trials : []));
	return passed === 0 && failed > 0 && crashed.size >= failed;
}
function doubtsOf({ source, cases }, { checkout }) {
	if (source !== "checkout") return /* @__PURE__ */ new Map();
	const unsettled = new Set(checkout?.variants?.flatMap(({ name, newSetting }) => newSetting ? name : []));
	const hopeless = cases.filter(({ passed, failed }) => passed === 0 && failed > 0);
	const passesNothing = new Set(hopeless.map((result) => result.case)).size > 1 && cases.every(({ passed }) => passed === 0);
	const doubtOf = (result) => {
		if (neverAnswered(result)) return couldNotRun(result);
		if (passesNothing) return "the base passed no trial of any case; check that it is installed and has its keys.";
		return unsettled.has(result.name) ? "the base failed every trial with this change's server or config, which may be the cause." : void 0;
	};
	return new Map(hopeless.flatMap((result) => [doubtOf(result) ?? []].flat().map((why) => [result.name, why])));
}
function couldNotRun({ failures }) {
	const cause = failures.find(({ kind }) => kind === "error" || kind === "agent")?.message ?? "";
	return `the base could not run: ${oneLine(clip(cause, 300))}`;
}
function troubleOf(base, plan) {
	if (base.source !== "checkout") return [];
	const errored = base.cases.filter((result) => result.errored > 0 && scoreOf(result).scored < 5);
	const all = new Map([...doubtsOf(base, plan), ...errored.map((result) => [result.name, couldNotRun(result)])]);
	return [...groupBy([...all], ([, why]) => why)].map(([why, group]) => `${namesOf(group.map(([name]) => name))}: held to minPassRate, since ${why}`);
}
function compareRuns(head, plan, base, later, isFinished) {
	const screened = rowsOf(head, base.cases);
	const names = head.map(({ name }) => name);
	const rounds = (base.source === "checkout" ? ROUNDS : [{
		name: "screen",
		alpha: BASELINE_ALPHA
	}]).flatMap(({ name, alpha: whole }) => {
		const rows = name === "screen" ? screened : later.rows(name, names);
		const alpha = whole / (plan.shard?.count ?? 1);
		return name === "screen" || rows.length > 0 ? [{
			name,
			alpha,
			rows,
			...compare(rows, alpha)
		}] : [];
	});
	const regressed = new Set(rounds.flatMap(({ rows, flagged }) => flagged.map((i) => rows[i]?.name)));
	const deciding = rounds.find(({ regression }) => regression) ?? rounds[0];
	const before = new Map(base.cases.map((result) => [result.name, result]));
	const written = new Map((plan.checkout?.variants ?? base.cases).map((variant) => [variant.name, variant]));
	const doubts = doubtsOf(base, plan);
	const formerOf = (name) => ({
		before: before.get(name),
		written: written.get(name),
		isDoubted: doubts.has(name)
	});
	const present = /* @__PURE__ */ new Set([...plan.variants.map(({ name }) => name), ...plan.unselected ?? []]);
	const shared = names.flatMap((name) => before.get(name) ?? []).filter(({ fault }) => !fault);
	return {
		cases: head.map((now) => ({
			...now,
			versus: versusOf(now, formerOf(now.name), regressed.has(now.name), plan, isFinished)
		})),
		comparison: {
			regression: deciding?.regression ?? false,
			regressed: names.filter((name) => regressed.has(name)),
			suiteP: deciding?.suiteP ?? 1,
			suiteRegressed: rounds.some(({ suiteFlag }) => suiteFlag),
			tested: screened.length,
			source: base.source,
			commit: base.commit,
			createdAt: base.createdAt,
			passK: suitePassK(shared.map(scoreOf).filter(({ scored }) => scored >= plan.k), plan.k),
			resilience: base.resilience,
			removed: [...written.keys()].filter((name) => !present.has(name)),
			rounds: (base.source === "checkout" ? rounds : []).map(({ name, alpha, suiteP, regression, rows }) => ({
				name,
				alpha,
				suiteP,
				regression,
				rows: name === "screen" ? [] : rows
			})),
			trials: later.trials
		}
	};
}
function versusOf(now, { before, written, isDoubted }, regressed, { gate, checkout }, isFinished) {
	const isAlike = before?.definition === now.definition;
	const change = !written ? "new" : isAlike && !written.edited ? "same" : "edited";
	const isTestable = isAlike && [before, now].every((side) => scoreOf(side).scored >= 5);
	const baseTrials = before ? scoreOf(before).scored + (checkout && !isFinished ? before.missing : 0) : 0;
	const hasEnough = Math.min(baseTrials, now.planned - now.notExercised) >= 5;
	const isExcusable = change === "same" && !isDoubted;
	return {
		change,
		base: before ? scoreOf(before) : null,
		basePassK: before ? passK(scoreOf(before), now.k) : null,
		alreadyFailing: (isExcusable || !checkout) && before?.status === "failed" && now.status === "failed",
		regressed,
		broke: isTestable && before.failed === 0 && now.passed === 0,
		exempt: gate === "regression" && hasEnough && isExcusable && !now.ownMinPassRate,
		loosened: written ? loosenings(written, now) : []
	};
}
function loosenings(before, now) {
	return [
		...before.golden && before.golden !== now.golden ? [`its golden was ${now.golden ? "edited" : "removed"}`] : [],
		...now.minPassRate < before.minPassRate ? [`minPassRate was lowered from ${before.minPassRate} to ${now.minPassRate}`] : [],
		...before.ownMinPassRate && !now.ownMinPassRate ? ["its own minPassRate was removed"] : [],
		...now.quarantine && now.quarantine.until > (before.quarantine?.until ?? "") ? [`it was quarantined until ${now.quarantine.until}`] : []
	];
}
// src/report/comparison.ts
const HOUR_MS = 36e5;
function fraction({ passed, scored }) {
	return `${passed}/${scored}`;
}
function hasRegressed({ versus }) {
	return versus !== null && (versus.regressed || versus.broke);
}
function baseScore({ versus }) {
	if (!versus?.base) return "new";
	const score = versus.base.scored === 0 ? "no result" : fraction(versus.base);
	return versus.change === "same" ? score : `${score}, ${versus.change}`;
}
function changeOf(result, { comparison }) {
	const { name, versus, status } = result;
	const last = comparison?.rounds.flatMap(({ rows }) => rows).findLast((row) => row.name === name);
	const again = last ? ` (run again: ${fraction(last.head)}, base ${fraction(last.base)})` : "";
	if (hasRegressed(result)) return `regressed${again}`;
	if ((versus?.change === "same" || comparison?.source === "checkout") && versus?.base && hasFallen({
		base: versus.base,
		head: scoreOf(result)
	}) && comparison?.suiteRegressed && !result.quarantine) return `fell with the suite${again}`;
	if (versus?.alreadyFailing) return "already failing on the base";
	return versus?.exempt && status === "failed" ? `no regression detected${again}` : void 0;
}
function comparisonLine({ comparison, cases, createdAt }) {
	if (!comparison) return void 0;
	const { source, commit, tested, removed, trials } = comparison;
	const at = commit ? ` at ${code(commit.slice(0, 7))}` : "";
	const base = source === "checkout" ? `the base checkout${at}, in ${count(trials, "more trial")}` : `the baseline${at}, ${age(Date.parse(createdAt) - Date.parse(comparison.createdAt))}`;
	const tally = (n, what) => n > 0 ? [`${n} ${what}`] : [];
	const changes = [
		...["new", "edited"].flatMap((kind) => tally(cases.filter(({ versus }) => versus?.change === kind).length, kind)),
		...tally(removed.length, "removed"),
		...tally(cases.filter(({ versus }) => versus?.alreadyFailing).length, "already failing")
	];
	return [`Against ${base}: ${tested === 0 ? "no variant could be compared" : summaryOf(comparison, cases)}`, ...changes].join(" · ");
}
function summaryOf({ regression, suiteRegressed, suiteP, tested }, cases) {
	const variants = count(tested, "variant");
	if (suiteRegressed) return `fewer passes overall (p ${suiteP < .001 ? "< 0.001" : `= ${suiteP.toFixed(3)}`}), with ${variants} compared`;
	return regression || cases.some(hasRegressed) ? `a regression, with ${variants} compared` : `no regression detected in ${variants}`;
}
function age(ms) {
	const hours = Math.floor(ms / HOUR_MS);
	if (hours < 1) return "under an hour old";
	return `${hours < 48 ? count(hours, "hour") : count(Math.floor(hours / 24), "day")} old`;
}
function loosenedNotes({ cases, comparison }) {
	const all = cases.flatMap(({ name, versus }) => (versus?.loosened ?? []).map((what) => ({
		name,
		what
	})));
	const removed = comparison?.removed ?? [];
	return [...[...groupBy(all, ({ what }) => what)].map(([what, group]) => `${namesOf(group.map(({ name }) => name))}: ${what}.`), ...removed.length > 0 ? [`${namesOf(removed)}: removed.`] : []];
}
function isComparable(result) {
	const { versus } = result;
	return versus?.change === "same" && Math.min(versus.base?.scored ?? 0, scoreOf(result).scored) >= 5;
}
function gateNote({ gate, comparison, cases }) {
	if (gate !== "regression") return void 0;
	if (!comparison) return "With no base to compare with, every variant is held to its minPassRate.";
	const held = cases.filter((result) => !result.versus?.exempt && !result.quarantine && !result.ownMinPassRate && !isComparable(result));
	if (held.length === 0) return void 0;
	return `Held to minPassRate, being new, edited or under 5 trials a side: ${namesOf(held.map(({ name }) => name))}.`;
}
// src/report/shell.ts
const BARE = /^(?:--[\w-]+|[\w./][\w./=:@+-]*)$/;
const ACTIVE = /["“”„$`\\%!]/;
const MARKUP = /##(?=\[)|\]\](?=>)/g;
function shellWord(word, platform = process.platform) {
	if (BARE.test(word)) return word;
	const hasMarkup = word.search(MARKUP) >= 0;
	if (!ACTIVE.test(word) && !hasMarkup) return `"${word}"`;
	if (platform !== "win32") return `'${word.replaceAll("'", `'\\''`).replace(MARKUP, "$&''")}'`;
	const quoted = `'${word.replace(/['‘’‚‛]/g, "$&$&").replace(MARKUP, "$&'+'")}'`;
	return hasMarkup ? `(${quoted})` : quoted;
}
function pathWord(file) {
	return shellWord(file.replace(/^-/, "./-"));
}
// src/report/figures.ts
const ICONS = {
	passed: "✅",
	failed: "❌",
	inconclusive: "❔"
};
function percent(share) {
	const rounded = Math.round(share * 100);
	if (rounded === 100 && share < 1 - 1e-9) return ">99%";
	return rounded === 0 && share > 0 ? "<1%" : `${rounded}%`;
}
function bounds({ lower, upper }) {
	return `${Math.floor(lower * 100 + 1e-9)}–${Math.ceil(upper * 100 - 1e-9)}%`;
}
function interval(value) {
	return value ? `${percent(value.estimate)} (${bounds(value)})` : "not estimable";
}
function score({ passed, failed }) {
	return `${passed}/${passed + failed}`;
}
function trialList(trials) {
	return `${trials.length === 1 ? "trial" : "trials"} ${trials.slice(0, 10).join(", ")}${trials.length > 10 ? ", …" : ""}`;
}
function duration(ms) {
	if (ms < 9950) return `${(ms / 1e3).toFixed(1)}s`;
	const seconds = Math.round(ms / 1e3);
	if (seconds < 60) return `${seconds}s`;
	const minutes = Math.floor(seconds / 60);
	return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
function compact(amount) {
	return amount.toLocaleString("en-US", {
		notation: "compact",
		maximumSignificantDigits: 3
	}).replace("K", "k");
}
function spent({ usage, judgeUsage, cost }) {
	const money = (amount) => {
		if (!cost || typeof amount !== "number") return "";
		const figure = amount >= .1 || amount === 0 ? amount.toFixed(2) : amount.toPrecision(2);
		return cost.currency === "USD" ? ` ($${figure})` : ` (${figure} ${cost.currency})`;
	};
	return [...usage ? [`${compact(tokensOf(usage))} tokens${money(cost?.agent)}`] : [], ...judgeUsage ? [`judge ${compact(tokensOf(judgeUsage))} tokens${money(cost?.judge)}`] : []];
}
const STANDINGS = [
	"failed",
	"inconclusive",
	"quarantined",
	"flaky",
	"passed"
];
const STANDING_ICONS = {
	...ICONS,
	quarantined: "🚧",
	flaky: "⚠️"
};
function standingOf(result) {
	const effect = gateEffect(result);
	if (effect !== "passed") return effect;
	if (result.quarantine) return "quarantined";
	return result.failed > 0 ? "flaky" : "passed";
}
function byStanding(cases) {
	const rank = (result) => STANDINGS.indexOf(standingOf(result)) * 4 + Number(!hasRegressed(result)) * 2 + Number(result.fault !== null);
	return cases.toSorted((a, b) => rank(a) - rank(b));
}
function mainFailure(result) {
	const { failures } = result;
	return standingOf(result) === "inconclusive" ? failures.find(({ kind }) => kind === "error") : failures[0];
}
function explain(result) {
	const failure = mainFailure(result);
	if (standingOf(result) === "inconclusive") return whyInconclusive(result);
	return failure ? `${failure.message} (${count(failure.trials.length, "trial")})` : "";
}
function headline({ cases, verdict, stopped, comparison }) {
	const tally = (test, noun, what) => {
		const n = cases.filter(test).length;
		return n > 0 ? [`${count(n, noun)} ${what}`] : [];
	};
	const casesAndFaults = (test, ofCase, ofFault = ofCase) => [...tally((result) => test(result) && !result.fault, "case", ofCase), ...tally((result) => test(result) && !!result.fault, "fault", ofFault)];
	const is = (standing) => (result) => standingOf(result) === standing;
	const isBelowGate = (result) => is("failed")(result) && !violatesGuardrail(result);
	const regressed = (result) => isBelowGate(result) && hasRegressed(result);
	const failed = (result) => isBelowGate(result) && !hasRegressed(result);
	const problems = [
		...stopped ? ["stopped early"] : [],
		...tally(violatesGuardrail, "case", "broke a guardrail"),
		...casesAndFaults(regressed, "regressed"),
		...comparison?.suiteRegressed && !cases.some(regressed) ? ["the suite regressed"] : [],
		...casesAndFaults(failed, "failed", "not recovered"),
		...casesAndFaults(is("inconclusive"), "inconclusive")
	];
	const isUngated = cases.every(({ quarantine }) => quarantine);
	if (verdict !== "passed") return problems.join(", ") || (isUngated ? "nothing was gated" : verdict);
	if (cases.length === 0) return "this shard has no trials";
	const tolerated = cases.filter(({ status, quarantine }) => status === "failed" && !quarantine).length;
	if (tolerated > 0) return `no regression detected (${tolerated} of ${count(cases.length, "variant")} under minPassRate)`;
	const asides = ["flaky", "quarantined"].filter((standing) => cases.some(is(standing))).map((standing) => `${cases.filter(is(standing)).length} ${standing}`);
	return `${casesAndFaults(({ quarantine }) => !quarantine, "passed", "recovered").join(", ")}${asides.length > 0 ? ` (${asides.join(", ")})` : ""}`;
}
function keyFigures({ suite, resilience, totals, comparison, cases }) {
	const modes = resilience.flatMap((tool) => tool.modes);
	const fired = sum(modes, (mode) => mode.fired);
	const leftOut = suite.leftOut > 0 ? ` (${suite.leftOut} more had under ${count(suite.k, "scored trial")})` : "";
	const onBase = cases.filter(({ fault, versus }) => !fault && (versus?.base?.scored ?? 0) >= suite.k).length;
	const baseCases = onBase === suite.cases ? "" : ` on ${onBase}`;
	const parts = [
		...comparison?.passK ? [`base ${percent(comparison.passK.estimate)}${baseCases}`] : [],
		...fired > 0 ? [`recovery ${sum(modes, (mode) => mode.recovered)}/${fired}`] : [],
		`${count(totals.trials, "trial")} in ${duration(totals.durationMs)}`,
		...totals.errored > 0 ? [`${totals.errored} errored`] : [],
		...totals.missing > 0 ? [`${totals.missing} did not run`] : [],
		...spent(totals)
	];
	return {
		lead: `pass^${suite.k} ${suite.passK ? percent(suite.passK.estimate) : "not estimable"}`,
		rest: [suite.passK ? ` (95% CI ${bounds(suite.passK)}) on ${count(suite.cases, "case")}${leftOut}` : "", ...parts].join(" · ")
	};
}
function rerunCommand({ file, name }, { rerunFlags }) {
	const flags = [
		"--variant",
		oneLine(name),
		...rerunFlags
	].map((word) => shellWord(word));
	return [
		"passk run",
		pathWord(file),
		...flags
	].join(" ");
}
// src/report/notes.ts
function notesOf(results, mark) {
	const { stopped, shard, gate, verdict, notes, reasons, cases } = results;
	const isUnexplained = verdict !== "passed" && !stopped && cases.every((result) => gateEffect(result) !== verdict);
	return [
		stopped && `Stopped early: ${stopped}.`,
		...isUnexplained ? reasons.slice(0, 3).map((reason) => `Not passed: ${reason}.`) : [],
		shard && `This is shard ${shard.index} of ${shard.count} alone.`,
		gate === "off" && verdict !== "passed" && "The gate is off, so this does not fail the check.",
		...notes,
		retryNote(results),
		gateNote(results),
		...[...loosenedNotes(results), ...warningsOf(results)].map((warning) => mark + warning)
	].filter((note) => typeof note === "string");
}
function retryNote({ totals: { retried }, cases }) {
	const cause = cases.find(({ retriedAfter }) => retriedAfter)?.retriedAfter;
	const why = cause ? `, first after: ${oneLine(clip(cause, 200))}` : "";
	return retried > 0 && `${count(retried, "trial")} errored and ${retried === 1 ? "was" : "were"} run again${why}.`;
}
function warningsOf({ cases }) {
	const all = cases.flatMap(({ name, warnings }) => warnings.map((warning) => ({
		name,
		warning
	})));
	return [...groupBy(all, ({ warning }) => warning)].map(([warning, [first, ...others]]) => {
		const more = others.length > 0 ? ` and ${count(others.length, "other")}` : "";
		return `${warning} Seen in ${code(first?.name ?? "", 120)}${more}.`;
	});
}
export { passK as A, hasRegressed as C, troubleOf as D, scoreOf as E, variantStatus as F, violatesGuardrail as I, suitePassK as M, proportion as N, judgeRound as O, decide as P, comparisonLine as S, rowsOf as T, trialList as _, byStanding as a, baseScore as b, headline as c, mainFailure as d, percent as f, standingOf as g, spent as h, STANDING_ICONS as i, suiteCurve as j, passAtK as k, interval as l, score as m, ICONS as n, duration as o, rerunCommand as p, STANDINGS as r, explain as s, notesOf as t, keyFigures as u, pathWord as v, compareRuns as w, changeOf as x, shellWord as y };
