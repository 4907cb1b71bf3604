export { n as decodeHTML } from "./vendor/entities.js";
