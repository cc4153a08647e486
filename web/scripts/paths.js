import path from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = path.dirname(WEB);
export const PYODIDE = path.join(WEB, "node_modules/pyodide");
export const DIST = path.join(ROOT, "dist");
/** What the build keeps between runs. It is safe to delete. */
export const BUILD = path.join(ROOT, "build");
