// Gathers the licence of everything that the build ships.

import fs from "node:fs";
import path from "node:path";
import { ROOT, WEB } from "./paths.js";

/**
 * @param {string[]} inputs The files that were bundled, relative to web/.
 * @param {[title: string, text: string][]} wheels
 */
export function notices(inputs, wheels) {
  const folder = /.*node_modules\/(?:@[^/]+\/)?[^/]+/;
  const packages = [...new Set(inputs.flatMap((input) => input.match(folder) ?? []))];
  return [
    section("Q-Lab", [read(path.join(ROOT, "LICENSE"))]),
    ...packages.sort().map((each) => packageSection(path.resolve(WEB, each))),
    ...wheels.map(([title, text]) => section(title, [text])),
  ].join("\n\n");
}

/** @param {string} folder */
function packageSection(folder) {
  const { name, version } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  const own = fs.readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  // licences/ has what a package's own file leaves out. With neither, the build fails here.
  const added = path.join(WEB, "scripts/licences", `${name}.txt`);
  const files = own ? [path.join(folder, own), ...[added].filter(fs.existsSync)] : [added];
  return section(`${name} ${version}`, files.map(read));
}

/**
 * @param {string} title
 * @param {string[]} texts
 */
function section(title, texts) {
  return `${title}\n${"=".repeat(title.length)}\n\n${texts.map((t) => t.trim()).join("\n\n")}\n`;
}

/** @param {string} file */
const read = (file) => fs.readFileSync(file, "utf8");
