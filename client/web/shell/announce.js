const TOAST_MS = 4000;
const ANNOUNCEMENT_MS = 5000;

/**
 * Tells screen readers only. Keep it short, and never announce a rival's move.
 * @param {string} text
 */
export function announce(text) {
  const line = document.createElement("p");
  line.textContent = text;
  document.getElementById("announcements")?.append(line);
  setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
}

export function clearToast() {
  document.getElementById("toasts")?.replaceChildren();
}

/**
 * Tells everyone, for a moment. A newer toast replaces an older one.
 * @param {string} text
 * @param {"plain" | "good" | "bad"} [tone]
 */
export function toast(text, tone = "plain") {
  const line = document.createElement("p");
  line.className = `toast ${tone}`;
  line.textContent = text;
  document.getElementById("toasts")?.replaceChildren(line);
  setTimeout(() => line.remove(), TOAST_MS);
}
