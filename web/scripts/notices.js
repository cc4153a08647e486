// Gathers the licence of everything that the build ships.

import fs from "node:fs";
import path from "node:path";
import { ROOT, WEB } from "./paths.js";

/** @param {string[]} inputs The files that were bundled, relative to web/. */
export function notices(inputs) {
  const folder = /.*node_modules\/(?:@[^/]+\/)?[^/]+/;
  const packages = [...new Set(inputs.flatMap((input) => input.match(folder) ?? []))];
  return [
    section("Q-Lab", path.join(ROOT, "LICENSE")),
    ...packages.sort().map((each) => packageSection(path.resolve(WEB, each))),
  ].join("\n\n");
}

/** @param {string} folder */
function packageSection(folder) {
  const { name, version } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  const own = fs.readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  // A package that ships no licence file needs one in licences/, or the build fails here.
  const file = own ? path.join(folder, own) : path.join(WEB, "scripts/licences", `${name}.txt`);
  return section(`${name} ${version}`, file);
}

/**
 * @param {string} title
 * @param {string} file
 */
function section(title, file) {
  return `${title}\n${"=".repeat(title.length)}\n\n${fs.readFileSync(file, "utf8").trim()}\n`;
}
