// The program of a worker that turns pictures into an H.264 MP4. It is loaded on demand.

import { expose, transfer } from "comlink";
import { createH264MP4Encoder } from "h264-mp4-encoder";

/** @type {import("h264-mp4-encoder").H264MP4Encoder} */
let encoder;

const door = {
  /** @param {{width: number, height: number, frameRate: number}} format Both sides are even. */
  async begin(format) {
    encoder = await createH264MP4Encoder();
    // Flat colours lose little at the top speed, and a fine quantiser keeps thin lines sharp.
    Object.assign(encoder, format, { quantizationParameter: 22, groupOfPictures: 60, speed: 10 });
    encoder.initialize();
  },

  /** @param {Uint8ClampedArray} rgba */
  add(rgba) {
    encoder.addFrameRgba(rgba);
  },

  end() {
    encoder.finalize();
    const bytes = encoder.FS.readFile(encoder.outputFilename).slice();
    return transfer(bytes, [bytes.buffer]);
  },
};

/** @typedef {typeof door} Door */

/** @type {import("../engine/launcher.js").Program} */
export default async function serve(_parts, port) {
  expose(door, port);
}
