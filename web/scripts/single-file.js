// Folds the site into one HTML file.

import { asBlock } from "./runtime.js";

/**
 * @param {Record<string, string>} files The site, by file name.
 * @param {import("./runtime.js").PackedPiece[]} pieces
 */
export function singleFile(files, pieces) {
  const tags =
    /<link rel="stylesheet" href="([^"]+)" ?\/?>|<script src="([^"]+)"><\/script>|<\/body>/g;
  return files["index.html"].replace(tags, (_tag, styles, script) => {
    if (styles) return `<style>${files[styles]}</style>`;
    // esbuild escapes "</script". A comment opener could still hide the closing tag from the parser.
    if (script) return `<script>${files[script].replaceAll("<!--", "\\x3c!--")}</script>`;
    const notices = `<script type="text/plain">\n${files["NOTICES.txt"]}</script>\n`;
    return `${pieces.map(asBlock).join("")}${notices}</body>`;
  });
}
