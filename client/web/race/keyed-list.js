/**
 * Keeps one element for each id in a container, so that it moves smoothly and keeps the focus.
 * @template {{ root: HTMLElement }} Child
 */
export class KeyedList {
  /** @type {Map<string, Child>} */
  #children = new Map();
  #container;
  #create;

  /**
   * @param {HTMLElement} container
   * @param {(id: string) => Child} create
   */
  constructor(container, create) {
    this.#container = container;
    this.#create = create;
  }

  /**
   * Adds and removes children to match the entries, and draws each.
   * @template {{ id: string }} Entry
   * @param {Entry[]} entries
   * @param {(child: Child, entry: Entry, index: number) => void} draw
   */
  show(entries, draw) {
    const wanted = new Set(entries.map(({ id }) => id));
    for (const [id, child] of this.#children) {
      if (wanted.has(id)) continue;
      child.root.remove();
      this.#children.delete(id);
    }
    for (const [index, entry] of entries.entries()) {
      let child = this.#children.get(entry.id);
      if (!child) {
        child = this.#create(entry.id);
        this.#children.set(entry.id, child);
        this.#container.append(child.root);
      }
      draw(child, entry, index);
    }
  }
}
