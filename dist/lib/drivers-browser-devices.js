import { devices } from "../playwright/index.mjs";
// src/drivers/browser/devices.ts
const DEVICE_NAMES = Object.keys(devices);
function deviceOptions(name) {
	const { defaultBrowserType, ...options } = devices[name] ?? {};
	return options;
}
export { DEVICE_NAMES, deviceOptions };
