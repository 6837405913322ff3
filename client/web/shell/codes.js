/**
 * A key or a slip's code, spaced for whoever has to type it.
 * @param {string} code
 */
export function inFours(code) {
  return code.replace(/.{4}(?!$)/g, "$& ");
}
