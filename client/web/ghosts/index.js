export { ghostLanes, nameGhosts } from "./racing.js";
export { ghostResults, ghostVerdict } from "./results.js";
export { sendRunButton } from "./send.js";
