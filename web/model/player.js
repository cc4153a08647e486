/** @import {Model} from "./model.js" */

/** Steps a second. */
export const SPEEDS = [1, 2, 4, 8, 15, 30, 100, 1000, 10_000, Infinity];

/** Python is never asked for more updates than this at once, so it rests when paints stop. */
const LEASE = 200_000;

/** Play and Pause: on each paint, asks Python for the steps that have come due. */
export class Player {
  playing = false;
  speed = 8;
  #model;
  #paint = 0;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
  }

  /**
   * Plays until paused, or until this many episodes are finished.
   * @param {number | undefined} finish
   * @param {string} farewell What to say then.
   */
  play(finish, farewell) {
    if (this.playing) return;
    this.playing = true;
    const { run } = this.#model;
    let owed = 1;
    let before = performance.now();
    let waiting = false;

    const tick = () => {
      const now = performance.now();
      owed += (this.speed * Math.max(Math.min(now - before, 100), 0.01)) / 1000;
      before = now;
      if (finish !== undefined && run.now.episode >= finish) {
        this.stop();
        this.#model.announce({ text: farewell });
        return;
      }
      this.#paint = requestAnimationFrame(tick);
      if (owed < 1 || waiting) return;

      const steps = Math.floor(Math.min(owed, LEASE / (1 + Number(run.settings.planning))));
      owed = owed - steps < 1 ? owed - steps : 0;
      waiting = true;
      this.#model.send({ do: "advance", steps, until_episode: finish }).then(
        () => {
          waiting = false;
        },
        () => this.stop(),
      );
    };
    tick();
  }

  stop() {
    this.playing = false;
    cancelAnimationFrame(this.#paint);
  }
}
