// The imports that scripts/bundle.js answers at build time.

declare module "*.css" {
  const text: string;
  export default text;
}

/** A module bundled apart and loaded on demand, by `importPiece` or as the program of a Thread. */
declare module "*?piece" {
  const piece: import("./engine/pieces.js").Piece;
  export default piece;
}

declare module "q-lab:catalogue" {
  const catalogue: import("./types.js").Catalogue;
  export default catalogue;
}

declare module "q-lab:course" {
  const course: import("./types.js").Course;
  export default course;
}

declare module "q-lab:exercises" {
  const exercises: Record<string, import("./workbench/types.js").Exercise>;
  export default exercises;
}

declare module "q-lab:runtime" {
  /** The source of engine/launcher.js, bundled. */
  export const launcher: string;
  /** What the labs' worker is made from, in the order to load it. */
  export const pieces: import("./engine/pieces.js").Piece[];
  /** What a learner's code needs besides: the checker, and all of the standard library. */
  export const exercisePieces: typeof pieces;
  /** micropip, and NumPy's wheel. */
  export const numpyPieces: typeof pieces;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}
