// The row being typed, and how text becomes its cells.

export const UNKNOWN = "_";
const TYPES_UNKNOWN = " _?.";
const COMBINING_MARKS = /\p{M}/gu;

export class Draft {
  /** The selected cell, or one past the last. */
  cursor = 0;
  #lastTyped = -1;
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

  /** Empties the selected cell or, if that is empty, the one before it. */
  erase() {
    this.select(this.cells[this.cursor] ? this.cursor : this.cursor - 1);
    this.cells[this.cursor] = "";
  }

  /** @param {number} cell */
  select(cell) {
    this.cursor = Math.max(0, Math.min(cell, this.cells.length - 1));
    this.#lastTyped = -1;
  }

  clear() {
    this.cells.fill("");
    this.select(0);
  }

  /** @param {string} letter */
  #put(letter) {
    // Past the end of the row, letters go into the gaps that were left.
    const isPastEnd = this.cursor === this.cells.length;
    this.#lastTyped = isPastEnd ? this.firstGap : this.cursor++;
    if (this.#lastTyped >= 0) this.cells[this.#lastTyped] = letter;
  }

  /** @param {string} mark which some keyboards send by itself, after its letter */
  #accent(mark) {
    if (this.#lastTyped < 0) return;
    const [letter] = this.#lettersOf(this.cells[this.#lastTyped] + mark);
    if (letter) this.cells[this.#lastTyped] = letter;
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
