export class Evaluator {
  /** @param {import("./model.js").Model} model */
  constructor(model) {
    this.model = model;
  }

  async start() {}
}
