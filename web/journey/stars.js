export { Stars } from "../lesson/stars.js";
