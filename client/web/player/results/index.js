export { finishScreen } from "./finish.js";
export { revealScreen } from "./reveal.js";
