import { t as require_proper_lockfile } from "./vendor/proper-lockfile.js";
export default require_proper_lockfile();
export {};
