import { css, html, nothing } from "lit";
import { whole } from "../format.js";
import { define, Panel } from "../panel.js";

/** Episodes so far, and three step counts side by side. */
class Counters extends Panel {
  static styles = css`
    dl { display: flex; flex-wrap: wrap; gap: 0 6px; justify-content: space-between; margin: 0; }
    div { display: flex; flex-direction: column-reverse; justify-content: start; }
    dt { color: var(--q-muted); font-size: 12px; white-space: nowrap; }
    dd { margin: 0; font-size: 20px; font-weight: 600; line-height: 1.2; font-variant-numeric: tabular-nums; }
    div:first-child { min-width: 4.6em; border-right: 1px solid var(--q-line); padding-right: 8px; }
  `;

  render() {
    const { run, hasBoard, layers, shortest } = this.model;
    const { now, log, world } = run;
    if (!hasBoard) return nothing;
    const justEnded = now.episodeSteps === 0 && now.last?.ending !== undefined;
    const counters = {
      Episodes: now.episode,
      "This episode": justEnded ? log.steps[now.episode - 1] : now.episodeSteps,
      "Best so far": now.fewestSteps,
      ...(world.starts === 1 && !layers.has("fog") && { Shortest: shortest }),
    };
    return html`<dl>
      ${Object.entries(counters).map(
        ([name, count]) =>
          html`<div><dt>${name}</dt><dd>${count === undefined ? "–" : whole(count)}</dd></div>`,
      )}
    </dl>`;
  }
}

define("q-lab-counters", Counters);
