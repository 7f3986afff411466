// What the package exports: the API, and the functions that need the page's pictures and links as well.

export * from "../api/index.ts";
export { parse, type Reading, readings, toBucasLink, toLink } from "./links.ts";
export { toSvg } from "./svg.ts";
