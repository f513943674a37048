// Takes the word games' pictures from an open icon set, for build.mjs.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

const ICON_SET = "@iconify-json/fluent-emoji-flat";
const require = createRequire(import.meta.url);

/** The SVG of each named picture. */
function drawings(names) {
  const set = require(`${ICON_SET}/icons.json`);
  const drawn = names.map((name) => {
    if (!set.icons[name]) throw new Error(`${ICON_SET} has no picture called ${name}.`);
    const { body, width = set.width, height = set.height } = set.icons[name];
    const frame = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"`;
    return [name, `<svg ${frame}>${body}</svg>`];
  });
  return Object.fromEntries(drawn);
}

/** An esbuild plugin that supplies the module "bundled-pictures". */
export const pictures = (names) => ({
  name: "pictures",
  setup(build) {
    build.onResolve({ filter: /^bundled-pictures$/ }, ({ path }) => ({
      path,
      namespace: "pictures",
    }));
    build.onLoad({ filter: /./, namespace: "pictures" }, () => ({
      contents: JSON.stringify(drawings(names)),
      loader: "json",
    }));
  },
});

/**
 * The package names its author and licence, but has no licence file. The terms of the MIT licence
 * are the same for everyone, so they are taken from another package's copy.
 */
export async function picturesLicence() {
  const mitText = await readFile(new URL("node_modules/preact/LICENSE", import.meta.url), "utf8");
  const { name, author, license } = require(`${ICON_SET}/info.json`);
  if (license.spdx !== "MIT") throw new Error(`${ICON_SET} is now under ${license.title}.`);
  const terms = mitText.slice(mitText.indexOf("Permission is hereby granted")).trim();
  const notice = `MIT License\n\nCopyright (c) ${author.name}.\n${author.url}`;
  return `${name}, the pictures on the cards\n${"=".repeat(72)}\n${notice}\n\n${terms}\n`;
}
