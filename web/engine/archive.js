// Many files as one run of bytes: a line of JSON with each path and size, then the contents.
// Python cannot unzip the files that it needs in order to start, so JavaScript has to.

/** @typedef {Map<string, Uint8Array>} Files Contents by path. */

const NEWLINE = 10;

/** @param {Files} files */
export async function packArchive(files) {
  const index = JSON.stringify([...files].map(([path, bytes]) => [path, bytes.length]));
  const contents = /** @type {BlobPart[]} */ ([...files.values()]);
  return new Uint8Array(await new Blob([index, "\n", ...contents]).arrayBuffer());
}

/**
 * @param {Uint8Array} archive
 * @returns {Files}
 */
export function readArchive(archive) {
  let offset = archive.indexOf(NEWLINE) + 1;
  const files = new Map();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, offset)))) {
    files.set(path, archive.subarray(offset, offset + size));
    offset += size;
  }
  return files;
}

/**
 * @param {import("pyodide").PyodideAPI["FS"]} fs Python's file system, which keeps the bytes.
 * @param {Files} files
 */
export function writeFiles(fs, files, folder = "") {
  for (const [name, bytes] of files) {
    const path = folder + name;
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, bytes, { canOwn: true });
  }
}
