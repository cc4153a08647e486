import { transfer, wrap } from "comlink";
import { Thread, WorkerLost } from "../engine/thread.js";
import program from "./encoder.js?piece";
import { Film, FRAME_RATE } from "./film.js";

/** @import {Palette} from "../board/palette.js" */
/** @import {Model} from "../model/model.js" */

/** Seconds that the encoder may stay silent. */
const PATIENCE = 30;

/**
 * Pauses the run, and makes an MP4 of one episode of its best moves. The page draws one picture
 * at a time and a worker encodes it, so that the page stays free.
 * @param {Model} model
 * @param {object} options
 * @param {Palette} options.palette
 * @param {number} options.seed Decides the episode's slips and ties.
 * @param {AbortSignal} options.signal Cancels it, and the promise rejects.
 * @param {(share: number) => void} options.onProgress
 */
export async function recordVideo(model, { palette, seed, signal, onProgress }) {
  await model.pause();
  const film = new Film(model, palette, await model.ask("walk", { seed }));
  const name = `${model.run.lesson}-episode.mp4`;
  signal.throwIfAborted();

  const thread = new Thread(() => {});
  const stop = () => thread.stop(new WorkerLost());
  signal.addEventListener("abort", stop);
  try {
    /** @type {import("comlink").Remote<import("./encoder.js").Door>} */
    const encoder = wrap(await thread.launch([program], () => {}));
    const { width, height, length } = film;
    await thread.answer(encoder.begin({ width, height, frameRate: FRAME_RATE }), PATIENCE);
    let encoded = Promise.resolve();
    for (let frame = 0; frame < length; frame++) {
      const picture = film.picture(frame); // while the one before is being encoded
      await thread.answer(encoded, PATIENCE);
      encoded = encoder.add(transfer(picture, [picture.buffer]));
      onProgress(frame / length);
    }
    await thread.answer(encoded, PATIENCE);
    return new File([await thread.answer(encoder.end(), PATIENCE)], name, { type: "video/mp4" });
  } finally {
    stop();
  }
}
