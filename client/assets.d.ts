// What client/build.mjs makes of an imported file that is not code.

declare module "*.css";

declare module "*.mp4" {
  const url: string;
  export default url;
}

declare module "*.svg" {
  const url: string;
  export default url;
}

/** Each picture's SVG, by its name in the icon set. */
declare module "bundled-pictures" {
  const drawings: Record<string, string>;
  export default drawings;
}
