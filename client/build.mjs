// Bundles the client into server/static/.
//
// A server may be reading that folder, and another build writing it. So every file appears by
// rename, index.html comes last, and an earlier build's assets stay for an hour, for the pages that
// still name them. With --clean, as for a package, only this build's files are left.

import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { compile } from "./messages/compile.mjs";
import { LanguageFault, readLanguages } from "./messages/read.mjs";
import { pictures, picturesLicence } from "./pictures.mjs";

const CLIENT = dirname(fileURLToPath(import.meta.url));
const GENERATED = join(CLIENT, "generated");
const STATIC = join(CLIENT, "..", "server", "static");
const ASSETS = join(STATIC, "assets");
const PUBLIC_PATH = "/assets/";
const TARGET = ["safari15", "chrome90"];
const KEEP_OLD_ASSETS_MS = 60 * 60 * 1000;

/** The sentences become modules in generated/, where esbuild and tsc find them. */
async function generate(languages) {
  const files = new Map(compile(languages).map(([path, code]) => [join(GENERATED, path), code]));
  for (const [path, code] of files) {
    await mkdir(dirname(path), { recursive: true });
    await publish(path, code);
  }
  for (const folder of new Set([...files.keys()].map(dirname))) {
    const paths = (await readdir(folder)).map((name) => join(folder, name));
    const stale = paths.filter((path) => path.endsWith(".js") && !files.has(path));
    for (const path of stale) await rm(path, { force: true });
  }
}

async function bundle(languages) {
  const offered = Object.entries(languages)
    .map(([code, { language }]) => {
      const { name, also_for, formats } = language;
      return { code, name, also_for, formats };
    })
    .sort((one, other) => one.name.localeCompare(other.name, "en"));
  return build({
    absWorkingDir: CLIENT,
    entryPoints: ["main.tsx", "icon.svg"],
    outdir: ASSETS,
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    publicPath: PUBLIC_PATH,
    loader: { ".mp4": "file", ".svg": "file", ".woff2": "file" },
    plugins: [pictures(Object.keys(languages.en.pictures))],
    bundle: true,
    charset: "utf8",
    format: "esm",
    splitting: true,
    // As a string, since esbuild would give an object a file of its own.
    define: { BUILT_LANGUAGES: JSON.stringify(JSON.stringify(offered)) },
    minify: true,
    target: TARGET,
    jsx: "automatic",
    jsxImportSource: "preact",
    legalComments: "none", // licences.txt carries them whole
    metafile: true,
    write: false,
  });
}

/** The URL behind each of the template's placeholders. */
function pageUrls({ outputs }) {
  const built = Object.entries(outputs);
  const [script, { cssBundle }] = built.find(([, output]) => output.entryPoint === "main.tsx");
  if (!cssBundle) throw new Error("client/main.tsx imports no stylesheet.");
  const [icon] = built.find(([path, { inputs }]) => path.endsWith(".svg") && "icon.svg" in inputs);
  const url = (path) => PUBLIC_PATH + basename(path);
  return { script: url(script), style: url(cssBundle), icon: url(icon) };
}

async function page(urls, languages) {
  const template = await readFile(join(CLIENT, "index.html"), "utf8");
  const tooOld = Object.entries(languages).map(
    ([code, { language }]) => `<p lang="${code}">${language.too_old}</p>`,
  );
  const unindented = template.replace(/^ +/gm, "").replace("{{too_old}}", tooOld.join("\n"));
  return unindented.replace(/\{\{(script|style|icon)\}\}/g, (_, name) => urls[name]);
}

/** The assets by file name, with a gzipped twin for those that are text. */
function assetFiles({ outputFiles, metafile }) {
  // An entry point that is not code gets a script that only exports its URL.
  const [iconScript] = Object.entries(metafile.outputs).find(
    ([, output]) => output.entryPoint === "icon.svg",
  );
  const files = new Map();
  for (const { path, contents } of outputFiles) {
    if (path === resolve(CLIENT, iconScript)) continue;
    const name = basename(path);
    files.set(name, contents);
    if (/\.(js|css|svg)$/.test(name))
      files.set(`${name}.gz`, gzipSync(contents, { level: 9, memLevel: 9 }));
  }
  return files;
}

async function licence(folder) {
  const { name, version } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled but has no licence file.`);
  const text = await readFile(join(folder, file), "utf8");
  return `${name} ${version}\n${"=".repeat(72)}\n${text.trim()}\n`;
}

async function licences({ inputs }) {
  const folders = Object.keys(inputs).flatMap(
    (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const texts = [...new Set(folders)].sort().map((folder) => licence(resolve(CLIENT, folder)));
  return (await Promise.all([...texts, picturesLicence()])).join("\n\n");
}

async function publish(path, contents) {
  const draft = `${path}.${process.pid}.tmp`;
  await writeFile(draft, contents);
  await rename(draft, path);
}

async function prune(current, clean) {
  for (const name of await readdir(ASSETS)) {
    if (current.has(name)) continue;
    const path = join(ASSETS, name);
    const file = await stat(path).catch(() => null); // another build may have removed it
    if (file && (clean || Date.now() - file.mtimeMs > KEEP_OLD_ASSETS_MS)) {
      await rm(path, { force: true });
    }
  }
}

function readOrExit() {
  try {
    return readLanguages();
  } catch (error) {
    if (!(error instanceof LanguageFault)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}

const languages = readOrExit();
await generate(languages);
const result = await bundle(languages).catch((error) => {
  if (error.errors) process.exit(1); // esbuild has printed them
  throw error;
});
const files = assetFiles(result);
const html = await page(pageUrls(result.metafile), languages);

await mkdir(ASSETS, { recursive: true });
for (const [name, contents] of files) await publish(join(ASSETS, name), contents);
await publish(join(STATIC, "licences.txt"), await licences(result.metafile));
await publish(join(STATIC, "index.html"), html);
await prune(files, process.argv.includes("--clean"));

for (const [name, contents] of files) {
  if (/\.(js|css)\.gz$/.test(name))
    console.log(`${name}  ${(contents.length / 1000).toFixed(1)} kB`);
}
