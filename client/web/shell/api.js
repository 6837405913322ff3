import { loadModule } from "./features.js";
import { t } from "./i18n.js";
import { recall, remember, teacherKey } from "./storage.js";

/**
 * @typedef {object} Call
 * @property {string} [method] POST when there is a body, else GET
 * @property {unknown} [body] a Blob or FormData goes as it is, anything else as JSON
 * @property {string | null} [token] the bearer: the teacher key unless given, none if null
 * @property {string} [learner] a learner's key, where the bearer is a group's link
 * @property {AbortSignal} [signal]
 *
 * @typedef {object} Info
 * @property {string | null} address for invitations, when the page's own is loopback
 * @property {{ address: string, adapter: string }[]} networks the addresses to choose from
 * @property {boolean} lan
 * @property {boolean} password
 * @property {number} room_hours for which a room is kept
 * @property {number} result_days
 * @property {Record<string, string[] | null>} modes each one's languages; null for a deck's
 * @property {string[]} word_lists The languages of the built-in vocabulary.
 */

export class ApiError extends Error {
  /** @param {{ code: string, message?: string, detail?: string }} body */
  constructor(body) {
    super(body.message);
    this.code = body.code;
    this.detail = body.detail ?? "";
    /** @type {Record<string, any>} */
    this.body = body;
  }
}

/**
 * Calls a route and gives its JSON, or null when it sends nothing. Throws an `ApiError`.
 * @param {string} path relative to the page, such as "api/decks"
 * @param {Call} [call]
 * @returns {Promise<any>}
 */
export async function api(path, call = {}) {
  const response = await request(path, call);
  return response.status === 204 ? null : response.json();
}

/**
 * Saves what a route sends. A plain link cannot, since it carries no token.
 * @param {string} path
 * @param {string} filename
 * @param {Call} [call]
 */
export async function download(path, filename, call = {}) {
  saveFile(await (await request(path, call)).blob(), filename);
}

/**
 * @param {Blob} content
 * @param {string} filename
 */
export function saveFile(content, filename) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @type {Info | undefined} */
let info;

export async function serverInfo() {
  info ??= /** @type {Info} */ (await api("api/info", { token: null }));
  return info;
}

/**
 * Asks for the server's password for as long as the server wants another.
 * @param {string} path
 * @param {Call} call
 * @returns {Promise<Response>}
 */
async function request(path, call) {
  const response = await send(path, call);
  if (response.ok) return response;
  const error = new ApiError(await response.json().catch(() => ({ code: "unreachable" })));
  if (error.code !== "wrong_password") throw error;

  /** @type {typeof import("./dialogs.js")} */
  const { askForText } = await loadModule("shell/dialogs.js");
  const password = await askForText({
    title: t("shell.password.title"),
    label: t(recall("password", "") ? "shell.password.again" : "shell.password.label"),
    type: "password",
  });
  if (password === null) throw error;
  remember("password", password);
  return request(path, call);
}

/**
 * @param {string} path
 * @param {Call} call
 */
async function send(path, call) {
  const { body, method = body ? "POST" : "GET", token = teacherKey(), learner, signal } = call;
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (learner) headers.set("X-Wordrace-Learner", learner);
  const password = recall("password", "");
  if (password) headers.set("X-Wordrace-Password", encodeURIComponent(password));
  const isFile = body instanceof Blob || body instanceof FormData;
  if (body && !isFile) headers.set("Content-Type", "application/json");
  try {
    return await fetch(path, {
      method,
      headers,
      signal,
      body: isFile ? body : JSON.stringify(body),
    });
  } catch (error) {
    throw signal?.aborted ? error : new ApiError({ code: "unreachable" });
  }
}
