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
