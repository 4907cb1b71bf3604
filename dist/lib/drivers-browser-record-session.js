import { Jt as withDeadline, Kt as untilAborted, bn as printable, pn as code, qt as waitAtMost, vt as hasPlaceholder } from "./core.js";
import { O as parseJson, W as Unavailable, q as messageOf } from "./core-basics.js";
import { at as unlessTwinned, ct as forPlaywright, lt as inQuotes, ot as describeOne, rt as findOnce, ut as parseTarget, wt as loadFailure, xt as readStorageState } from "./drivers.js";
import { i as installedBrowsers, launch, n as startChromium, r as withoutArguments, t as chosenBrowser } from "./drivers-browser-launch.js";
const { existsSync } = globalThis.process.getBuiltinModule("node:fs");
import { chromium } from "../playwright/index.mjs";
import { t as StepLog } from "./commands-record-record.js";
// src/drivers/browser/record/mirror.ts
const INERT = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`;
async function openMirror(browser) {
	const page = await browser.newPage({ offline: true });
	await page.setContent(INERT);
	return async ({ url, root, marks }) => {
		await page.evaluate(rebuild, {
			json: JSON.stringify(root),
			marks
		});
		const frame = Object.create(page.mainFrame(), { url: { value: () => url } });
		return {
			view: {
				page,
				frame,
				timeoutMs: 0,
				remainingMs: () => 0
			},
			elements: marks.map((_, i) => frame.locator(`[data-passk-mark-${i}]`))
		};
	};
}
function rebuild({ json, marks }) {
	const sheet = new CSSStyleSheet();
	for (const side of ["before", "after"]) {
		sheet.insertRule(`* { --${side}: none }`);
		sheet.insertRule(`::${side} { content: var(--${side}); display: var(--${side}-display, inline) }`);
	}
	const built = [];
	const build = (copy) => {
		if (typeof copy === "string") return copy;
		const element = document.createElementNS(copy.namespace, /^[a-z][\w.-]*$/i.test(copy.tag) ? copy.tag : "span");
		built.push(element);
		for (const [name, value] of copy.attributes) if (/^(?!data-passk-)[a-z][\w-]*$/i.test(name)) element.setAttribute(name, value);
		element.setAttribute("style", copy.style);
		for (const child of copy.children) element.append(build(child));
		if (copy.shadow) {
			const shadow = element.attachShadow({ mode: "open" });
			shadow.adoptedStyleSheets = [sheet];
			for (const child of copy.shadow) shadow.append(build(child));
		}
		return element;
	};
	document.adoptedStyleSheets = [sheet];
	document.documentElement.replaceWith(build(JSON.parse(json)));
	for (const [i, place] of marks.entries()) built[place]?.setAttribute(`data-passk-mark-${i}`, "");
}
// src/drivers/browser/record/open.ts
const BRANDS = {
	chrome: {
		title: "Chrome",
		program: /(google.)?chrome(-stable|\.exe)?$/i
	},
	edge: {
		title: "Edge",
		program: /edge(-stable|\.exe)?$/i
	},
	chromium: {
		title: "Chromium",
		program: /chromium(-browser|.Application.chrome\.exe)?$/i
	}
};
const hasWindow = (program) => !/headless.shell/i.test(program);
function headedProgram(brand, options) {
	const installed = [...installedBrowsers(), ...[chromium.executablePath()].filter(existsSync)];
	const brandOf = (program) => program === chromium.executablePath() ? "chromium" : [
		"chromium",
		"edge",
		"chrome"
	].find((name) => BRANDS[name].program.test(program));
	const program = (brand ? installed.filter((one) => brandOf(one) === brand) : [chosenBrowser(options) ?? [], installed].flat()).find(hasWindow);
	if (!program) throw new Unavailable(`${brand ? `${BRANDS[brand].title} was not found; install it` : "no browser with a window was found; install Chrome, Edge or Chromium"}, or set PASSK_BROWSER to its path${brand ? " and leave out --browser" : ""}`);
	if (process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) throw new Unavailable("there is no display to open a browser on; record on a desktop, or attach to a browser elsewhere with --cdp URL");
	return program;
}
function launchHeaded(executablePath, { timeoutMs }) {
	return startChromium(executablePath, timeoutMs, false).catch((error) => {
		const message = `the browser ${code(executablePath)} would not start; check that it opens on this display`;
		throw new Unavailable(message, { evidence: withoutArguments(messageOf(error)) });
	});
}
async function attach(url, { timeoutMs }) {
	const browser = await chromium.connectOverCDP(url, { timeout: timeoutMs }).catch(() => {
		throw new Unavailable(`no browser answers at ${code(url)}; start one with --remote-debugging-port and --user-data-dir`);
	});
	return [browser, browser.contexts()[0] ?? await browser.newContext()];
}
// src/drivers/browser/record/proposals.ts
function propose(element) {
	const LONGEST = 80;
	const ROW = "tr, li, article, fieldset, section, [role=row], [role=listitem]";
	const FIELD = "input, select, textarea, [contenteditable]";
	const GENERATED = /\d{3}|[:«»]|^_|^(css|sc|jss|jsx|svelte|emotion|ng|mat|cdk|mui|radix|headlessui|react|rc|ember|el-id|v)[-_\d]|(^|[-_])(?=[a-z]*\d[a-z\d]*[a-z])[a-z\d]{5,}($|[-_])/i;
	const STATE_OR_LAYOUT = /(^|-)(active|focus(ed)?|hover(ed)?|open|show|visible|hidden|selected|checked|disabled|loading|dragging)($|-)|^(is|has|tw)-|\d|__\w{5}$|^(flex|grid|block|relative|absolute)$/;
	const isMixedCase = (name) => /^[a-zA-Z]{5,8}$/.test(name) && /[A-Z].*[A-Z]/.test(name);
	const quoted = (text) => `"${text.replace(/["\\]/g, "\\$&")}"`;
	const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();
	const isShort = (text) => text !== "" && text.length <= LONGEST && !/[\n\r\f]/.test(text);
	const parentOf = (node) => node.parentElement ?? node.parentNode?.host;
	const tagOf = (node) => CSS.escape(node.localName);
	const having = (node, names, mayBeGenerated = false) => names.flatMap((name) => {
		const value = node.getAttribute(name) ?? "";
		return isShort(value) && !(mayBeGenerated && GENERATED.test(value)) ? `[${name}=${quoted(value)}]` : [];
	});
	const testIdsOf = (node) => having(node, [
		"data-testid",
		"data-test-id",
		"data-test",
		"data-cy",
		"data-qa"
	], true);
	const idsOf = (node) => {
		const id = node.getAttribute("id") ?? "";
		if (!isShort(id) || GENERATED.test(id) || /\d$/.test(id)) return [];
		return [/^[a-z][\w-]*$/i.test(id) ? `#${id}` : `[id=${quoted(id)}]`];
	};
	const attributesOf = (node) => {
		const [name = ""] = having(node, ["name"], true);
		const [value] = node.matches("[type=radio], [type=checkbox], button") ? having(node, ["value"]) : [];
		return [
			...name ? [name + (value ?? "")] : [],
			...having(node, [
				"aria-label",
				"placeholder",
				"title",
				"alt"
			]),
			...having(node, [
				"href",
				"src",
				"for",
				"data-value"
			], true),
			...having(node, ["role", "contenteditable"]),
			...node.matches("input, button") ? having(node, ["type"]) : []
		].map((attribute) => tagOf(node) + attribute);
	};
	const classesOf = (node) => [...node.classList].filter((name) => /^[a-z][\w-]*$/i.test(name)).filter((name) => !GENERATED.test(name) && !STATE_OR_LAYOUT.test(name) && !isMixedCase(name)).slice(0, 4).map((name) => `${tagOf(node)}.${name}`);
	const rowsOf = (node) => {
		if (!node.matches(ROW) && !node.parentElement?.querySelector(`:scope > ${tagOf(node)} ~ ${tagOf(node)}`)) return [];
		const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
		for (let piece = walker.nextNode(); piece; piece = walker.nextNode()) {
			const words = tidy(piece.textContent);
			if (!isShort(words) || !/\p{L}|\d{2}/u.test(words) || element.contains(piece)) continue;
			if (piece.parentElement?.closest(`button, ${FIELD}`)) continue;
			const [kind] = node.matches(ROW) ? [tagOf(node)] : classesOf(node);
			return kind ? [`${kind}:has(:text-is(${quoted(words)}))`, `${kind}:has-text(${quoted(words)})`] : [];
		}
		return [];
	};
	const scopes = [];
	const paths = [];
	let path = "";
	for (let node = element, parent = parentOf(node); parent; node = parent, parent = parentOf(node)) {
		const twins = [...node.parentNode?.children ?? []].filter(({ localName }) => localName === node.localName);
		path = ` > ${tagOf(node)}${twins.length > 1 ? `:nth-of-type(${twins.indexOf(node) + 1})` : ""}${path}`;
		const handles = [...testIdsOf(parent), ...idsOf(parent)];
		const isLandmark = parent.matches("nav, header, footer, aside, main, form, dialog") || parent.shadowRoot;
		const kinds = [...attributesOf(parent), ...isLandmark ? [tagOf(parent)] : []];
		scopes.push(...handles, ...rowsOf(parent), ...kinds, ...classesOf(parent));
		paths.push(...[...handles, ...parent.matches("html, body") ? [tagOf(parent)] : []].map((start) => start + path));
	}
	const text = element.matches(FIELD) ? "" : tidy(element.textContent);
	return {
		testId: testIdsOf(element),
		text: isShort(text) ? [`text=${quoted(text)}`] : [],
		id: idsOf(element),
		attributes: attributesOf(element),
		classes: [
			...isShort(text) ? [...classesOf(element), tagOf(element)].map((kind) => `${kind}:has-text(${quoted(text)})`) : [],
			...classesOf(element),
			...element.matches("div, span") ? [] : [tagOf(element)]
		],
		scopes,
		paths
	};
}
// src/drivers/browser/record/choose.ts
const LONGEST_NAME = 80;
const MOST_SCOPES = 24;
async function chooseSelector(view, element, options) {
	if (await element.count() !== 1) return void 0;
	const { testId, text, id, attributes, classes, scopes, paths } = await element.evaluate(propose);
	const worded = [...await byRole(element), ...text];
	const isUsable = (selector) => !hasPlaceholder(selector) && printable(selector) === selector && !/[\ufdd0\ufdd1]/.test(selector) && !options.holdsSecret(selector);
	const isIt = async (found) => await found.and(element).count() === 1;
	const first = async (selectors) => {
		for (const selector of selectors.filter(isUsable)) {
			const seen = await findOnce(view, parseTarget(selector), options.mayBeHidden).catch(() => ({}));
			if ("found" in seen && await isIt(seen.found)) return selector;
		}
	};
	const within = async (selectors) => {
		const fitting = [];
		for (const selector of selectors) if (await isIt(view.frame.locator(forPlaywright(selector))).catch(() => false)) fitting.push(selector);
		const near = [...new Set(scopes)].slice(0, MOST_SCOPES);
		return first(fitting.slice(0, 2).flatMap((own) => near.map((scope) => `${scope} >> ${own}`)));
	};
	const strong = options.notByText ? [
		...testId,
		...id,
		...attributes,
		...worded
	] : [
		...testId,
		...worded,
		...id,
		...attributes
	];
	return await first(strong) ?? await within(strong) ?? await first(classes) ?? await within(classes) ?? await first(paths);
}
async function byRole(element) {
	const [line = ""] = (await element.ariaSnapshot()).split("\n");
	const [, isQuoted, role, json] = /^- (')?([a-z]+) ("(?:\\.|[^"\\])*")/.exec(line) ?? [];
	const name = json && parseJson(isQuoted ? json.replaceAll("''", "'") : json);
	return typeof name === "string" && name.length <= LONGEST_NAME && !/\p{Co}/u.test(name) ? [`role=${role}[name="${inQuotes(name)}"]`] : [];
}
// src/drivers/browser/record/page/checks.ts
function listenForChecks(dom, outbox) {
	const { on, intendedElement, isField, isPassword, textIn, snapshot } = dom;
	const LONGEST_TEXT = 200;
	function expectationOf(element) {
		if (isPassword(element)) return { state: "VISIBLE" };
		if (element.matches("input[type=checkbox], input[type=radio]")) return { state: element.matches(":checked") ? "CHECKED" : "UNCHECKED" };
		if (element instanceof HTMLSelectElement) return {
			state: "VALUE_EQUALS",
			value: element.value
		};
		if (isField(element) && element.matches("input, textarea")) return {
			state: "VALUE_EQUALS",
			value: textIn(element)
		};
		const text = (element.innerText ?? "").replace(/\s+/g, " ").trim();
		return text && text.length <= LONGEST_TEXT ? {
			state: "TEXT_CONTAINS",
			value: text
		} : { state: "VISIBLE" };
	}
	for (const type of [
		"pointerdown",
		"mousedown",
		"pointerup",
		"mouseup",
		"click",
		"dblclick"
	]) on(type, (event, node) => {
		if (!event.altKey || type === "click" && event.detail === 0) return;
		event.preventDefault();
		event.stopImmediatePropagation();
		if (type !== "pointerdown") return;
		const pointed = intendedElement(node);
		const box = pointed instanceof HTMLLabelElement ? pointed.control : null;
		const element = box?.matches("[type=checkbox], [type=radio]") ? box : pointed;
		outbox.begin(document.documentElement);
		outbox.sendHovers(element);
		outbox.send({
			kind: "ASSERTION",
			shot: snapshot().of(element),
			...expectationOf(element)
		}, element);
		pointed.animate({ outline: ["3px solid #1a7f37", "3px solid transparent"] }, 900);
	});
}
// src/drivers/browser/record/page/dom.ts
function domTools() {
	const CONTROL = "a[href], button, input, select, textarea, summary, label, [role=button], [role=link], [role=tab], [role^=menuitem], [role=option], [role=checkbox], [role=radio], [role=switch], [role=treeitem]";
	const WIDEST_ICON_BUTTON = 80;
	const passwords = /* @__PURE__ */ new WeakSet();
	const passwordNames = /* @__PURE__ */ new Set();
	const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
	const selfAndAncestors = (node) => node ? [node, ...selfAndAncestors(parentOf(node))] : [];
	const namesOf = (node) => [
		"id",
		"name",
		"placeholder",
		"aria-label"
	].flatMap((name) => node.getAttribute(name) || []);
	function notePassword(node) {
		passwords.add(node);
		for (const name of namesOf(node)) passwordNames.add(name);
	}
	function isPassword(node) {
		if (!isField(node)) return false;
		if (node.matches("[type=password], [autocomplete$=-password]") || namesOf(node).some((name) => passwordNames.has(name) || /passw(or)?d|passphrase/i.test(name)) || /disc|circle|square/.test(getComputedStyle(node).getPropertyValue("-webkit-text-security"))) notePassword(node);
		return passwords.has(node);
	}
	function isField(node) {
		if (node instanceof HTMLInputElement) return !/^(checkbox|radio|file|submit|button|reset|image)$/.test(node.type);
		return node instanceof HTMLTextAreaElement || node.isContentEditable === true;
	}
	function intendedElement(node) {
		const line = selfAndAncestors(node);
		return isField(node) && line.findLast((part) => part.isContentEditable) || (line.find((part) => part.matches(CONTROL)) ?? buttonAround(node.closest("svg")) ?? node);
	}
	function buttonAround(icon) {
		const button = icon?.closest("[tabindex][aria-label], [tabindex][title]");
		return button && button.clientWidth <= WIDEST_ICON_BUTTON ? button : icon;
	}
	function isBackground(node) {
		if (node.matches(CONTROL) || isField(node)) return false;
		const { x, y, width, height } = node.getBoundingClientRect();
		if (height > innerHeight && node.querySelector(CONTROL)) return true;
		const middle = node.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
		return Boolean(middle?.closest(CONTROL));
	}
	function textIn(field) {
		if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) return field.value;
		const shown = (node) => node.innerText ?? node.textContent ?? "";
		const isBlock = (node) => /^(P|DIV)$/.test(node?.nodeName ?? "");
		return ([...field.childNodes].some(isBlock) ? [...field.childNodes].filter((node) => node instanceof Element || node instanceof Text && node.data.trim()).map((node, i) => (i > 0 && isBlock(node) ? "\n" : "") + shown(node).replace(/\n$/, "")).join("") : shown(field).replace(/\n$/, "")).replaceAll("\xA0", " ");
	}
	function snapshot(unrevealed) {
		const places = /* @__PURE__ */ new Map();
		const boxes = /* @__PURE__ */ new Map();
		const copyAll = (parent, isShown) => [...parent.childNodes].flatMap((node) => {
			if (node instanceof Text) return [node.data];
			return node instanceof Element && !node.matches("head, script, style, noscript, meta, link, base") ? [copy(node, isShown)] : [];
		});
		function copy(node, isInShown) {
			places.set(node, places.size);
			const isInput = node instanceof HTMLInputElement && isField(node);
			if (isInput) isPassword(node);
			const attributes = [...node.attributes].filter(({ name }) => !/^(on.*|style|srcdoc|srcset|d)$/.test(name) && !(isInput && name === "value")).map(({ name, value }) => [name, value.slice(0, 1e3)]);
			const { display = "none", visibility } = isInShown && node !== unrevealed ? getComputedStyle(node) : {};
			const isShown = display !== "none";
			let style = isInShown ? `display:${display};visibility:${visibility ?? "inherit"}` : "";
			if (isShown) {
				const box = node.getBoundingClientRect();
				boxes.set(node, box);
				if (box.width * box.height > 0) style += ";padding:1px";
				for (const side of node.closest(CONTROL) ? ["before", "after"] : []) {
					const { content, display: drawn } = getComputedStyle(node, `::${side}`);
					if (content !== "none") style += `;--${side}:${content};--${side}-display:${drawn}`;
				}
			}
			return {
				tag: node.localName,
				namespace: node.namespaceURI,
				attributes,
				style,
				children: node instanceof HTMLTextAreaElement ? [] : copyAll(node, isShown),
				...node.shadowRoot && { shadow: copyAll(node.shadowRoot, isShown) }
			};
		}
		const root = copy(document.documentElement, true);
		const url = location.href;
		return {
			boxes,
			has: (element) => places.has(element),
			of: (...marked) => ({
				url,
				root,
				marks: marked.map((element) => places.get(element) ?? -1)
			})
		};
	}
	const listeners = [];
	const attach = () => {
		for (const [type, listener] of listeners) addEventListener(type, listener, {
			capture: true,
			passive: /wheel|touch/.test(type)
		});
	};
	function on(type, handle) {
		listeners.push([type, (event) => {
			const node = event.composedPath().find((part) => part instanceof Element);
			if (event.isTrusted) handle(event, node ?? document.documentElement);
		}]);
		attach();
	}
	new MutationObserver((changes) => {
		for (const { target, oldValue, addedNodes } of changes) {
			if (target === document) attach();
			if (oldValue?.toLowerCase() === "password") notePassword(target);
			for (const added of addedNodes) if (added instanceof HTMLInputElement) isPassword(added);
		}
	}).observe(document, {
		subtree: true,
		childList: true,
		attributeFilter: ["type"],
		attributeOldValue: true
	});
	return {
		on,
		parentOf,
		selfAndAncestors,
		intendedElement,
		isBackground,
		isField,
		isPassword,
		textIn,
		snapshot
	};
}
// src/drivers/browser/record/page/fields.ts
function listenToFields(dom, outbox) {
	const { on, intendedElement, isField, isPassword, textIn, snapshot } = dom;
	const NAMED = /^(Enter|Escape|Tab|Backspace|Delete|Insert|Home|End|Page(Up|Down)|Arrow\w+|F\d\d?)$/;
	const EDITING = /^(Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/;
	const BROWSER_SHORTCUTS = /^((Control|Meta)\+(Shift\+)?([lrtwn=+0-]|Tab)|F5|F11|F12|Alt\+Arrow(Left|Right))$/i;
	let opener;
	on("keydown", (event, node) => {
		const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
		const element = intendedElement(node);
		const isNamed = NAMED.test(key);
		if (event.isComposing || !(isNamed || /^[ -~]$/.test(key))) return;
		outbox.begin(element);
		const isShortcut = (ctrlKey || metaKey) && !altKey;
		if (isField(element) && (isNamed ? EDITING.test(key) : !isShortcut || /^[acvxyz]$/i.test(key))) return;
		if (element.matches("select") && key !== "Tab") return;
		const value = [...Object.entries({
			Control: ctrlKey,
			Meta: metaKey,
			Alt: altKey,
			Shift: shiftKey && (isNamed || isShortcut)
		}).flatMap(([name, isDown]) => isDown ? name : []), key === " " ? "Space" : key].join("+");
		if (BROWSER_SHORTCUTS.test(value)) return;
		const target = element.matches("html, body") && !isField(element) ? void 0 : element;
		const shot = target && snapshot().of(target);
		const send = () => outbox.send({
			kind: "PRESS_KEY",
			value,
			shot
		}, target);
		if (isNamed || isShortcut || key === " ") send();
		else outbox.hold("character", send);
	});
	on("keyup", () => outbox.flush("character"));
	function sendTyping(field, shot = outbox.typing === field ? void 0 : snapshot().of(field)) {
		const password = isPassword(field) ? field.matches("[type=password]") ? "masked" : "shown" : void 0;
		outbox.send({
			kind: "ENTER_VALUE",
			replaces: outbox.gesture,
			shot,
			value: textIn(field),
			password
		}, field);
	}
	let isEditing = false;
	on("beforeinput", ({ inputType }, node) => {
		const field = intendedElement(node);
		outbox.drop("character");
		if (!isField(field)) return outbox.gap("closedShadow");
		if (inputType.startsWith("format")) return outbox.gap("formatting");
		if (field instanceof HTMLInputElement && inputType === "insertLineBreak") return;
		if (outbox.touched !== field) outbox.begin(field);
		outbox.flush();
		isEditing = true;
		setTimeout(() => {
			isEditing = false;
		});
		if (field.matches("input, textarea")) return;
		const shot = outbox.typing === field ? void 0 : snapshot().of(field);
		outbox.hold("editor", () => sendTyping(field, shot));
		setTimeout(() => outbox.flush("editor"));
	});
	addEventListener("click", (event) => {
		const [input] = event.composedPath();
		if (input instanceof HTMLInputElement && input.type === "file") opener = {
			input,
			pressed: outbox.touched,
			gesture: outbox.gesture
		};
	}, true);
	function optionsOf({ options, selectedOptions }) {
		return [...selectedOptions].map((option) => {
			const rivals = [...options].filter((other) => other !== option);
			return option.label && !rivals.some(({ label, value }) => [label, value].includes(option.label)) ? option.label : option.value;
		});
	}
	function handleOf(box) {
		const { x, y, width, height } = box.getBoundingClientRect();
		const onTop = box.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
		return width > 1 && onTop !== box && box.labels?.[0] || box;
	}
	on("input", (_, node) => {
		const replaces = outbox.gesture;
		const { touched } = outbox;
		if (node instanceof HTMLInputElement && node.type === "file") {
			const files = [...node.files ?? []];
			if (files.length === 0) return;
			Object.assign(globalThis, { chosenFiles: files });
			const opened = opener?.input === node ? opener : void 0;
			const target = opened?.pressed?.checkVisibility() ? opened.pressed : node;
			const value = files.map(({ name }) => name);
			outbox.send({
				kind: "UPLOAD_FILE",
				replaces: opened?.gesture,
				shot: snapshot().of(target),
				value
			}, node);
		} else if (node instanceof HTMLInputElement && /checkbox|radio/.test(node.type)) {
			const isInGroup = node.type === "radio" && touched?.matches("[type=radio]") && touched.getAttribute("name") === node.name;
			if (touched !== node && !isInGroup) return;
			outbox.touched = void 0;
			outbox.send({
				kind: node.checked ? "CHECK" : "UNCHECK",
				replaces,
				shot: snapshot().of(handleOf(node))
			}, node);
		} else if (node instanceof HTMLSelectElement) {
			const [shot, options] = [snapshot().of(node), optionsOf(node)];
			if (node.multiple) outbox.send({
				kind: "DROPDOWN_MULTISELECT",
				shot,
				value: options
			}, node);
			else outbox.send({
				kind: "DROPDOWN",
				shot,
				value: options[0] ?? ""
			}, node);
		} else if (node === touched && node.matches("input, textarea")) {
			const isPicker = /date|time|month|week|range|color|number/.test(node.type);
			if (isEditing || isPicker) sendTyping(node);
			isEditing = false;
		}
	});
}
// src/drivers/browser/record/page/outbox.ts
function openOutbox({ on, snapshot }, reveals, binding) {
	const post = (message) => binding(JSON.stringify(message));
	const ids = /* @__PURE__ */ new Map();
	const held = /* @__PURE__ */ new Map();
	const outbox = {
		gesture: 0,
		touched: void 0,
		typing: void 0,
		begin(element) {
			outbox.flush();
			outbox.gesture++;
			outbox.touched = element instanceof HTMLLabelElement ? element.control ?? element : element;
		},
		send(action, element) {
			if (element && !ids.has(element)) ids.set(element, ids.size);
			outbox.typing = action.kind === "ENTER_VALUE" ? element : void 0;
			post({
				...action,
				gesture: outbox.gesture,
				node: element && ids.get(element)
			});
		},
		sendHovers(element) {
			for (const { trigger, revealed } of reveals.take(element)) outbox.send({
				kind: "HOVER",
				shot: snapshot(revealed).of(trigger)
			}, trigger);
		},
		gap: (gap) => post({
			kind: "gap",
			gap
		}),
		hold: (name, send) => void held.set(name, send),
		drop: (name) => held.delete(name),
		flush(only) {
			for (const [name, send] of held) if ((only ?? name) === name && held.delete(name)) send();
		}
	};
	on("beforeunload", () => outbox.flush());
	if (parent !== window) {
		on("pointerover", ({ relatedTarget }) => relatedTarget || post({ kind: "entered" }));
		on("focus", ({ target }) => target === window && post({ kind: "entered" }));
	}
	addEventListener("passk-closing", () => post({ kind: "closing" }));
	return outbox;
}
// src/drivers/browser/record/page/pointer.ts
function listenToPointer(dom, outbox) {
	const { on, selfAndAncestors, intendedElement, isBackground, isField, snapshot } = dom;
	const DRAG_PIXELS = 8;
	const COAST_MS = 1e3;
	let press;
	let dragged;
	let hasChanged = false;
	const changes = new MutationObserver(() => {
		hasChanged = true;
	});
	let scrolling;
	function sendClick() {
		if (!press) return;
		const { element, before, isOnBackground, isSecond } = press;
		const field = outbox.touched ?? element;
		if (field.matches("select, [type=range], [type=color]")) return;
		if (element.matches("canvas")) outbox.gap("canvas");
		const onlyFocuses = isField(field) && !field.matches("[readonly], [role=combobox], [aria-haspopup]");
		const shot = before.of(element);
		if (isOnBackground) outbox.gap("background");
		else if (isSecond && !field.matches("[type=checkbox], [type=radio]")) outbox.send({
			kind: "DOUBLE_TAP",
			replaces: outbox.gesture - 1,
			shot,
			onlyFocuses
		}, field);
		else outbox.send({
			kind: "CLICK",
			shot,
			onlyFocuses
		}, field);
	}
	function sendDrag(source, before, { clientX: x, clientY: y }) {
		const under = source.getRootNode().elementsFromPoint(x, y).find((node) => before.has(node) && !selfAndAncestors(node).includes(source));
		const wasThere = (node) => {
			const box = before.boxes.get(node);
			return node !== source && !!box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
		};
		const target = under?.contains(source) && [...under.children].find(wasThere) || under;
		if (!target || target.matches("html, body")) outbox.gap("dropOutside");
		else outbox.send({
			kind: "DRAG_DROP",
			shot: before.of(source, intendedElement(target))
		}, source);
	}
	function isOnScrollbar(node, { offsetX, offsetY, clientX, clientY }) {
		const { clientWidth, clientHeight, scrollWidth, scrollHeight } = node;
		const [x, y] = node === document.documentElement ? [clientX, clientY] : [offsetX, offsetY];
		return clientWidth > 0 && (scrollHeight > clientHeight && x >= clientWidth || scrollWidth > clientWidth && y >= clientHeight);
	}
	function startScrolling(node, ms) {
		const line = selfAndAncestors(node);
		scrolling = {
			...scrolling,
			line,
			until: performance.now() + ms
		};
		for (const root of new Set(line.map((part) => part.getRootNode()))) root.addEventListener("scroll", noteScroll, true);
	}
	function noteScroll({ target, isTrusted }) {
		if (!isTrusted || !scrolling || performance.now() > scrolling.until) return;
		const box = target instanceof Element ? target : void 0;
		if (box && !scrolling.line.includes(box)) return;
		scrolling.before ??= box && snapshot();
		const shot = box && scrolling.before?.of(box);
		const { scrollLeft, scrollTop, scrollHeight } = box ?? document.scrollingElement ?? document.documentElement;
		const value = `${Math.round(scrollLeft)},${Math.round(scrollTop)}`;
		outbox.hold("scroll", () => {
			if (scrolling) scrolling.before = void 0;
			outbox.send({
				kind: "SCROLL",
				shot,
				value,
				extent: scrollHeight
			}, box);
		});
		clearTimeout(resting);
		resting = setTimeout(() => outbox.flush("scroll"), 150);
	}
	let resting;
	on("wheel", (_, node) => startScrolling(node, COAST_MS));
	on("touchmove", (_, node) => startScrolling(node, COAST_MS));
	on("keydown", () => {
		scrolling = void 0;
	});
	on("pointerdown", (event, node) => {
		if (event.altKey) return;
		const element = intendedElement(node);
		outbox.begin(element);
		press = dragged = scrolling = void 0;
		if (isOnScrollbar(node, event)) return startScrolling(node, Number.POSITIVE_INFINITY);
		const isModified = event.ctrlKey || event.metaKey || event.shiftKey;
		if (event.button === 1 || event.button > 2 || isModified && element.matches("a[href]")) return;
		if (isModified && !element.matches("select") && !isField(element)) outbox.gap("modifier");
		outbox.sendHovers(element);
		const before = snapshot();
		if (event.button === 2) return outbox.send({
			kind: "RIGHT_CLICK",
			shot: before.of(element)
		}, element);
		press = {
			element,
			before,
			x: event.clientX,
			y: event.clientY,
			isOnBackground: isBackground(element)
		};
		hasChanged = false;
		changes.observe(document, {
			subtree: true,
			childList: true,
			attributes: true
		});
		outbox.hold("press", sendClick);
	});
	on("mousedown", ({ detail }) => {
		if (press) press.isSecond = detail === 2;
	});
	on("pointerup", (event, node) => {
		changes.disconnect();
		if (scrolling) scrolling.until = performance.now() + COAST_MS;
		if (!press || !outbox.drop("press")) return;
		const { element, before, x, y } = press;
		const [was, now] = [before.boxes.get(element), element.getBoundingClientRect()];
		const hasMoved = Math.hypot(now.x - (was?.x ?? 0), now.y - (was?.y ?? 0)) > DRAG_PIXELS;
		const isAway = Math.hypot(event.clientX - x, event.clientY - y) > DRAG_PIXELS;
		const hasLeft = hasMoved || !document.elementsFromPoint(event.clientX, event.clientY).some((part) => selfAndAncestors(element).includes(part) && (part === element || part.shadowRoot));
		const selectsText = getSelection()?.isCollapsed === false && !hasChanged;
		if (!isAway || isField(element) || element.matches("select")) sendClick();
		else if (selectsText) return;
		else if (hasLeft || intendedElement(node) !== element) sendDrag(element, before, event);
		else sendClick();
	});
	on("pointercancel", () => outbox.drop("press"));
	on("dragstart", (_, node) => {
		outbox.drop("press");
		dragged = node;
	});
	on("drop", (event) => {
		if (press && dragged) sendDrag(dragged, press.before, event);
		else outbox.gap("dropOutside");
		dragged = void 0;
	});
}
// src/drivers/browser/record/page/reveals.ts
function watchReveals({ on, selfAndAncestors, intendedElement }) {
	const INTENT_MS = 800;
	const AT_ONCE_MS = 80;
	const AFTERMATH_MS = 1e3;
	const NEAR_PIXELS = 24;
	const triggers = /* @__PURE__ */ new WeakMap();
	let shown = /* @__PURE__ */ new Set();
	let entered = /* @__PURE__ */ new Map();
	let actedAt = performance.now();
	let scannedAt = 0;
	let timers = [];
	let trailing;
	function isBeside(one, other) {
		const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
		const gap = Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
		return Math.abs(gap) <= NEAR_PIXELS;
	}
	function triggerOf(revealed, before, now) {
		const patience = now - actedAt > AFTERMATH_MS ? INTENT_MS : AT_ONCE_MS;
		const fresh = [...entered].flatMap(([node, at]) => at > actedAt && now - at <= patience && before.has(node) ? node : []);
		const [pointed] = fresh;
		if (!pointed || pointed.matches("html, body")) return void 0;
		const line = selfAndAncestors(revealed);
		return fresh.some((node) => line.includes(node) && !node.matches("html, body, main")) || fresh.some((node) => node.nextElementSibling === revealed) || /absolute|fixed/.test(getComputedStyle(revealed).position) && isBeside(intendedElement(pointed), revealed) ? intendedElement(pointed) : void 0;
	}
	function scan(now = performance.now()) {
		const before = shown;
		shown = /* @__PURE__ */ new Set();
		const visit = (node, isInNew) => {
			const isShown = node.checkVisibility({ visibilityProperty: true });
			if (!isShown && getComputedStyle(node).display === "none") return;
			const isNew = isShown && !before.has(node);
			if (isShown) shown.add(node);
			if (isNew && !isInNew) {
				const trigger = triggerOf(node, before, now);
				if (trigger) triggers.set(node, trigger);
				else triggers.delete(node);
			}
			if (node.localName === "svg") return;
			for (const child of [...node.children, ...node.shadowRoot?.children ?? []]) visit(child, isInNew || isNew);
		};
		if (document.documentElement) visit(document.documentElement, false);
		scannedAt = performance.now();
	}
	on("pointerover", ({ buttons }, node) => {
		if (buttons) return;
		const now = performance.now();
		entered = new Map(selfAndAncestors(node).map((part) => [part, entered.get(part) ?? now]));
		scan(now);
		for (const timer of timers) clearTimeout(timer);
		timers = [setTimeout(scan, 0, now), ...[
			60,
			350,
			700
		].map((ms) => setTimeout(scan, ms))];
	});
	for (const type of [
		"pointerdown",
		"pointerup",
		"keydown",
		"DOMContentLoaded"
	]) on(type, () => {
		actedAt = performance.now();
		setTimeout(scan);
	});
	new MutationObserver(() => {
		if (trailing !== void 0) return;
		const wait = Math.max(0, scannedAt + 50 - performance.now());
		trailing = setTimeout(() => {
			trailing = void 0;
			scan();
		}, wait);
	}).observe(document, {
		subtree: true,
		childList: true,
		attributes: true
	});
	scan();
	function take(node) {
		const revealed = selfAndAncestors(node).find((part) => triggers.has(part));
		const trigger = revealed && triggers.get(revealed);
		if (!revealed || !trigger) return [];
		triggers.delete(revealed);
		return trigger.checkVisibility() ? [...take(trigger), {
			trigger,
			revealed
		}] : take(node);
	}
	return { take };
}
// src/drivers/browser/record/page/source.ts
const WORLD = "passk-recorder";
const BINDING = "passkRecord";
const LISTENER = `if (globalThis.heard !== document) {
  const dom = (${domTools})();
  const outbox = (${openOutbox})(dom, (${watchReveals})(dom), (json) => ${BINDING}(json));
  for (const listen of [${listenForChecks}, ${listenToPointer}, ${listenToFields}]) listen(dom, outbox);
  globalThis.shotOf = (element) => dom.snapshot().of(element);
  globalThis.flush = () => outbox.flush();
  globalThis.heard = document;
}`;
const CLOSE_NOTICE = `{
  const close = window.close.bind(window);
  window.close = () => { dispatchEvent(new Event('passk-closing')); close(); };
}`;
// src/drivers/browser/record/window-listener.ts
const ANSWER_MS = 1e3;
const ASK_MS = 3e3;
var WindowListener = class {
	page;
	closedItself = false;
	events;
	worlds = /* @__PURE__ */ new Map();
	parents = /* @__PURE__ */ new Map();
	frameOwners = /* @__PURE__ */ new Map();
	sessions = /* @__PURE__ */ new Map();
	actedAt = Number.NEGATIVE_INFINITY;
	constructor(page, events) {
		this.page = page;
		this.events = events;
	}
	async start() {
		const { page } = this;
		let attaching = Promise.resolve();
		const attach = (frame) => {
			if (frame.parentFrame()) attaching = attaching.then(() => this.attachFrame(frame)).catch(() => {});
		};
		page.on("framenavigated", attach);
		page.on("dialog", () => {});
		const session = await page.context().newCDPSession(page);
		this.watchNavigation(session);
		await this.listen(session);
		page.frames().forEach(attach);
	}
	async flush() {
		const asked = [...this.worlds.values()].map(({ session, id }) => session.send("Runtime.evaluate", {
			expression: "flush()",
			contextId: id
		}));
		await waitAtMost(Promise.allSettled(asked), ASK_MS);
	}
	async attachFrame(frame) {
		if (await this.sessions.get(frame)?.send("Page.getFrameTree").catch(() => void 0)) return;
		const session = await this.page.context().newCDPSession(frame);
		this.sessions.set(frame, session);
		await this.listen(session);
	}
	async listen(session) {
		const own = /* @__PURE__ */ new Map();
		session.on("Runtime.executionContextCreated", ({ context: { id, uniqueId, name, auxData } }) => {
			if (name !== "passk-recorder") return;
			const world = {
				session,
				id,
				uniqueId,
				frameId: auxData?.frameId ?? ""
			};
			own.set(id, world);
			this.worlds.set(world.frameId, world);
		});
		session.on("Runtime.bindingCalled", ({ name, payload, executionContextId }) => {
			const world = own.get(executionContextId);
			if (name === "passkRecord" && world) this.receive(JSON.parse(payload), world);
		});
		session.on("Page.frameAttached", ({ frameId, parentFrameId }) => this.parents.set(frameId, parentFrameId));
		session.on("Page.windowOpen", () => this.events.windowRequest());
		const [{ frameTree }] = await Promise.all([
			session.send("Page.getFrameTree"),
			session.send("Page.enable"),
			session.send("Runtime.enable"),
			session.send("Runtime.addBinding", {
				name: BINDING,
				executionContextName: WORLD
			}),
			session.send("Page.addScriptToEvaluateOnNewDocument", {
				source: LISTENER,
				worldName: WORLD,
				runImmediately: true
			}),
			session.send("Page.addScriptToEvaluateOnNewDocument", {
				source: CLOSE_NOTICE,
				runImmediately: true
			})
		]);
		const trees = [frameTree];
		for (const { frame, childFrames = [] } of trees) {
			if (frame.parentId) this.parents.set(frame.id, frame.parentId);
			trees.push(...childFrames);
		}
	}
	receive(message, world) {
		if (message.kind === "closing") this.closedItself = true;
		else if (message.kind === "gap") this.events.gap(message.gap);
		else if (message.kind === "entered") this.frameOwnersOf(world.frameId, true);
		else {
			this.actedAt = performance.now();
			const names = message.kind === "UPLOAD_FILE" ? [message.value ?? []].flat() : [];
			this.events.action(message, {
				document: world.uniqueId,
				url: this.page.url(),
				frameOwners: this.frameOwnersOf(world.frameId, false),
				files: Promise.all(names.map((_, i) => orUndefined(pathOfFile(world, i))))
			});
		}
	}
	async frameOwnersOf(frameId, afresh) {
		const parentId = this.parents.get(frameId);
		if (parentId === void 0) return [];
		const [known, parent] = [this.frameOwners.get(frameId), this.worlds.get(parentId)];
		const capture = parent && (afresh || !known) && orUndefined(copyFrameOwner(parent, frameId));
		if (capture) this.frameOwners.set(frameId, capture.then((shot) => shot ?? known));
		const [outer, shot] = await Promise.all([this.frameOwnersOf(parentId, afresh), this.frameOwners.get(frameId)]);
		return [...outer, {
			frameId,
			shot
		}];
	}
	watchNavigation(session) {
		const requested = /* @__PURE__ */ new Set();
		let started;
		const arrive = (frameId) => {
			if (this.parents.has(frameId) || !started) return;
			const { url, navigationType, isAnswer } = started;
			const isPages = requested.has(url);
			started = void 0;
			requested.clear();
			if (isPages || !/^(https?|file):/.test(url)) return;
			const going = (/reload|history|restore/i.test(navigationType) ? Promise.resolve(isAnswer) : orUndefined(wasFollowed(session))).then((isByPage) => isByPage ? void 0 : url);
			this.events.navigation(going, /^reload/i.test(navigationType));
		};
		session.on("Page.frameRequestedNavigation", ({ url }) => requested.add(url));
		session.on("Page.frameStartedNavigating", (event) => {
			if (!this.parents.has(event.frameId)) started = {
				...event,
				isAnswer: performance.now() - this.actedAt < ANSWER_MS
			};
		});
		session.on("Page.frameNavigated", ({ frame }) => frame.parentId || arrive(frame.id));
		session.on("Page.navigatedWithinDocument", ({ frameId }) => {
			if (/sameDocument/i.test(started?.navigationType ?? "")) arrive(frameId);
		});
		let asked;
		session.on("Page.javascriptDialogOpening", (dialog) => {
			asked = dialog;
		});
		session.on("Page.javascriptDialogClosed", ({ result, userInput }) => {
			const hasOwnText = result && asked?.type === "prompt" && userInput !== (asked.defaultPrompt ?? "");
			if (/confirm|prompt/.test(asked?.type ?? "")) this.events.dialog({
				isAccepted: result,
				hasOwnText
			});
		});
	}
};
function orUndefined(question) {
	return withDeadline(question, ASK_MS, () => /* @__PURE__ */ new Error("no answer")).catch(() => void 0);
}
async function wasFollowed(session) {
	const { entries, currentIndex } = await session.send("Page.getNavigationHistory");
	return /link|form_submit/.test(entries[currentIndex]?.transitionType ?? "");
}
async function copyFrameOwner({ session, id }, frameId) {
	const { backendNodeId } = await session.send("DOM.getFrameOwner", { frameId });
	const { object } = await session.send("DOM.resolveNode", {
		backendNodeId,
		executionContextId: id
	});
	const { result } = await session.send("Runtime.callFunctionOn", {
		objectId: object.objectId,
		functionDeclaration: "function () { return JSON.stringify(shotOf(this)); }"
	});
	return JSON.parse(result.value);
}
async function pathOfFile({ session, id }, index) {
	const { result } = await session.send("Runtime.evaluate", {
		expression: `chosenFiles[${index}]`,
		contextId: id
	});
	return (await session.send("DOM.getFileInfo", { objectId: result.objectId ?? "" })).path;
}
// src/drivers/browser/record/recorder.ts
const WARNINGS = {
	background: "a click on the space around controls was left out, since replay could hit one of them",
	closedShadow: "typing inside a closed shadow root was left out, since no selector reaches there",
	modifier: "a click with Control, Command or Shift was recorded as a plain click; add `modifiers` to its step",
	canvas: "a click on a canvas replays at its centre",
	dropOutside: "a drag that did not go from one element to another of the same frame was left out",
	formatting: "formatting in an editor is not kept, only its text"
};
var Recorder = class {
	take = new StepLog();
	dialogs = /* @__PURE__ */ new Set();
	mirror;
	events;
	listeners = [];
	windows = [];
	fields = /* @__PURE__ */ new Map();
	windowsRequested = 0;
	queue = Promise.resolve();
	constructor(mirror, events) {
		this.mirror = mirror;
		this.events = events;
	}
	get hasOpenWindow() {
		return this.listeners.some(({ page }) => !page.isClosed());
	}
	get awaitsPopup() {
		return this.windowsRequested > 0;
	}
	async watch(page) {
		const listener = new WindowListener(page, {
			action: (action, source) => this.enqueue(() => this.record(listener, action, source)),
			navigation: (going, isReload) => this.enqueue(async () => this.launch(listener, await going, isReload)),
			windowRequest: () => this.windowsRequested++,
			dialog: ({ isAccepted, hasOwnText }) => {
				this.dialogs.add(isAccepted ? "accept" : "dismiss");
				if (hasOwnText) this.events.warn("replay answers a prompt with its default text, not with yours");
				if (this.dialogs.size > 1) this.events.warn("replay accepts every dialog, though you dismissed one");
			},
			gap: (gap) => this.events.warn(WARNINGS[gap])
		});
		if (this.awaitsPopup) {
			this.windowsRequested--;
			this.enqueue(async () => void this.windows.push({
				listener,
				frames: []
			}));
		}
		this.listeners.push(listener);
		await listener.start();
	}
	async finish() {
		await Promise.all(this.listeners.map((listener) => listener.flush()));
		await this.queue;
	}
	enqueue(work) {
		this.queue = this.queue.then(work).then(() => this.events.changed()).catch((error) => this.events.warn(`a step was lost: ${messageOf(error).split("\n")[0]}`));
	}
	launch(listener, url, isReload = false) {
		if (url === void 0) return;
		const isOpen = this.returnTo(listener);
		this.windows.splice(-1, 1, {
			listener,
			frames: []
		});
		this.take.add(isReload && isOpen ? { kind: "RELOAD" } : {
			kind: "LAUNCH",
			value: url
		});
	}
	returnTo(listener) {
		const at = this.windows.findIndex((window) => window.listener === listener);
		for (const popup of at < 0 ? [] : this.windows.splice(at + 1)) if (!popup.listener.closedItself) this.take.add({
			kind: "CLOSE",
			value: "popup"
		});
		return at >= 0;
	}
	async record(listener, { shot, ...action }, source) {
		if (!this.returnTo(listener)) this.launch(listener, source.url);
		await this.enter(await source.frameOwners);
		const { kind, state } = action;
		const field = `${source.document} ${action.node}`;
		const mayBeHidden = /CHECK|UPLOAD_FILE/.test(`${kind}${state}`);
		const notByText = kind === "SCROLL" || state === "TEXT_CONTAINS";
		const [target, to] = shot ? await this.targetFor(shot, mayBeHidden, notByText) : [this.fields.get(field)];
		if (kind === "ENTER_VALUE") this.fields.set(field, target);
		if (action.node !== void 0 && !target || kind === "DRAG_DROP" && !to) this.events.warn(`a ${kind} step was left out, since no selector finds its element alone`);
		else this.take.add({
			...action,
			document: source.document,
			target,
			to,
			files: await source.files
		});
	}
	async enter(frameOwners) {
		const frames = this.windows.at(-1)?.frames ?? [];
		if (frames.some((frameId, i) => frameId !== frameOwners[i]?.frameId)) {
			frames.length = 0;
			this.take.add({
				kind: "SWITCH_FRAME",
				value: "main"
			});
		}
		for (const { frameId, shot } of frameOwners.slice(frames.length)) {
			const [target] = shot ? await this.targetFor(shot, false, true) : [];
			if (!target) throw new Error("no selector finds its iframe");
			frames.push(frameId);
			this.take.add({
				kind: "SWITCH_FRAME",
				target
			});
		}
	}
	async targetFor(shot, mayBeHidden, notByText) {
		const { view, elements } = await this.mirror(shot);
		const secrets = this.take.passwords.filter(({ length }) => length >= 4).flatMap((password) => [inQuotes(password.replace(/\s+/g, " ").trim()), encodeURIComponent(password)]);
		const holdsSecret = (text) => secrets.some((secret) => text.includes(secret));
		const targets = [];
		for (const [i, element] of elements.entries()) {
			const selector = await chooseSelector(view, element, {
				mayBeHidden,
				notByText: notByText || i > 0,
				holdsSecret
			});
			const typed = new Set(this.take.typed);
			const described = selector ? await describeOne(view, element, typed) : void 0;
			const fingerprint = described && await unlessTwinned(view, typed, described.fingerprint);
			targets.push(selector ? {
				selector,
				fingerprint
			} : void 0);
		}
		return targets;
	}
};
// src/drivers/browser/record/session.ts
const CLOSE_MS = 5e3;
async function startRecording(options, events, teardown, stop) {
	const { viewport = {
		width: 1280,
		height: 720
	}, storageState } = options.settings;
	const closedLater = (browser) => {
		teardown.add(() => waitAtMost(browser.close(), CLOSE_MS));
		return browser;
	};
	let context;
	if (options.cdp) {
		const [browser, own] = await attach(options.cdp, options.launch);
		closedLater(browser);
		context = own.on("dialog", () => {});
	} else context = await closedLater(await launchHeaded(headedProgram(options.brand, options.launch), options.launch)).newContext({
		viewport,
		storageState: storageState && readStorageState(storageState)
	});
	const recorder = new Recorder(await openMirror(closedLater(await launch(options.launch))), events);
	const first = await context.newPage();
	await first.setViewportSize(viewport);
	let end = () => {};
	const ended = new Promise((resolve) => {
		end = resolve;
	});
	const watch = (page) => {
		page.on("close", () => recorder.hasOpenWindow || end());
		page.on("crash", () => {
			events.warn("the page crashed");
			end();
		});
		return recorder.watch(page);
	};
	await watch(first);
	context.on("close", () => end());
	context.on("page", (page) => {
		if (page.url() !== "" && (!options.cdp || recorder.awaitsPopup)) watch(page).catch(() => {});
	});
	const open = async (url) => {
		const going = first.goto(url, {
			waitUntil: "commit",
			timeout: options.launch.timeoutMs
		});
		const failed = (error) => Promise.reject(loadFailure(url, messageOf(error)));
		await untilAborted(going.catch(failed), stop);
	};
	return {
		recorder,
		open,
		ended
	};
}
export { startRecording };
