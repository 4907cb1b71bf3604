const { readFile } = globalThis.process.getBuiltinModule("node:fs/promises");
// src/drivers/browser/page/accessibility.ts
const LISTED = 5;
const WCAG_A_AND_AA = [
	"wcag2a",
	"wcag2aa",
	"wcag21a",
	"wcag21aa",
	"wcag22aa"
];
async function inject(frame) {
	const source = await readFile(new URL("../axe-core/axe.min.js", import.meta.url), "utf8");
	await frame.evaluate(`((define, module) => {${source}\n})()`);
}
async function scan(frame, within) {
	const options = {
		runOnly: WCAG_A_AND_AA,
		resultTypes: ["violations"]
	};
	await frame.waitForLoadState("load");
	await inject(frame);
	const partials = await scanFrame(frame, within ? await within.evaluate((node) => ({ include: [axe.utils.getAncestry(node)] })) : { exclude: [] }, options);
	return (await frame.evaluate(async ([partials, options]) => (await axe.finishRun(JSON.parse(partials), options)).violations.map(({ nodes, ...rule }) => ({
		...rule,
		targets: nodes.map(({ target }) => target.flat().join(" >> "))
	})), [`[${partials.join()}]`, options])).map(({ id, tags, impact, help, targets }) => ({
		rule: id,
		wcag: tags.flatMap((tag) => /^wcag(\d)(\d)(\d+)$/.exec(tag)?.slice(1).join(".") ?? []),
		impact: impact ?? "minor",
		help,
		elements: targets.slice(0, LISTED),
		total: targets.length
	}));
}
async function scanFrame(frame, context, options) {
	const { partial, children } = await frame.evaluate(async ([context, options]) => ({
		children: axe.utils.getFrameContexts(context, options),
		partial: JSON.stringify(await axe.runPartial(context, options))
	}), [context, options]);
	const partials = [partial];
	for (const { frameSelector, frameContext } of children) {
		const child = await (await frame.evaluateHandle((selector) => axe.utils.shadowSelect(selector), frameSelector)).asElement()?.contentFrame();
		if (!child?.url()) {
			partials.push("null");
			continue;
		}
		await inject(child);
		partials.push(...await scanFrame(child, frameContext, options));
	}
	return partials;
}
export { scan };
