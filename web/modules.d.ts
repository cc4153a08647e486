// The imports that scripts/plugins.js answers at build time.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "q-lab:catalogue" {
  const catalogue: import("./types.js").Catalogue;
  export default catalogue;
}

declare module "q-lab:course" {
  const course: import("./types.js").Course;
  export default course;
}

declare module "q-lab:runtime" {
  /** The source of engine/launcher.js, bundled. */
  export const launcher: string;
  /** What the labs' worker is made from, in the order to load it. */
  export const pieces: import("./engine/pieces.js").Piece[];
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}
