export { t as openRun, n as recordsOf } from "./read.js";
