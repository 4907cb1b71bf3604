// src/core/errors.ts
var StepFailure = class extends Error {
	detail;
	constructor(message, detail = {}) {
		super(message);
		this.detail = detail;
	}
};
var AgentFailure = class extends StepFailure {};
var Unavailable = class extends Error {
	retry;
	evidence;
	constructor(message, options = {}) {
		super(message);
		this.retry = options.retry ?? true;
		this.evidence = options.evidence;
	}
};
var Unrecorded = class extends Error {};
function messageOf(error) {
	if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
	return error instanceof Error ? error.message : String(error);
}
function errorCode(error) {
	return error?.code;
}
export { errorCode as a, Unrecorded as i, StepFailure as n, messageOf as o, Unavailable as r, AgentFailure as t };
