export { ghostLanes, ghostLine } from "./racing.js";
export { ghostResults } from "./results.js";
export { sendRunButton } from "./send.js";
