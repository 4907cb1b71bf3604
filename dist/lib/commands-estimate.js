import { Xn as sum } from "./core.js";
import { A as stateOfNew, C as shareOf, N as OutcomeSequence, T as HistoryGate, X as costOf, k as stateAgainstHistory } from "./results.js";
import { t as historyTrials } from "./runner.js";
// src/commands/estimate.ts
const USUAL_RATE = .9;
function estimate(plan, { base }) {
	const gate = new HistoryGate(plan, shareOf(plan.variants, plan.shard), () => new OutcomeSequence(0));
	const known = /* @__PURE__ */ new Map();
	const trialsOf = (variant) => {
		const { rule, base: history } = gate.standingOf(variant);
		const key = [
			rule,
			history.passed,
			history.scored,
			variant.planned
		].join();
		const gated = known.get(key) ?? expectedTrials(variant, gate);
		known.set(key, gated);
		return gated + (plan.followsUp && plan.updatesHistory ? historyTrials(variant, history.scored + variant.planned) : 0);
	};
	const before = new Map(base?.cases.map((result) => [result.name, result]));
	const tokens = (side) => {
		const measured = [...before.values()].filter((result) => result[side]);
		if (measured.length === 0) return null;
		const total = (key) => {
			const perTrial = (results) => sum(results, (each) => each[side]?.[key] ?? 0) / sum(results, trialsRun);
			const usual = perTrial(measured);
			return Math.round(sum(gate.variants, (variant) => {
				const own = before.get(variant.name);
				return trialsOf(variant) * (own && trialsRun(own) > 0 ? perTrial([own]) : usual);
			}));
		};
		return {
			inputTokens: total("inputTokens"),
			outputTokens: total("outputTokens")
		};
	};
	const spent = {
		usage: tokens("usage"),
		judgeUsage: tokens("judgeUsage")
	};
	return {
		trials: Math.round(sum(gate.variants, trialsOf)),
		...spent,
		cost: costOf(spent, plan.prices)
	};
}
function trialsRun({ planned, missing, followUps }) {
	return planned - missing + followUps.passed + followUps.failed;
}
function expectedTrials(variant, gate) {
	const { rule, base } = gate.standingOf(variant);
	if (!rule || variant.planned > 100) return variant.planned;
	const rate = rule === "history" ? base.passed / base.scored : USUAL_RATE;
	let chances = [1];
	let expected = 0;
	for (let batch = variant.planned; chances.some(Boolean); batch = 3) {
		expected += batch * sum(chances, (chance) => chance);
		for (let i = 0; i < batch; i++) chances = [...chances, 0].map((chance, passed, all) => chance * (1 - rate) + (all[passed - 1] ?? 0) * rate);
		chances = chances.map((chance, passed, all) => {
			const head = {
				passed,
				scored: all.length - 1
			};
			return (rule === "lead" ? stateOfNew(head) : stateAgainstHistory({
				base,
				head
			}, gate.gated)) === "open" ? chance : 0;
		});
	}
	return expected;
}
export { estimate };
