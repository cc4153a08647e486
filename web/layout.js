import { html, nothing, unsafeCSS } from "lit";
import "./board/board.js";
import { headroom } from "./board/draw.js";
import { define, Panel } from "./panel.js";
import "./panels/announcer.js";
import "./panels/counters.js";
import "./panels/diagnosis.js";
import "./panels/layers.js";
import "./panels/settings.js";
import "./panels/status.js";
import "./panels/tabs.js";
import "./panels/timeline.js";
import "./panels/transport.js";
import layout from "./style/layout.css";
import { VIEWS } from "./views/index.js";
import "./workbench/workbench.js";

/** Where the parts of a lab go. */
class Layout extends Panel {
  static styles = unsafeCSS(layout);

  #stage() {
    const { model } = this;
    const { world } = model.run;
    const under = VIEWS[model.spec.under ?? ""];
    const drawn = !under || model.hasBoard;
    const rows =
      (world.height + headroom(world, model.layers)) * Math.ceil(Math.sqrt(world.layers));
    return html`
      <q-lab-transport .model=${model}></q-lab-transport>
      <div class="stage">
        ${drawn ? html`<q-lab-board .model=${model} style="--columns: ${world.width}; --rows: ${rows}"></q-lab-board>` : nothing}
        ${under ? html`<div class="under ${under.chart ? "chart" : ""}">${under.render(model)}</div>` : nothing}
        <q-lab-status .model=${model}></q-lab-status>
        <q-lab-diagnosis .model=${model}></q-lab-diagnosis>
        <q-lab-announcer .model=${model}></q-lab-announcer>
        <div class="foot">
          ${model.spec.timeline === false ? nothing : html`<q-lab-timeline .model=${model}></q-lab-timeline>`}
          ${drawn ? html`<q-lab-layers .model=${model}></q-lab-layers>` : nothing}
        </div>
      </div>
    `;
  }

  /** One template serves every shape, so that the tabs keep the focus when the shape changes. */
  render() {
    const { model } = this;
    if (model.spec.exercise) return html`<q-lab-workbench .model=${model}></q-lab-workbench>`;
    const { world, settings } = model.run;
    const view = VIEWS[model.view];
    const wide = view?.wide;
    // A map can change its height, and bars need all of theirs.
    const strip =
      world.height === 1 && model.hasBoard && !settings.map && !model.layers.has("bars");
    return html`
      <div class=${wide ? "wide" : strip ? "lab strip" : "lab"}>
        ${wide ? nothing : this.#stage()}
        <div class="side ${view?.handsOn ? "hands-on" : ""}">
          ${
            wide
              ? nothing
              : html`<div class="dials">
                <q-lab-counters .model=${model}></q-lab-counters>
                <q-lab-settings .model=${model}></q-lab-settings>
              </div>`
          }
          ${view ? html`<q-lab-tabs .model=${model}></q-lab-tabs>` : nothing}
          ${view ? html`<div class="view">${view.render(model)}</div>` : nothing}
          ${wide && model.problem ? html`<q-lab-status .model=${model}></q-lab-status>` : nothing}
        </div>
      </div>
    `;
  }
}

define("q-lab-layout", Layout);
