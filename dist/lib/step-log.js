// src/drivers/browser/record/step-log.ts
const SETTINGS = /^(ENTER_VALUE|DROPDOWN|DROPDOWN_MULTISELECT|SCROLL)$/;
var StepLog = class {
	steps = [];
	add(step) {
		const { steps } = this;
		const isOnSame = (other) => other !== void 0 && other.document === step.document && other.node === step.node;
		const dropWhile = (isDropped) => {
			let dropped;
			while (steps.length > 0 && isDropped(steps.at(-1))) dropped = steps.pop();
			return dropped;
		};
		const replaced = dropWhile(({ kind, document, gesture }) => /^(CLICK|PRESS_KEY)$/.test(kind) && document === step.document && gesture === step.replaces);
		if (replaced?.target && /DOUBLE_TAP|UPLOAD_FILE/.test(step.kind)) step.target = replaced.target;
		if (step.kind === "ENTER_VALUE") {
			dropWhile((last) => last.onlyFocuses === true && isOnSame(last));
			dropWhile((last) => last.kind === "PRESS_KEY" && /^(Shift\+)?Tab$/.test(`${last.value}`) && !isOnSame(last));
			this.completePassword(step, isOnSame);
		}
		const last = steps.at(-1);
		if (last?.kind === step.kind && SETTINGS.test(step.kind) && isOnSame(last) && last.extent === step.extent) Object.assign(last, {
			value: step.value,
			password: step.password ?? last.password
		});
		else steps.push(step);
	}
	completePassword(step, isOnSame) {
		const { steps } = this;
		const [begun, toggle] = steps.slice(steps.at(-1)?.kind === "ENTER_VALUE" ? -3 : -2);
		if (!step.password || !begun?.password || toggle?.kind !== "CLICK" || begun.password === step.password) return;
		if (isOnSame(begun) || `${step.value}`.startsWith(`${begun.value}`)) begun.value = step.value;
	}
	get typed() {
		return this.steps.flatMap(({ kind, value = [] }) => kind === "ENTER_VALUE" ? value : []);
	}
	get passwords() {
		return [...new Set(this.steps.flatMap(({ password, value }) => password && value || []))];
	}
};
export { StepLog as t };
