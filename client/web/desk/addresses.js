// The pages that the desk leads to.

import { linkTo } from "../shell/router.js";

export const ADDRESSES = {
  /** @param {string} id */
  class: (id) => linkTo({ page: "class", id }),
  /** @param {string} id */
  event: (id) => linkTo({ page: "event", id }),
  /** @param {string} id */
  group: (id) => linkTo({ page: "group", id }),
  /** @param {string} code */
  assignment: (code) => linkTo({ page: "assignment", code }),
  newHomework: linkTo({ page: "new", kind: "class", for: "homework" }),
  newEvent: linkTo({ page: "event" }),
  newGroup: linkTo({ page: "new", group: "" }),
};
