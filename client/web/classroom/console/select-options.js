/**
 * Replaces a list's options only if they differ, since that would close it while it is open.
 * @param {HTMLSelectElement} select
 * @param {HTMLOptionElement[]} options
 * @param {string} value
 */
export function updateOptions(select, options, value) {
  const values = (/** @type {Iterable<HTMLOptionElement>} */ list) =>
    Array.from(list, (option) => option.value).join();
  if (values(select.options) !== values(options)) select.replaceChildren(...options);
  if (select.value !== value) select.value = value;
}
