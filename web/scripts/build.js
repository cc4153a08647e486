// Builds dist/. build.py installs the tools and then runs: node build.js PYTHON MICROPIP_WHEEL

import fs from "node:fs";
import path from "node:path";
import { bundleModule, bundleScript, bundleStyles } from "./bundle.js";
import { cached, digest, digestFiles, writeWhole } from "./cache.js";
import { notices } from "./notices.js";
import { DIST, PYODIDE, ROOT, WEB } from "./paths.js";
import { exportLessons } from "./rlcore.js";
import { asScript, describe, packInterpreter, packLibrary, packProgram } from "./runtime.js";
import { singleFile } from "./single-file.js";

/**
 * @param {string} python
 * @param {string} micropip
 * @returns {Promise<Record<string, string>>} The content of each file in dist/.
 */
async function build(python, micropip) {
  const toolsKey = digestFiles(
    path.join(WEB, "scripts"),
    path.join(WEB, "engine/archive.js"),
    path.join(WEB, "package-lock.json"),
    path.join(PYODIDE, "package.json"),
  );
  const rlcoreKey = digest(
    toolsKey,
    digestFiles(path.join(ROOT, "rlcore"), path.join(ROOT, "pyproject.toml")),
  );

  const [launcher, worker, lessons] = await Promise.all([
    bundleModule("engine/launcher.js"),
    bundleModule("engine/worker.js"),
    cached("lessons", rlcoreKey, () => exportLessons(python)),
  ]);
  const first = [
    await packProgram("worker", worker.text),
    ...(await packInterpreter(toolsKey)),
    await packLibrary(rlcoreKey, python, micropip),
  ];
  const runtime = { launcher: launcher.text, pieces: first.map(describe) };

  const [lab, site, styles] = await Promise.all([
    bundleScript("lab.js", { catalogue: lessons.catalogue, runtime }),
    bundleScript("site/site.js", lessons),
    bundleStyles("site/site.css"),
  ]);
  const pieces = [...first, ...lab.pieces.toSorted((a, b) => a.size - b.size)];
  const pages = fs.readdirSync(path.join(WEB, "site")).filter((name) => name.endsWith(".html"));
  const files = {
    ...Object.fromEntries(pieces.map((piece) => [piece.file, asScript(piece)])),
    "q-lab.js": lab.text,
    "site.js": site.text,
    "site.css": styles.text,
    ...Object.fromEntries(
      pages.map((name) => [name, fs.readFileSync(path.join(WEB, "site", name), "utf8")]),
    ),
    "NOTICES.txt": notices([launcher, worker, lab, site].flatMap((bundle) => bundle.inputs)),
  };
  return { ...files, "q-lab.html": singleFile(files, pieces) };
}

try {
  const files = await build(process.argv[2], process.argv[3]);
  for (const [name, text] of Object.entries(files)) writeWhole(path.join(DIST, name), text);
  for (const name of fs.readdirSync(DIST)) {
    if (!(name in files)) fs.rmSync(path.join(DIST, name), { recursive: true });
  }
} catch (error) {
  // Left uncaught, an error from Pyodide would be printed under a megabyte of its minified source.
  console.error(`The build failed. ${Object(error).message}`);
  process.exitCode = 1;
}
