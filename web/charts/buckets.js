/** @import {EpisodeLog} from "../model/run.js" */

/**
 * Sums up a column of the log in equal groups of episodes, so that a chart of any run has few
 * enough marks to read. Each frame adds only the episodes that are new.
 */
export class Buckets {
  /** Episodes in each. */ size = 1;
  /** @type {number[]} */ lows = [];
  /** @type {number[]} */ highs = [];
  /** @type {number[]} */ #sums = [];
  #count = 0;
  #edition = -1;
  #read;

  /** @param {(log: EpisodeLog, episode: number) => number} read */
  constructor(read) {
    this.#read = read;
  }

  /**
   * @param {EpisodeLog} log
   * @param {number} span How many episodes the chart has room for.
   * @param {number} most How many marks it has room for.
   */
  update(log, span, most) {
    const size = roundUp(span / most);
    if (size !== this.size || log.edition !== this.#edition) {
      [this.size, this.#edition, this.#count] = [size, log.edition, 0];
      [this.lows, this.highs, this.#sums] = [[], [], []];
    }
    while (this.#count < log.length) {
      const bucket = Math.floor(this.#count / size);
      const end = Math.min(log.length, (bucket + 1) * size);
      let [sum, low, high] = [0, Infinity, -Infinity];
      for (let episode = this.#count; episode < end; episode++) {
        const value = this.#read(log, episode);
        sum += value;
        if (value < low) low = value;
        if (value > high) high = value;
      }
      this.#count = end;
      this.#sums[bucket] = (this.#sums[bucket] ?? 0) + sum;
      this.lows[bucket] = Math.min(this.lows[bucket] ?? low, low);
      this.highs[bucket] = Math.max(this.highs[bucket] ?? high, high);
    }
  }

  /**
   * The first and last episode in a bucket, counting from 1.
   * @param {number} bucket
   */
  episodes(bucket) {
    return [bucket * this.size + 1, Math.min(this.#count, (bucket + 1) * this.size)];
  }

  get middles() {
    return this.#sums.map((_, bucket) => bucket * this.size + (this.size + 1) / 2);
  }

  get means() {
    return this.#sums.map((sum, bucket) => {
      const [first, last] = this.episodes(bucket);
      return sum / (last - first + 1);
    });
  }
}

/**
 * The first of 1, 2, 5, 10, 20, 50 and so on that is no less than a number.
 * @param {number} least
 */
function roundUp(least) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}
