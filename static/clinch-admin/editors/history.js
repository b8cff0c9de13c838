// An editor's state, with undo and redo. States are never changed in place.

const REMEMBERED = 200;

export class History {
  #past = [];
  #future = [];
  #run = null;
  #undo = document.getElementById("undo");
  #redo = document.getElementById("redo");

  constructor(state, onChange) {
    this.state = state;
    this.onChange = onChange;
    this.#undo.addEventListener("click", () => this.#step(this.#past, this.#future));
    this.#redo.addEventListener("click", () => this.#step(this.#future, this.#past));
    addEventListener("keydown", (event) => {
      const typing = event.target.matches("[type=text], [type=number]");
      if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      (event.shiftKey ? this.#redo : this.#undo).click();
    });
  }

  /** Changes in a row with the same `run`, such as keystrokes in one field, undo together. */
  commit(state, run = null) {
    if (JSON.stringify(state) === JSON.stringify(this.state)) return this.#show(this.state);
    if (!run || run !== this.#run) this.#past = [...this.#past.slice(-REMEMBERED), this.state];
    this.#run = run;
    this.#future = [];
    this.#show(state);
  }

  #step(from, to) {
    to.push(this.state);
    this.#run = null;
    this.#show(from.pop());
  }

  #show(state) {
    this.state = state;
    this.#undo.disabled = !this.#past.length;
    this.#redo.disabled = !this.#future.length;
    this.onChange(state);
  }
}
