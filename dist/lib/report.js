export { n as rebuildReports } from "./report2.js";
