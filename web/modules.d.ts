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
