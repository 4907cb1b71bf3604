import { i as __toESM } from "./rolldown-runtime.js";
import { o as withDeadline, r as sleep } from "./child.js";
import { n as StepFailure, o as messageOf, r as Unavailable } from "./errors.js";
import { T as registerTrialSecret, k as escapeRegex, n as code, r as count, y as redact } from "./wording.js";
// src/drivers/browser/wait.ts
const FIRST_PAUSE_MS = 20;
const LONGEST_PAUSE_MS = 500;
const LOOK_GRACE_MS = 5e3;
const PAGE_CHANGED = /context was destroyed|navigat|Timeout \d+ms exceeded|not attached|has been closed|was detached/i;
async function until(view, poll) {
	const waited = `after ${view.timeoutMs} ms`;
	const unresponsive = () => new StepFailure(`the page was not responding ${waited}`);
	let failure = unresponsive();
	for (let pauseMs = FIRST_PAUSE_MS;; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
		const seen = await withDeadline(poll(), view.remainingMs() + LOOK_GRACE_MS, unresponsive).catch((error) => {
			if (error instanceof StepFailure || !PAGE_CHANGED.test(messageOf(error))) throw error;
		});
		view.tab.assertOpen();
		if (seen && "found" in seen) return seen.found;
		if (seen) failure = new StepFailure(`${seen.failure.message} (${waited})`, seen.failure.detail);
		if (view.remainingMs() === 0) throw failure;
		await sleep(Math.min(pauseMs, view.remainingMs()), view.signal);
	}
}
function withPageTimeout({ timeoutMs }, work) {
	const late = () => new StepFailure(`the page was not responding after ${timeoutMs} ms`);
	return withDeadline(work, timeoutMs + LOOK_GRACE_MS, late);
}
// src/drivers/browser/selectors/selector.ts
const HOLE = /\ufdd0(\d+)\ufdd1/g;
const SOLE_HOLE = /^\ufdd0\d+\ufdd1$/;
const END = String.raw`(?=\s*(?:[\]),|]|>>|$|[is]\s*\]|(?:and|or)\b))`;
const TOKEN = new RegExp([
	String.raw`(?<=[=(,]\s*|^)(?:"(?<a>(?:\\.|[^"\\])*)"|'(?<b>(?:\\.|[^'\\])*)'|["“”„](?<c>.*?)["“”]${END}|['‘’‚](?<d>.*?)['‘’]${END})`,
	String.raw`(?<=(?:text|name)=)/(?<regex>(?:\\.|[^/\\])+)/`,
	String.raw`\ufdd0\d+\ufdd1`
].join("|"), "gs");
function straightened(text) {
	return text.replace(/[“”„]/g, "\"").replace(/[‘’‚]/g, "'");
}
function asRead(text) {
	return straightened(text).normalize().replace(/\s+/g, " ").trim();
}
function targetOf(template, scope) {
	const values = [];
	const outline = scope.text(template, (value, from) => from.kind === "literal" ? value : `\ufdd0${values.push(value) - 1}\ufdd1`).trim();
	if (SOLE_HOLE.test(outline)) return parseTarget(values[0] ?? "");
	if (values.includes("") && /^text=\s*(\ufdd0\d+\ufdd1\s*)+$/.test(outline)) throw new StepFailure(`the selector ${code(template)} has no text once its template is filled in`);
	return parseTarget(outline, values);
}
function parseTarget(written, values = []) {
	const outline = written.trim();
	if (outline === "") throw new StepFailure("the selector is empty");
	const fill = (text, encode = (value) => value) => text.replace(HOLE, (_, i) => escaped(values[Number(i)] ?? "", encode));
	const spellings = [(text) => text, straightened].map((inner) => spell(outline, fill, inner));
	return {
		name: fill(outline),
		strategies: [{ spellings: [...new Set(spellings)] }]
	};
}
function spell(outline, fill, inner) {
	const [, testId] = /^data-testid=["'“”‘’]?(.*?)["'“”‘’]?$/s.exec(outline) ?? [];
	if (testId !== void 0) return `[data-testid="${fill(testId, inQuotes)}"]`;
	const [, looseText] = /^text=\s*([^\s"'“”„‘’‚/](?:(?!>>).)*)$/s.exec(outline) ?? [];
	if (looseText !== void 0) return `text=/${fill(inRegex(inner(looseText)), inRegex)}/i`;
	const isXPath = /^(xpath=|\(*\/|\.\.?\/)/.test(outline);
	const selector = outline.replace(TOKEN, (token, ...rest) => {
		const { a, b, c, d, regex } = rest.at(-1);
		const at = rest.at(-3);
		const quoted = a ?? b ?? c ?? d;
		if (regex !== void 0) return `/${fill(regex, inRegex)}/`;
		if (isXPath) {
			const value = fill(inner(quoted ?? token));
			return quoted === void 0 && /^\d+$/.test(value) ? value : escaped(value, xpathString);
		}
		if (quoted !== void 0) return `"${fill(inner(quoted).replace(/\\.|"/gs, requote), inQuotes)}"`;
		const before = outline.slice(0, at);
		const value = fill(token);
		if (/\[[^\]]*=$/.test(before) && outline[at + token.length] === "]") return `"${escaped(value, inQuotes)}"`;
		return /^\d+$/.test(value) && !/[#.]$/.test(before) ? value : escaped(value, inIdentifier);
	});
	return isXPath && !selector.startsWith("xpath=") ? `xpath=${selector}` : selector;
}
function escaped(value, encode) {
	const result = encode(value);
	if (redact(value) !== value) for (const form of [result, result.replace(/['\\]/g, "\\$&")]) registerTrialSecret(form);
	return result;
}
function requote(piece) {
	return {
		"\"": "\\\"",
		"\\'": "'"
	}[piece] ?? piece;
}
function inQuotes(value) {
	return value.replace(/["\\]/g, "\\$&").replace(/[\r\n\f]+/g, " ");
}
function inRegex(value) {
	return value.replace(/[!-/:-@[-`{-~]/g, (mark) => `\\x${mark.charCodeAt(0).toString(16)}`).replace(/\s+/g, "\\s+");
}
function inIdentifier(value) {
	return value.replace(/^\d|[^\w\u0080-\uffff-]/g, (mark) => `\\${mark.charCodeAt(0).toString(16)} `);
}
function xpathString(value) {
	return value.includes("\"") ? `concat("${value.replaceAll("\"", `", '"', "`)}")` : `"${value}"`;
}
const ENGINES = [
	/^\[data-testid\b[^\]]*\]$|^data-testid=/,
	/^visual:/,
	/^role=/,
	/^text=/,
	/^(id=|#)[^\s>+~,.:[]+$/
];
function byResilience(a, b) {
	const rank = ({ name }) => {
		const at = ENGINES.findIndex((engine) => engine.test(name));
		return at === -1 ? ENGINES.length : at;
	};
	return rank(a) - rank(b);
}
// src/drivers/browser/visual/match.ts
const CELL = 4;
const WORST_CELL = .2;
const WORST_MEAN = .05;
const LEAST_CONTRAST = 24;
const MOST_PLACES = 2e3;
async function decode(png) {
	const { PNG } = await import("./png.js").then((m) => /* @__PURE__ */ __toESM(m.default, 1));
	const image = PNG.sync.read(png);
	const { data } = image;
	for (let i = 0; i < data.length; i += 4) {
		const opacity = data[i + 3] / 255;
		if (opacity < 1) for (let at = i; at < i + 3; at++) data[at] = 255 - (255 - data[at]) * opacity;
	}
	return image;
}
function isDistinct(image) {
	return Math.min(image.width, image.height) >= 8 && contrastOf(image) >= LEAST_CONTRAST;
}
function findImage(page, anchor, margin = 0) {
	if (!isDistinct(anchor)) return [];
	const [width, height] = [anchor.width - 2 * margin, anchor.height - 2 * margin];
	const [seen, wanted] = [cellSums(page), cellSums(anchor)];
	const cells = [];
	for (let y = 0; y <= height - CELL; y += CELL / 2) for (let x = 0; x <= width - CELL; x += CELL / 2) for (let channel = 0; channel < 3; channel++) cells.push({
		offset: (y * page.width + x) * 3 + channel,
		sum: wanted[((y + margin) * anchor.width + x + margin) * 3 + channel]
	});
	cells.sort((a, b) => a.sum - b.sum);
	const ordered = cells.map((_, i) => cells[i % 2 ? cells.length - 1 - (i >> 1) : i >> 1]);
	const offsets = Int32Array.from(ordered, ({ offset }) => offset);
	const sums = Int32Array.from(ordered, ({ sum }) => sum);
	const scale = contrastOf(anchor) * CELL * CELL;
	const spread = (cells.at(-1)?.sum ?? 0) - (cells[0]?.sum ?? 0);
	const worstCell = Math.min(WORST_CELL * scale, .45 * spread);
	const worstTotal = WORST_MEAN * scale * cells.length;
	const places = [];
	for (let y = 0; y <= page.height - height && places.length < MOST_PLACES; y++) for (let x = 0; x <= page.width - width; x++) {
		const origin = (y * page.width + x) * 3;
		let total = 0;
		let i = 0;
		for (; i < offsets.length; i++) {
			const error = Math.abs(seen[origin + offsets[i]] - sums[i]);
			total += error;
			if (error > worstCell || total > worstTotal) break;
		}
		if (i === offsets.length) places.push({
			x,
			y,
			width,
			height,
			error: total / worstTotal
		});
	}
	places.sort((a, b) => a.error - b.error);
	const aboutAsGood = (places[0]?.error ?? 0) * 1.5 + .15;
	const distinct = [];
	for (const { error, ...place } of places) {
		const overlaps = ({ x, y }) => Math.abs(x - place.x) < width / 2 && Math.abs(y - place.y) < height / 2;
		if (error <= aboutAsGood && !distinct.some(overlaps)) distinct.push(place);
	}
	return distinct;
}
function halved({ width: full, height: tall, data: from }) {
	const [width, height] = [full >> 1, tall >> 1];
	return {
		width,
		height,
		data: new Uint8Array(width * height * 4).map((_, i) => {
			const at = (Math.floor((i >> 2) / width) * full + (i >> 2) % width) * 8 + (i & 3);
			return [
				0,
				4,
				full * 4,
				full * 4 + 4
			].reduce((sum, step) => sum + from[at + step], 2) / 4;
		})
	};
}
function contrastOf({ data }) {
	const ranges = [
		0,
		1,
		2
	].map((channel) => {
		let [least, most] = [255, 0];
		for (let i = channel; i < data.length; i += 4) {
			least = Math.min(least, data[i]);
			most = Math.max(most, data[i]);
		}
		return most - least;
	});
	return Math.max(...ranges);
}
function cellSums({ width, height, data }) {
	const sums = new Uint16Array(width * height * 3);
	for (let pixel = 0; pixel < width * height; pixel++) for (let channel = 0; channel < 3; channel++) sums[pixel * 3 + channel] = data[pixel * 4 + channel];
	for (const step of [3, width * 3]) for (let side = 1; side < CELL; side *= 2) for (let i = 0; i + step * side < sums.length; i++) sums[i] = sums[i] + sums[i + step * side];
	return sums;
}
// src/drivers/browser/visual/position.ts
const LEAST_OVERLAP = .5;
function atRect(rect, within) {
	return {
		isPosition: true,
		search: async (view) => {
			const element = await bestFit(view, rect, within.reduce((all, next) => all.and(view.frame.locator(next)), view.frame.locator("*")), LEAST_OVERLAP);
			return element ? [element] : [];
		}
	};
}
async function bestFit(view, rect, among = view.frame.locator("*"), least = 0) {
	const index = await among.evaluateAll((elements, { x, y, width, height, least }) => {
		const [left, top] = [x - scrollX, y - scrollY];
		const [midX, midY] = [left + width / 2, top + height / 2];
		const onTop = document.elementFromPoint(midX, midY);
		let best = {
			index: -1,
			overlap: least
		};
		for (const [index, element] of elements.entries()) {
			const box = element.getBoundingClientRect();
			if (midX < box.left || midX > box.right || midY < box.top || midY > box.bottom) continue;
			if (!element.checkVisibility({ visibilityProperty: true }) || element.matches("svg *")) continue;
			if (onTop && !onTop.shadowRoot && !element.contains(onTop) && !onTop.contains(element)) continue;
			const shared = (Math.min(box.right, left + width) - Math.max(box.left, left)) * (Math.min(box.bottom, top + height) - Math.max(box.top, top));
			const overlap = shared / (box.width * box.height + width * height - shared);
			if (overlap >= best.overlap) best = {
				index,
				overlap
			};
		}
		return best.index;
	}, {
		...rect,
		least
	});
	return index === -1 ? void 0 : view.frame.locator(await pathOf(among.nth(index)));
}
function pathOf(element) {
	return element.evaluate((start) => {
		const steps = [];
		for (let node = start; node?.parentNode;) {
			const parent = node.parentNode;
			const place = parent === document ? "" : `:nth-child(${[...parent.children].indexOf(node) + 1})`;
			steps.unshift(CSS.escape(node.localName) + place);
			node = parent instanceof ShadowRoot ? parent.host : node.parentElement ?? void 0;
		}
		return steps.join(" > ");
	}, void 0, { timeout: 2e3 });
}
// src/drivers/browser/heal/describe.ts
const LONGEST_TEXT = 200;
async function describeOne(view, element, typed) {
	const handle = await element.elementHandle({ timeout: 2e3 });
	return (await describeAll(view, typed, { node: handle }).finally(() => handle?.dispose()))[0];
}
async function describeAll({ frame }, typed, wanted) {
	const all = frame.locator("*");
	const { found, entered } = await all.evaluateAll(inPage, wanted);
	const hidden = [...typed, ...entered].map((text) => text.replace(/\s+/g, " ").trim()).filter(Boolean).flatMap((text) => [text, encodeURIComponent(text.replace(/\p{Cs}/gu, ""))]).sort((a, b) => b.length - a.length).map(escapeRegex).map((text) => text.length < 4 ? `(?<![\\p{L}\\d])${text}(?![\\p{L}\\d])` : text);
	const anyHidden = new RegExp(hidden.join("|") || "(?!)", "giu");
	const mask = (text) => redact(text).replace(anyHidden, "***").slice(0, LONGEST_TEXT);
	const { pathname } = new URL(frame.url());
	const page = mask(pathname).replace(/(?<=\/)(\d+|(?=[^/]*\d)[^/]{8,})(?=\/|$)/g, "*");
	return found.map(({ index, role, ...seen }) => {
		const present = Object.entries(seen).flatMap(([key, value]) => {
			if (Array.isArray(value)) return value.length > 0 ? [[key, value.map(mask)]] : [];
			return value ? [[key, typeof value === "string" ? mask(value) : value]] : [];
		});
		return {
			fingerprint: {
				page,
				role,
				...Object.fromEntries(present)
			},
			element: all.nth(index)
		};
	});
}
function inPage(elements, wanted) {
	const HEADING = "h1, h2, h3, h4, h5, h6, legend, caption, [role=heading]";
	const EDITABLE = "textarea, [contenteditable]:not([contenteditable=false])";
	const CONTROL = `a[href], button, input, select, summary, ${EDITABLE}, [role=button], [role=link], [role=tab], [role^=menuitem], [role=option], [role=checkbox], [role=radio], [role=switch], [role=textbox], [role=combobox]`;
	const ROW = "tr, li, article, [role=row], [role=listitem]";
	const NEIGHBOURS = 12;
	const texts = (root, skipped) => [...root.childNodes].flatMap((node) => {
		if (node instanceof Text) return node.data.replace(/\s+/g, " ").trim() || [];
		if (!(node instanceof Element) || node.matches(`script, style, select, ${EDITABLE}, ${skipped}`)) return [];
		return node.getAttribute("alt") || texts(node, skipped);
	});
	const textOf = (node) => !node || node.matches(EDITABLE) ? "" : texts(node, "[aria-hidden=true]").join(" ");
	const roleOf = (node) => {
		if (!node.matches(CONTROL)) return "text";
		const own = node.getAttribute("role");
		if (own) return own;
		if (!(node instanceof HTMLInputElement)) return {
			a: "link",
			button: "button",
			summary: "button",
			select: "combobox"
		}[node.localName] ?? "textbox";
		if (/submit|button|reset|image/.test(node.type)) return "button";
		return /checkbox|radio|file|hidden|range/.test(node.type) ? node.type : "textbox";
	};
	const nameOf = (node) => {
		return (node.getAttribute("aria-labelledby")?.split(" ").map((id) => document.getElementById(id)))?.map(textOf).join(" ").trim() || node.getAttribute("aria-label") || textOf(node.labels?.[0]) || node instanceof HTMLInputElement && roleOf(node) === "button" && node.value || !node.matches("select") && textOf(node) || node.getAttribute("alt") || node.getAttribute("placeholder") || node.getAttribute("title") || "";
	};
	const ancestors = (node) => node.parentElement ? [node.parentElement, ...ancestors(node.parentElement)] : [];
	const headingOf = (node) => {
		for (const step of [node, ...ancestors(node)]) for (let before = step.previousElementSibling; before; before = before.previousElementSibling) {
			const heading = before.matches(HEADING) ? before : before.matches("header, hgroup") && before.querySelector(HEADING);
			if (heading) return textOf(heading);
		}
		return "";
	};
	const familyOf = (role) => role === "link" ? "button" : role;
	const inner = wanted.node;
	const control = inner?.closest(CONTROL);
	const own = inner && control && textOf(control) === textOf(inner) ? control : inner;
	const family = familyOf(own ? roleOf(own) : wanted.role ?? "");
	const isLeaf = (node) => !node.closest(`head, script, style, ${CONTROL}`) && [...node.childNodes].some((child) => child instanceof Text && child.data.trim());
	const peers = elements.map((node, index) => ({
		node,
		index
	})).filter(({ node }) => node === own || familyOf(roleOf(node)) === family && (family !== "text" || isLeaf(node))).map((peer) => ({
		...peer,
		name: nameOf(peer.node)
	}));
	const uses = /* @__PURE__ */ new Map();
	for (const { name } of peers) uses.set(name, (uses.get(name) ?? 0) + 1);
	const surroundings = /* @__PURE__ */ new Map();
	const textIn = (group) => {
		const skipped = group.matches(ROW) ? "button, [role=button], label" : `${CONTROL}, label`;
		const plain = surroundings.get(group) ?? texts(group, skipped);
		surroundings.set(group, plain);
		return plain;
	};
	return {
		found: peers.flatMap(({ node, index, name }) => {
			if (own && node !== own) return [];
			const text = node.matches("select") ? "" : textOf(node);
			const around = (group) => textIn(group).filter((piece) => !text.includes(piece));
			const row = node.closest(ROW);
			const isInRow = row !== null && around(row).length > 0;
			const group = isInRow ? row : ancestors(node).find((parent) => around(parent).length > 0);
			const isWholePage = group?.matches("html, body, main") ?? true;
			const href = node.getAttribute("href")?.replace(/\?.*/, "") ?? "";
			const nearest = (own ? peers.filter((peer) => peer.name && peer.name !== name) : []).sort((a, b) => Math.abs(a.index - index) - Math.abs(b.index - index));
			return {
				index,
				role: roleOf(node),
				name,
				text: text === name ? "" : text,
				testId: node.getAttribute("data-testid") ?? "",
				id: node.getAttribute("id") ?? "",
				field: node.matches("[type=radio], [type=checkbox]") ? "" : node.getAttribute("name") ?? "",
				href: /^(#?$|javascript:)/.test(href) ? "" : href,
				heading: headingOf(node),
				inDialog: node.closest("dialog, [role=dialog], [role=alertdialog]") !== null,
				repeated: isInRow || name !== "" && (uses.get(name) ?? 0) > 1,
				beside: group && !isWholePage ? around(group).slice(0, 20) : [],
				neighbours: [...new Set(nearest.map((peer) => peer.name))].slice(0, NEIGHBOURS).sort()
			};
		}),
		entered: elements.flatMap((node) => (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) && roleOf(node) === "textbox" && node.value !== node.defaultValue ? node.value : [])
	};
}
// src/drivers/browser/heal/rules.ts
const FILLER = new Set("a an the my your our this to now please here changes".split(" "));
const SYNONYMS = [
	[/\b(log|sign) ?(in|on)\b/g, "signin"],
	[/\b(log|sign) ?(out|off)\b/g, "signout"],
	[/\b(sign ?up|register|create (an )?account)\b/g, "signup"],
	[/\b(next|proceed)\b/g, "continue"],
	[/\b(basket|bag)\b/g, "cart"],
	[/\bpurchase\b/g, "buy"],
	[/\be mail\b/g, "email"]
];
const REVERSING = /^(no|not|don|never|without|all|cancel|undo|stop|confirm|again)$/;
function couldBe(was, now, purpose) {
	return ![was.name, ...sharesIdentifier(was, now) && !was.repeated ? [] : was.beside ?? []].some((text) => text?.includes("***")) && isSameThing(was, now, purpose) && isSamePlace(was, now);
}
function isSameThing(was, now, purpose) {
	if (was.href && now.href && was.href !== now.href) return false;
	if (purpose === "assert" || was.role === "text") {
		const isPlaced = was.role !== "text" || sharesIdentifier(was, now) || was.beside !== void 0 && keepsSurroundings(was, now);
		return was.role === now.role && was.name === now.name && was.text === now.text && isPlaced;
	}
	if (was.name === now.name) return true;
	if (!was.name || !now.name || was.neighbours?.includes(now.name)) return false;
	const [old, fresh] = [wordsOf(was.name), wordsOf(now.name)];
	if (old.length > 0 && old.join() === fresh.join()) return true;
	const changed = [...old.filter((word) => !fresh.includes(word)), ...fresh.filter((word) => !old.includes(word))];
	if (!sharesIdentifier(was, now) || changed.some((word) => REVERSING.test(word) || /\d/.test(word))) return false;
	if (/textbox|combobox/.test(was.role) || was.href && was.href === now.href) return true;
	return old.length > 0 && old.every((word, i) => fresh[i] === word);
}
function isSamePlace(was, now) {
	if (was.page !== now.page || was.inDialog !== now.inDialog) return false;
	if (was.repeated) return was.heading === now.heading && keepsSurroundings(was, now);
	if (sharesIdentifier(was, now)) return true;
	if (was.heading !== now.heading) return false;
	if (!was.beside || !now.beside) return !now.repeated;
	return keepsSurroundings(was, now);
}
function keepsSurroundings({ beside = [], heading }, now) {
	if (beside.length === 0) return heading !== void 0 && now.beside === void 0;
	return beside.every((piece) => now.beside?.includes(piece));
}
function sharesIdentifier(was, now) {
	return [
		"testId",
		"id",
		"field",
		"href"
	].some((key) => was[key] && was[key] === now[key]);
}
function wordsOf(label) {
	const plain = (label.normalize("NFKC").toLowerCase().match(/[\p{L}\p{M}\d]+|[\p{Sc}+−]/gu) ?? []).join(" ");
	return SYNONYMS.reduce((text, [pattern, word]) => text.replace(pattern, word), plain).split(" ").filter((word) => word && !FILLER.has(word));
}
// src/drivers/browser/heal/settled.ts
const QUIET_MS = 1e3;
const SPINNER = "[aria-busy=true], progress:indeterminate, [role=progressbar]:not([aria-valuenow])";
const CONTENT = [
	"document",
	"script",
	"xhr",
	"fetch"
];
async function isLoading({ page, frame }) {
	if ((await page.requests()).some((request) => CONTENT.includes(request.resourceType()) && request.timing().responseEnd === -1 && !request.failure()) || await frame.evaluate(() => document.readyState !== "complete")) return true;
	return frame.evaluate((css) => [...document.querySelectorAll(css)].some((node) => node.checkVisibility()), SPINNER);
}
async function hasSettled(view) {
	const elements = await view.frame.evaluate(() => document.getElementsByTagName("*").length);
	if (await isLoading(view)) view.lastChange = void 0;
	else if (view.lastChange?.elements === elements) return performance.now() - view.lastChange.at >= QUIET_MS;
	else view.lastChange = {
		elements,
		at: performance.now()
	};
	return false;
}
// src/drivers/browser/heal/heal.ts
const LARGEST_IMAGE = 15360;
const MOST_ICONS = 30;
async function remember(view, { healContext }, element) {
	if (!healContext?.key) return;
	const { memory, key } = healContext;
	const described = await describeOne(view, element, memory.typed);
	if (!described) return;
	const { fingerprint } = described;
	const mayShowInput = !/^(button|link)$/.test(fingerprint.role) || `${fingerprint.name}${fingerprint.text}`.includes("***");
	const image = memory.options.usesSecrets() || mayShowInput ? void 0 : await screenshotOf(described.element);
	memory.seen.push([key, {
		...fingerprint,
		...image && { image: image.toString("base64") }
	}]);
}
async function recognise(view, { healContext }, purpose) {
	const all = healContext?.key ? healContext.memory.options.recorded.get(healContext.key) : void 0;
	if (!healContext || !all || await isLoading(view)) return void 0;
	const root = await describeOne(view, view.frame.locator(":root"), healContext.memory.typed);
	const fingerprints = all.filter(({ page }) => page === root?.fingerprint.page);
	const [was] = fingerprints;
	if (!was || fingerprints.some(({ role, name }) => role !== was.role || name !== was.name)) return void 0;
	const candidates = (await describeAll(view, healContext.memory.typed, { role: was.role })).filter(({ fingerprint }) => fingerprints.every((one) => couldBe(one, fingerprint, purpose)));
	const matches = was.name ? candidates : await namelessMatches(was, candidates);
	return matches.length === 1 ? matches[0]?.element : void 0;
}
async function namelessMatches(was, candidates) {
	if (!was.image) return candidates.filter(({ fingerprint }) => [
		"testId",
		"id",
		"field"
	].some((key) => was[key] && was[key] === fingerprint[key]));
	if (candidates.length > MOST_ICONS) return [];
	const recorded = await decode(Buffer.from(was.image, "base64"));
	const matches = [];
	for (const candidate of candidates) {
		const picture = await screenshotOf(candidate.element);
		const image = picture && await decode(picture);
		if (image && findImage(image, recorded, 2).length > 0) matches.push(candidate);
	}
	return matches;
}
async function screenshotOf(element) {
	const box = await element.boundingBox({ timeout: 2e3 });
	if (!box || box.width * box.height === 0 || box.width * box.height > LARGEST_IMAGE) return void 0;
	return element.screenshot({
		scale: "css",
		timeout: 1e4
	});
}
async function selectorFor(view, element, typed = /* @__PURE__ */ new Set()) {
	const { testId, role, name, id, field, beside = [] } = (await describeOne(view, element, typed))?.fingerprint ?? {};
	const byName = name && (role === "text" ? `text="${inQuotes(name)}"` : `role=${role}[name="${inQuotes(name)}"]`);
	const proposals = [
		testId && `[data-testid="${inQuotes(testId)}"]`,
		byName,
		id && (/^[a-z][\w-]*$/i.test(id) ? `#${id}` : `[id="${inQuotes(id)}"]`),
		field && `[name="${inQuotes(field)}"]`,
		...[
			"tr",
			"li",
			"article",
			"section",
			"fieldset"
		].map((group) => byName && beside[0] && `${group}:has-text("${inQuotes(beside[0])}") >> ${byName}`)
	];
	for (const proposal of proposals) {
		if (!proposal || !/^[\w#[]/.test(proposal)) continue;
		if (proposal.includes("role=") && !/^[a-z]+$/.test(role ?? "")) continue;
		const found = view.frame.locator(proposal);
		if (await found.count() === 1 && await found.and(element).count() === 1) return proposal;
	}
	return pathOf(element);
}
// src/drivers/browser/selectors/locate.ts
const LISTED = 5;
const HEAL_MS = 3e5;
const LAST_LOOK_MS = 100;
async function allMatches(view, { strategies }) {
	const reliable = strategies.filter((strategy) => strategies.length === 1 || !("isPosition" in strategy));
	return union(view, await Promise.all(reliable.map((strategy) => matchesBy(view, strategy))));
}
async function leadingMatches(view, { strategies }) {
	for (const [rank, strategy] of strategies.entries()) {
		const matches = await matchesBy(view, strategy);
		if (await matches.count() === 0) continue;
		return await canUse(view, strategy, rank) ? matches : union(view, []);
	}
	return union(view, []);
}
async function canUse(view, strategy, rank) {
	return rank === 0 && !("isPosition" in strategy) || await hasSettled(view) || view.remainingMs() < LAST_LOOK_MS;
}
async function findOnce(view, target, mayBeHidden = false) {
	let several;
	for (const [rank, strategy] of target.strategies.entries()) {
		const matches = await matchesBy(view, strategy);
		const all = several ? several.among.and(matches) : matches;
		const visible = all.filter({ visible: true });
		const shown = await visible.count();
		const [among, total] = shown > 0 ? [visible, shown] : [all, await all.count()];
		if (total === 0) continue;
		if (shown === 0 && !mayBeHidden) return { failure: new StepFailure(`${code(target.name)} is on the page, but hidden`) };
		if (total > 1) several = {
			among,
			failure: await ambiguous(target, among, total)
		};
		else if (await canUse(view, strategy, rank)) return { found: among };
		else break;
	}
	return { failure: several?.failure ?? nothingMatches(view, target) };
}
function locate(view, target, mayBeHidden = false) {
	return healing(view, target, "act", (resolved) => until(view, () => findOnce(view, resolved, mayBeHidden)));
}
async function healing(view, target, purpose, wait) {
	const { healContext, name } = target;
	try {
		const value = await wait(target);
		if (healContext?.memory.options.isRecording) await record(view, target).catch(() => {});
		return value;
	} catch (error) {
		if (!healContext || !(error instanceof StepFailure) || view.remainingMs() > 0) throw error;
		const unresponsive = () => error;
		const element = await withDeadline(findReplacement(view, target, purpose), HEAL_MS, unresponsive).catch((cause) => {
			throw cause instanceof StepFailure || cause instanceof Unavailable ? cause : error;
		});
		if (!element) throw error;
		const to = await selectorFor(view, element, healContext.memory.typed);
		const value = await wait({
			name: to,
			strategies: [{ spellings: [to] }]
		});
		healContext.memory.heals.push({
			...healContext.position,
			from: name,
			to
		});
		return value;
	}
}
async function isKnownToBe(element, css) {
	return await element.locator(`:scope:is(${css})`).count() > 0;
}
async function record(view, target) {
	const seen = await findOnce(view, target, true);
	if ("found" in seen) await remember(view, target, seen.found);
}
async function findReplacement(view, target, purpose) {
	const guesses = target.strategies.flatMap((strategy) => "guess" in strategy && strategy.guess || []);
	if (!(target.healContext?.memory.options.recorded.has(target.healContext.key ?? "") || guesses.length > 0) || await (await allMatches(view, target)).count() > 0) return void 0;
	for (const guess of guesses) {
		const element = await guess(view);
		if (element) return element;
	}
	return recognise(view, target, purpose);
}
async function matchesBy(view, strategy) {
	return "spellings" in strategy ? selected(view, strategy) : union(view, await strategy.search(view));
}
function selected(view, { spellings, within = [] }) {
	const any = union(view, spellings.map((selector) => view.frame.locator(selector)));
	return within.reduce((all, selector) => all.and(view.frame.locator(selector)), any);
}
function union({ frame }, [first = frame.locator(":not(*)"), ...rest]) {
	return rest.reduce((all, next) => all.or(next), first);
}
function nothingMatches({ page, frame }, { name }) {
	const where = frame.parentFrame() ? `\nOnly its frame ${frame.url()} was searched, as SWITCH_FRAME chose` : "";
	return new StepFailure(`nothing matches ${code(name)}`, { evidence: `The page was ${page.url()}${where}` });
}
async function ambiguous({ name }, matches, total) {
	const elements = await matches.evaluateAll((all, listed) => all.slice(0, listed).map((element) => ({
		tag: element.localName + (element.id && `#${element.id}`),
		text: element.textContent?.trim() ?? ""
	})), LISTED);
	return new StepFailure(`${code(name)} is ambiguous: it matches ${count(total, "element")}; narrow it, or add ${code(">> nth=0")} for the first`, {
		like: `ambiguous ${name}`,
		evidence: elements.map(({ tag, text }) => `${tag} ${text && code(text, 80)}`.trim()).join("\n")
	});
}
export { inQuotes as _, leadingMatches as a, until as b, describeOne as c, decode as d, findImage as f, byResilience as g, asRead as h, isKnownToBe as i, atRect as l, isDistinct as m, findOnce as n, locate as o, halved as p, healing as r, nothingMatches as s, allMatches as t, bestFit as u, parseTarget as v, withPageTimeout as x, targetOf as y };
