import { html, nothing, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { figure, HEADINGS, operand, signed } from "../../format.js";
import { shown } from "../../model/model.js";
import { define, Panel } from "../../panel.js";
import { arrow, onArrowKeys } from "../steering.js";
import styles from "./blindfold.css";
import { die } from "./die.js";
import { tenths } from "./drawings.js";
import { Game } from "./game.js";
import { printWorksheet } from "./print.js";

/** @import {Hooks, Mark, Step} from "../../types.js" */
/** @import {Attempt} from "./game.js" */

/** @type {(attempt: Attempt) => Mark[]} */
const marksOf = ({ state, action, next }) => [
  { state: next, colour: "route" },
  { state, action, colour: "agent" },
];

/** The controls for being the learner: a die, four moves and a place to type each new value. */
class Blindfold extends Panel {
  static styles = [Panel.styles, unsafeCSS(styles)];

  /** @type {Game | undefined} */ #started;
  /** @type {Attempt | undefined} */ #asked;

  get #game() {
    this.#started ??= new Game(this.model);
    return this.#started;
  }

  /** @returns {{die: number, forced?: string}} */
  get #roll() {
    return this.model.run.reports.roll?.value ?? { die: 0 };
  }

  /** @param {string} action */
  #steer = (action) => void this.#game.steer(action);

  /** @type {Hooks} */ hooks = {};

  connectedCallback() {
    super.connectedCallback();
    this.watch("roll");
  }

  modelChanged() {
    const { model } = this;
    if (![model.spec.under, model.view].includes("blindfold")) return; // it is on its way out
    this.#game.follow();
    // Whoever draws the maze has to see it, and to paint instead of steering.
    const drawing = model.view === "editor";
    const attempt = this.#game.attempt;
    const playing = !drawing && !model.selecting;
    this.hooks.steering = playing ? this.#steer : undefined;
    this.hooks.marks = playing && attempt ? () => marksOf(attempt) : undefined;
    this.requestUpdate();
    if (model.layers.has("fog") !== (this.#game.blindfolded && !drawing)) model.toggle("fog");
  }

  /** @param {Attempt | Step} move */
  #describe(move) {
    const { state, action, next, ends, reward } = move;
    const byRobot = "choice" in move && move.choice.draw !== undefined;
    const byDie = move === this.#game.attempt && this.#roll.forced;
    const who = byRobot ? "The robot" : byDie ? "On the die’s orders, you" : "You";
    const { world } = this.model.run;
    const way = HEADINGS[world.heading(state, action)];
    const ending = world.tile(next) === "G" ? "found the star" : "the episode ended";
    const what = ends ? ending : next === state ? "hit a wall" : "took a step";
    return html`${who} went ${way} and <b>${what}</b>. Reward&nbsp;${signed(reward)}.`;
  }

  /** @param {Attempt} attempt */
  #question(attempt) {
    const game = this.#game;
    const { now, settings } = this.model.run;
    const target = attempt.ends ? "reward" : `reward + ${settings.gamma} × best`;
    const rule = now.alpha === 1 ? target : `old + ${figure(now.alpha)} × (${target} − old)`;
    /** @param {SubmitEvent} event */
    const check = (event) => {
      event.preventDefault();
      game.check(this.renderRoot.querySelector("input")?.value ?? "");
    };
    return html`<form @submit=${check}>
      <label for="value">${rule} =</label>
      <input id="value" type="text" autocomplete="off" spellcheck="false" enterkeyhint="done"
        aria-invalid=${game.advice !== ""} />
      <button class="primary">Check</button>
    </form>`;
  }

  /** @param {Step} last */
  #working(last) {
    const { reward, gamma, future, ends, alpha } = last;
    const sum = ends ? "" : `${figure(reward)} + ${figure(gamma)} × ${operand(future.value)} = `;
    return html`${this.#game.earned ? html`<b class="correct">Correct:</b>` : "New value:"}
      ${alpha === 1 ? sum : ""}<b>${figure(last.new)}</b>`;
  }

  #invitation() {
    const { run, view } = this.model;
    const { forced } = this.#roll;
    if (view === "editor") return "Draw the maze. It is hidden again when you leave the Map tab.";
    if (this.#game.finished && run.now.episodeSteps === 0 && !this.#game.blindfolded) {
      return "Here is the maze, with the table on it.";
    }
    if (forced) return html`<b>A one!</b> The die sends you ${HEADINGS[forced[0]]}.`;
    return `Episode ${run.now.episode + 1}${this.#game.finished ? "" : ` of ${run.episodes}`}. Choose your best move.`;
  }

  #story() {
    const { attempt, advice } = this.#game;
    const { last } = this.model.run.now;
    if (attempt) {
      const hint = attempt.ends
        ? "Nothing lies ahead of an ending."
        : "The pad shows the values where you landed.";
      return html`<p>${this.#describe(attempt)}</p>
        <p class=${advice ? "advice" : "muted"}>${advice || hint}</p>`;
    }
    const opening = html`<p class="muted">Tap the pad or the board. After that, the arrow keys work too.</p>`;
    return html`${last ? html`<p>${this.#describe(last)}</p><p>${this.#working(last)}</p>` : opening}
      <p class="next">${this.#invitation()}</p>`;
  }

  /** Each button carries its move's value, for the cell where the person now stands. */
  #pad() {
    const { world, table, now } = this.model.run;
    const { attempt } = this.#game;
    const { forced } = this.#roll;
    const state = attempt?.next ?? now.state;
    const [values, visits] = [world.row(table.values, state), world.row(table.visits, state)];
    return html`<div class="pad" role="group" aria-label="Moves" tabindex="-1">
      ${world.actions(state).map((name, action) => {
        const idle = attempt !== undefined || (forced ?? name) !== name;
        const value = tenths(values[action]);
        return html`<button class="${name[0]} ${forced && !idle ? "primary" : ""}"
          aria-label="${HEADINGS[name[0]]}, ${visits[action] ? "worth" : "untried,"} ${value}"
          aria-disabled=${idle} @click=${() => idle || this.#steer(name)}>
          ${arrow(name)}<span class=${visits[action] ? "" : "untried"}>${value}</span>
        </button>`;
      })}
    </div>`;
  }

  render() {
    const game = this.#game;
    const switchBlindfold = () => {
      game.blindfolded = !game.blindfolded;
    };
    return html`<div class="turn" @keydown=${onArrowKeys(this.#steer)}>
      ${keyed(this.model.run.now.step, die(this.#roll.die))}
      <div class="story">
        <div role="status">${this.#story()}</div>
        ${game.attempt ? keyed(game.attempt, this.#question(game.attempt)) : nothing}
      </div>
      ${this.#pad()}
      <div class="options">
        <label class="switch">
          <input type="checkbox" .checked=${live(game.fills)} @change=${() => game.switchFilling()} />
          Fill in for me
        </label>
        <button class="quiet" @click=${switchBlindfold}>
          ${game.blindfolded ? "Take off the blindfold" : "Put on the blindfold"}
        </button>
        <button class="quiet" @click=${() => shown(printWorksheet(this.model, this.renderRoot))}>
          Print a worksheet
        </button>
      </div>
    </div>`;
  }

  /** The keyboard goes to the field for each question, and then back to the moves. */
  updated() {
    const { attempt } = this.#game;
    if (attempt === this.#asked) return;
    this.#asked = attempt;
    const dropped = !attempt && document.activeElement === document.body;
    const next = this.renderRoot.querySelector(attempt ? "#value" : ".pad");
    if (next instanceof HTMLElement && (attempt || dropped)) next.focus({ preventScroll: dropped });
  }
}

define("q-lab-blindfold", Blindfold);
