// "Mine is right too": a player's part in appeals, their own and their friends'.

export { boardNotice } from "./board-notice.js";
export { appealPanel } from "./panel.js";
export { tellRulings } from "./rulings.js";
