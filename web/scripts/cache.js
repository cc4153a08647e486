// Skips a build step whose inputs have the same content as last time.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { BUILD } from "./paths.js";

/** @param {(string | Uint8Array)[]} contents */
export function digest(...contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content).update("\0");
  return hash.digest("hex").slice(0, 12);
}

/**
 * A digest of the names and contents of these files, and of all the files in these folders.
 * @param {string[]} paths
 * @returns {string}
 */
export function digestFiles(...paths) {
  return digest(
    ...paths.flatMap((each) => {
      if (!fs.statSync(each).isDirectory()) return [path.basename(each), fs.readFileSync(each)];
      const names = fs.readdirSync(each).filter((name) => name !== "__pycache__");
      return [path.basename(each), digestFiles(...names.sort().map((n) => path.join(each, n)))];
    }),
  );
}

/**
 * @template T
 * @param {string} name
 * @param {string} key A digest of everything that the result depends on.
 * @param {() => T | Promise<T>} make Its result must survive JSON.
 * @returns {Promise<T>}
 */
export async function cached(name, key, make) {
  const file = path.join(BUILD, `${name}.json`);
  const last = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : {};
  if (last.key === key) return last.value;
  const value = await make();
  writeWhole(file, JSON.stringify({ key, value }));
  return value;
}

/**
 * Writes a file so that neither an open page nor an interrupted build ever finds half of it.
 * @param {string} file
 * @param {string} text
 */
export function writeWhole(file, text) {
  const draft = path.join(BUILD, `draft-${process.pid}`);
  for (const folder of [BUILD, path.dirname(file)]) fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(draft, text);
  fs.renameSync(draft, file);
}
