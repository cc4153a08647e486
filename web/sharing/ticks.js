import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { usualSpec } from "../model/showing.js";
import { fitsWorld } from "../panels/layers.js";
import { suits, VIEWS } from "../views/index.js";
import { choices, GROUPS, listsOf, speedName } from "./display.js";

/** @import {Model} from "../model/model.js" */
/** @import {Display, Group} from "./display.js" */

/** @type {Record<Group, string>} */
const TITLES = { controls: "Settings", buttons: "Buttons", views: "Tabs", layers: "On the board" };

/** The Share dialog's tick boxes for what pupils see. They begin as the lab is now. */
export class Ticks {
  #model;
  #ticked;
  #usual;
  #first;
  #onChange;

  /**
   * @param {Model} model
   * @param {() => void} onChange
   */
  constructor(model, onChange) {
    const { spec, layers, view, run } = model;
    // A teacher who has just drawn a hidden maze can see it, but does not mean pupils to.
    const fog = spec.layers.filter((name) => name === "fog");
    const passing = ["", "save"].includes(view) || (fog.length > 0 && VIEWS[view].reveals);
    const views = [...new Set([...(passing ? [] : [view]), ...spec.views])];
    this.#model = model;
    this.#ticked = listsOf({ ...spec, layers: [...new Set([...layers, ...fog])], views });
    this.#first = { ...this.#ticked };
    this.#usual = listsOf(usualSpec(run.lesson));
    this.#onChange = onChange;
  }

  /** @returns {Display} Only what differs from the lesson, which keeps links short. */
  get display() {
    const { player, run } = this.#model;
    /** @type {Display} */
    const display = {};
    for (const group of GROUPS) {
      const offered = this.#offered(group);
      const [ticked, usual] = [this.#ticked, this.#usual].map((lists) => {
        const names = lists[group].filter((name) => name in offered);
        return (group === "layers" ? names.sort() : names).join() || "none";
      });
      if (ticked !== usual) display[group] = ticked;
    }
    if (player.speed !== usualSpec(run.lesson).speed) display.speed = speedName(player.speed);
    return display;
  }

  /** @param {Group} group */
  #offered(group) {
    const model = this.#model;
    const { run } = model;
    /** @type {Record<Group, (name: string) => boolean>} */
    const fits = {
      controls: (name) => name in run.settings,
      buttons: () => true,
      views: (name) => suits(model, name),
      layers: (name) => fitsWorld(name, run),
    };
    const wanted = Object.entries(choices()[group]).filter(
      ([name]) => this.#usual[group].includes(name) || fits[group](name),
    );
    return Object.fromEntries(wanted);
  }

  /**
   * @param {Group} group
   * @param {string} name
   */
  #toggle(group, name) {
    const ticked = this.#ticked[group];
    // Order matters, since the first tab opens and the first button stands out.
    const order = [...this.#first[group], ...ticked];
    const place = (/** @type {string} */ each) =>
      order.includes(each) ? order.indexOf(each) : order.length;
    this.#ticked[group] = ticked.includes(name)
      ? ticked.filter((each) => each !== name)
      : [...ticked, name].sort((a, b) => place(a) - place(b));
    this.#onChange();
  }

  render() {
    return Object.entries(TITLES).map(([key, title]) => {
      const group = /** @type {Group} */ (key);
      const offered = this.#offered(group);
      const ticked = this.#ticked[group];
      /** @param {string} name */
      const box = (name) => html`<label class="switch">
        <input type="checkbox" .checked=${live(ticked.includes(name))}
          ?disabled=${name === "more" && ticked.every((each) => each === "more")}
          @change=${() => this.#toggle(group, name)} />${offered[name]}
      </label>`;
      // Lessons use few of the many settings and tabs, so the rest are folded away.
      const folds = group === "controls" || group === "views";
      const names = Object.keys(offered);
      const rest = names.filter((name) => folds && !this.#first[group].includes(name));
      return html`<fieldset>
        <legend>${title}</legend>
        <div>${names.filter((name) => !rest.includes(name)).map(box)}</div>
        ${rest.length > 0 ? html`<details><summary>Other ${title.toLowerCase()}</summary><div>${rest.map(box)}</div></details>` : nothing}
      </fieldset>`;
    });
  }
}
