import { css, html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { define, Panel } from "../panel.js";
import "./setting.js";

/** These have controls of their own elsewhere, or belong to the lesson. */
const ELSEWHERE = ["seed", "episodes", "map", "world"];

/** The settings that the lesson teaches or, with `rest`, all the others. */
class Settings extends Panel {
  static properties = { rest: { type: Boolean } };

  static styles = css`
    :host { display: grid; gap: 4px; align-content: start; }
  `;

  constructor() {
    super();
    this.rest = false;
  }

  render() {
    const { model } = this;
    const taught = model.spec.controls;
    const others = Object.keys(model.run.settings).filter((name) => !taught.includes(name));
    return repeat(
      (this.rest ? others : taught).filter((name) => !ELSEWHERE.includes(name)),
      (name) => name,
      (name) => html`<q-lab-setting .model=${model} name=${name}></q-lab-setting>`,
    );
  }
}

define("q-lab-settings", Settings);
