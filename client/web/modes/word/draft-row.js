// The row being typed, and how text becomes its cells.

export const UNKNOWN = "_";
const TYPES_UNKNOWN = " _?.";
const COMBINING_MARKS = /\p{M}/gu;

export class Draft {
  /** The selected cell, or one past the last. */
  cursor = 0;
  /** @type {{ cell: number, cursor: number }[]} What was typed since a cell was last selected. */
  #typed = [];
  #alphabet;

  /**
   * @param {number} length
   * @param {string} alphabet the letters that have a key of their own
   */
  constructor(length, alphabet) {
    /** @type {string[]} Each a letter, `UNKNOWN` or empty. */
    this.cells = Array(length).fill("");
    this.#alphabet = alphabet;
  }

  get word() {
    return this.cells.join("");
  }

  /** The first cell without a letter; -1 once the row can be guessed. */
  get firstGap() {
    return this.cells.findIndex((cell) => cell === "" || cell === UNKNOWN);
  }

  /** @param {string} text */
  type(text) {
    for (const character of text.normalize("NFC")) {
      if (TYPES_UNKNOWN.includes(character)) this.#put(UNKNOWN);
      else if (character.match(COMBINING_MARKS)) this.#accent(character);
      else for (const letter of this.#lettersOf(character)) this.#put(letter);
    }
  }

  /** Takes back the letter just typed; else the selected one or, if none, the one before it. */
  erase() {
    const typed = this.#typed.pop();
    if (typed) {
      this.cursor = typed.cursor;
      this.cells[typed.cell] = typed.cell === typed.cursor ? "" : UNKNOWN;
      return;
    }
    this.select(this.cells[this.cursor] ? this.cursor : this.cursor - 1);
    this.cells[this.cursor] = "";
  }

  /** @param {number} cell */
  select(cell) {
    this.cursor = Math.max(0, Math.min(cell, this.cells.length - 1));
    this.#typed = [];
  }

  clear() {
    this.cells.fill("");
    this.select(0);
  }

  /** @param {string} letter */
  #put(letter) {
    // Past the end of the row, letters go into the gaps that were left.
    const { cursor } = this;
    const cell = cursor === this.cells.length ? this.firstGap : this.cursor++;
    if (cell < 0 || (cell !== cursor && letter === UNKNOWN)) return;
    this.cells[cell] = letter;
    this.#typed.push({ cell, cursor });
  }

  /** @param {string} mark which some keyboards send by itself, after its letter */
  #accent(mark) {
    const typed = this.#typed[this.#typed.length - 1];
    if (!typed) return;
    const [letter] = this.#lettersOf(this.cells[typed.cell] + mark);
    if (letter) this.cells[typed.cell] = letter;
  }

  /**
   * As on the server: a letter with a key stays as it is, and any other loses its accents.
   * @param {string} character
   */
  #lettersOf(character) {
    const lower = character.normalize("NFKC").toLowerCase();
    if (this.#alphabet.includes(lower)) return [...lower];
    const bare = lower.normalize("NFD").replace(COMBINING_MARKS, "");
    const spelt = bare.replace("œ", "oe").replace("æ", "ae");
    return [...spelt].filter((letter) => this.#alphabet.includes(letter));
  }
}
