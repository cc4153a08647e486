// How a lab behaves in someone else's page.

import { SUCCEEDED } from "./format.js";

/** @import {Model} from "./model/model.js" */

/** Starts a lab as it nears the screen, and holds Play while it cannot be seen. */
export class Lookout {
  #held = false;
  #observers;
  #element;

  /**
   * @param {Element & {model: Model}} element
   * @param {() => void} start
   */
  constructor(element, start) {
    this.#element = element;
    this.#observers = [
      new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && start(), {
        rootMargin: "50%",
      }),
      new IntersectionObserver((seen) => this.#follow(seen[seen.length - 1].isIntersecting)),
    ];
  }

  begin() {
    for (const observer of this.#observers) observer.observe(this.#element);
  }

  end() {
    for (const observer of this.#observers) observer.disconnect();
  }

  /** Something else has been asked of the lab, so it will not play on by itself. */
  forget() {
    this.#held = false;
  }

  /** @param {boolean} visible */
  #follow(visible) {
    const { model } = this.#element;
    if (visible && this.#held) model.play();
    this.#held = !visible && (this.#held || model.player.playing);
    if (!this.#held) return;
    model.player.stop();
    model.changed();
  }
}

/**
 * Sends `episodeend` once for each frame in which any ended, however many that is.
 * @param {Model} model
 * @param {Element} element
 */
export function reportEpisodes(model, element) {
  let { origin, now } = model.run;
  model.addEventListener("change", () => {
    const { run } = model;
    const count = run.origin === origin ? run.now.episode - now.episode : 0;
    ({ origin, now } = run);
    if (count <= 0) return;
    const last = now.episode - 1;
    const detail = {
      episode: now.episode,
      count,
      steps: run.log.steps[last],
      reward: run.log.returns[last],
      success: run.log.endings[last] === SUCCEEDED,
    };
    element.dispatchEvent(new CustomEvent("episodeend", { detail, bubbles: true, composed: true }));
  });
}

/**
 * A host cannot see that a key went to a field inside the lab, and would take it for a shortcut of
 * its own, such as N for the next page.
 * @param {KeyboardEvent} event
 */
export function keepTyping(event) {
  const [target] = /** @type {HTMLElement[]} */ (event.composedPath());
  const typed = target.isContentEditable || target.matches("input, select, textarea");
  const pressed = target.matches("button, summary") && [" ", "Enter"].includes(event.key);
  const general = event.ctrlKey || event.metaKey || ["Tab", "Escape"].includes(event.key);
  if (event.defaultPrevented || pressed || (typed && !general)) event.stopPropagation();
}
