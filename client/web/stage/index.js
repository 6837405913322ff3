export { stageButtons } from "./buttons.js";
export { finalBoards, finalScreen } from "./final.js";
export { shownBoards, talkScreen } from "./talk.js";
