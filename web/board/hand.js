import { shown } from "../model/model.js";
import { Gesture } from "./gesture.js";

/** @import {Mark} from "../types.js" */
/** @import {Model} from "../model/model.js" */
/** @import {World} from "../model/world.js" */

/** What pressing on the board does, by pointer and by key alike: it steers, selects or edits. */
export class Hand {
  /** @type {Gesture | undefined} */ gesture;
  /** @type {number | undefined} The cell that the keyboard is on, while it is in use. */ focus;
  /** @type {number | undefined} */ #pressed;
  /** @type {World | undefined} */ #world;
  #owner;
  #redraw;

  /**
   * @param {{model: Model}} owner
   * @param {() => void} redraw
   */
  constructor(owner, redraw) {
    this.#owner = owner;
    this.#redraw = redraw;
  }

  /** @returns {Mark[]} */
  get marks() {
    return this.focus === undefined ? [] : [{ state: this.focus, colour: "accent" }];
  }

  get edits() {
    return this.#owner.model.paints;
  }

  /** @param {number} state */
  cursor(state) {
    const { run, brush, steering, selecting } = this.#owner.model;
    if (this.edits && Gesture.carries(run.world.tile(state), brush)) return "grab";
    return this.edits || steering || selecting ? "pointer" : "";
  }

  /** Lets go of anything that was picked up in a world that has since changed. */
  follow() {
    const { world } = this.#owner.model.run;
    if (world !== this.#world || !this.edits) this.gesture = undefined;
    this.#world = world;
  }

  /** @param {number | undefined} state */
  focusOn(state) {
    this.focus = state;
    if (state !== undefined) this.reach(state);
    this.#redraw();
  }

  /** @param {number} state */
  press(state) {
    const { run, brush } = this.#owner.model;
    this.#pressed = state;
    if (this.gesture?.lifted && !this.gesture.ended) this.gesture.reach(state);
    else if (this.edits) this.gesture = new Gesture(run.world, state, brush);
    this.#world = run.world;
    this.#redraw();
  }

  /** @param {number} state */
  reach(state) {
    if (!this.gesture || this.gesture.ended) return;
    this.gesture.reach(state);
    this.#redraw();
  }

  release() {
    const { model } = this.#owner;
    const [state, gesture] = [this.#pressed, this.gesture];
    this.#pressed = undefined;
    if (state === undefined) return;
    if (model.steering) this.#steer(state);
    else if (model.selecting) model.selecting(state);
    else if (gesture && !gesture.ended) this.#finish(gesture, state);
  }

  drop() {
    if (this.gesture?.lifted) this.#owner.model.announce(undefined);
    this.gesture = this.#pressed = undefined;
    this.#redraw();
  }

  /**
   * The ghost stays until the edit has come back from Python, so that nothing flickers.
   * @param {Gesture} gesture
   * @param {number} state
   */
  #finish(gesture, state) {
    const { model } = this.#owner;
    if (gesture.carries && !gesture.moved && !gesture.lifted) {
      // A tap lifts the start or the goal, and the next puts it down: a drag without dragging.
      gesture.lifted = true;
      const what = model.run.world.tile(state) === "S" ? "start" : "star";
      model.announce({
        text: `The ${what} cannot be walled over. Choose a cell to move it there.`,
      });
      return;
    }
    gesture.ended = true;
    gesture.lifted = false;
    shown(model.send(gesture.command()).finally(() => gesture === this.gesture && this.drop()));
  }

  /** @param {number} state Towards here, along the longer side. */
  #steer(state) {
    const { run, steering } = this.#owner.model;
    const [from, to] = [run.world.place(run.now.state), run.world.place(state)];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (Math.abs(dx) > Math.abs(dy)) steering?.(dx > 0 ? "E" : "W");
    else if (dy) steering?.(dy > 0 ? "S" : "N");
  }
}
