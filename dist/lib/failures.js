import { n as StepFailure, o as messageOf, r as Unavailable } from "./errors.js";
import { l as printable, n as code } from "./wording.js";
// src/drivers/browser/failures.ts
const UNREACHABLE = /ERR_(CONNECTION_\w+|NAME_\w+|ADDRESS_UNREACHABLE|INTERNET_DISCONNECTED|NETWORK_CHANGED|EMPTY_RESPONSE|TIMED_OUT|SOCKET_NOT_CONNECTED|(PROXY|TUNNEL)_CONNECTION_FAILED)/;
const OBSTACLE = /element is not \w+|element is outside of the viewport|<.*intercepts pointer events/g;
function loadFailure(url, reason) {
	const cause = /net::\w+/.exec(reason)?.[0] ?? reason;
	return UNREACHABLE.test(reason) ? new Unavailable(`the server of ${code(url)} could not be reached (${cause})`) : new StepFailure(`${code(url)} could not be opened (${cause})`);
}
function isTimeout(error) {
	return error instanceof Error && error.name === "TimeoutError";
}
function withoutCutPreviews(text) {
	return text.replace(/(<[\w-]+).*…/g, "$1 …");
}
function explain(error, subject, timeoutMs) {
	const log = withoutCutPreviews(printable(messageOf(error)));
	if (isTimeout(error)) {
		const obstacle = log.match(OBSTACLE)?.at(-1);
		const message = `${subject} did not end within ${timeoutMs} ms${obstacle ? `: ${code(obstacle)}` : ""}`;
		return new StepFailure(message, { like: `timeout ${subject}` });
	}
	const reason = (log.split("\n")[0] ?? "").replace(/^\w+\.\w+: (\w*Error: )*/, "");
	return new StepFailure(`${subject} failed: ${code(reason, 300)}`);
}
export { withoutCutPreviews as i, isTimeout as n, loadFailure as r, explain as t };
