// Builds dist/. build.py installs the tools and then runs: node build.js PYTHON MICROPIP NUMPY

import fs from "node:fs";
import path from "node:path";
import { bundleModule, bundleScript, bundleStyles } from "./bundle.js";
import { cached, digest, digestFiles, writeWhole } from "./cache.js";
import { packNumpy, packStandardLibrary } from "./extras.js";
import { notices } from "./notices.js";
import { DIST, PYODIDE, ROOT, WEB } from "./paths.js";
import { exportLessons } from "./rlcore.js";
import { asScript, describe, packInterpreter, packLibrary, packProgram } from "./runtime.js";
import { singleFile } from "./single-file.js";

/**
 * @param {string} python
 * @param {string} micropip The path of its wheel.
 * @param {string} numpy The same.
 * @returns {Promise<Record<string, string>>} The content of each file in dist/.
 */
async function build(python, micropip, numpy) {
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
  const library = await packLibrary(rlcoreKey, python, micropip);
  const first = [
    await packProgram("worker", worker.text),
    ...(await packInterpreter(toolsKey)),
    library.first,
  ];
  const forExercises = [library.exercises, await packStandardLibrary(toolsKey, library.standard)];
  const wheels = await packNumpy(toolsKey, micropip, numpy);
  const runtime = {
    launcher: launcher.text,
    pieces: first.map(describe),
    exercisePieces: forExercises.map(describe),
    numpyPieces: wheels.pieces.map(describe),
  };

  const [lab, site, styles] = await Promise.all([
    bundleScript("lab.js", { ...lessons, runtime }),
    bundleScript("site/site.js", lessons),
    bundleStyles("site/site.css"),
  ]);
  const pieces = [
    ...first,
    ...lab.pieces.toSorted((a, b) => a.size - b.size),
    ...forExercises,
    ...wheels.pieces,
  ];
  const pages = fs.readdirSync(path.join(WEB, "site")).filter((name) => name.endsWith(".html"));
  const files = {
    ...Object.fromEntries(pieces.map((piece) => [piece.file, asScript(piece)])),
    "q-lab.js": lab.text,
    "site.js": site.text,
    "site.css": styles.text,
    ...Object.fromEntries(
      pages.map((name) => [name, fs.readFileSync(path.join(WEB, "site", name), "utf8")]),
    ),
    "NOTICES.txt": notices(
      [launcher, worker, lab, site].flatMap((bundle) => bundle.inputs),
      wheels.licences,
    ),
  };
  return { ...files, "q-lab.html": singleFile(files, pieces) };
}

try {
  const files = await build(process.argv[2], process.argv[3], process.argv[4]);
  for (const [name, text] of Object.entries(files)) writeWhole(path.join(DIST, name), text);
  for (const name of fs.readdirSync(DIST)) {
    if (!(name in files)) fs.rmSync(path.join(DIST, name), { recursive: true });
  }
} catch (error) {
  // Left uncaught, an error from Pyodide would be printed under a megabyte of its minified source.
  console.error(`The build failed. ${Object(error).message}`);
  process.exitCode = 1;
}
