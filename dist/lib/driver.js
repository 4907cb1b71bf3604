import { n as StepFailure } from "./errors.js";
// src/drivers/db/driver.ts
var Refused = class extends StepFailure {};
function isOutage(sqlState) {
	return /^(08|28|3D|40|53|55|57|58|70|XX)/.test(sqlState);
}
export { isOutage as n, Refused as t };
