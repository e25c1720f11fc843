// Which drill the preview shows, and its text. It knows nothing of VS Code.

/**
 * @typedef {{line: number, character: number}} Position
 * @typedef {[string, string] | null} Focus
 * @typedef {{textDocument: {uri: string}, position?: Position, focus?: Focus, seed?: number}} Params
 * @typedef {{text: string, seed: number, focus: Focus}} Answer
 */

class Preview {
  text = "Put the cursor in a file of a domain, and run “drillsmith: Preview a Drill”.\n";
  /** @type {Params | undefined} */
  #params;
  #requests = 0;
  #ask;
  #onChange;

  /**
   * @param {(params: Params) => Promise<Answer>} ask sends the request to the server
   * @param {() => void} onChange
   */
  constructor(ask, onChange) {
    this.#ask = ask;
    this.#onChange = onChange;
  }

  /**
   * @param {string} uri
   * @param {Position} position
   */
  start(uri, position) {
    this.#params = { textDocument: { uri }, position };
    return this.update();
  }

  next() {
    if (this.#params) this.#params.seed = (this.#params.seed ?? 0) + 1;
    return this.update();
  }

  async update() {
    if (!this.#params) return;
    const request = ++this.#requests;
    const { textDocument } = this.#params;
    try {
      const { text, seed, focus } = await this.#ask(this.#params);
      if (request !== this.#requests) return;
      // Edits move the lines, so from now on the drill is asked for by name.
      this.#params = { textDocument, seed, focus };
      this.text = text;
    } catch (error) {
      if (request !== this.#requests) return;
      this.text = `There is no drill to show.\n\n${error instanceof Error ? error.message : error}\n`;
    }
    this.#onChange();
  }
}

module.exports = { Preview };
