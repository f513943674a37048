// Turns the languages' sentences into the modules of client/generated/, with types from the English.
// A plain sentence becomes a string, and one with placeholders a function.

import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/compile-module.js";
import {
  FORMATS,
  namesIn,
  PARAMETERS,
  placeholdersIn,
  SCREEN_FILES,
  sentencesIn,
} from "./read.mjs";

const quoted = JSON.stringify;
// The library asks for a function, but only writes an import of it.
const customFormatters = Object.fromEntries(
  FORMATS.map((id) => [id, { id, module: "../../formats.ts", formatter: () => id }]),
);

/** Source code in the shape of `node`. `write` has the text for a sentence and for a function. */
function shaped(node, parameters, write, path = []) {
  if (typeof parameters === "string") {
    return write.function(parameters, shaped(node, undefined, write, path));
  }
  if (typeof node === "string") return write.sentence(node, path.join("."));
  const parts = Object.entries(node).map(([key, child]) => {
    const part = shaped(child, parameters?.[key], write, [...path, key]);
    return Array.isArray(node) ? part : `${quoted(key)}: ${part}`;
  });
  return Array.isArray(node) ? `[${parts.join(", ")}]` : `{\n${parts.join(",\n")}\n}`;
}

function types(file, english) {
  const write = { sentence: () => "string", function: (takes, gives) => `(${takes}) => ${gives}` };
  return `export type Words = ${shaped(english, PARAMETERS[file], write)};\n`;
}

/** The library's compiled messages, and the module that hands them their values. */
function modules(file, code, words) {
  const compiler = new MessageFormat(code, { customFormatters });
  const varying = sentencesIn(words).filter(({ message }) => placeholdersIn(message).length);
  const messages = varying.map(({ message }) => message);
  const handed = (name) => (name.startsWith("has_") ? `${name}: has(${name.slice(4)})` : name);
  const write = {
    sentence(message) {
      const names = [...new Set(placeholdersIn(message).map(({ name }) => name))];
      if (!names.length) return quoted(compiler.compile(message)());
      return `compiled[${messages.indexOf(message)}]({ ${names.map(handed).join(", ")} })`;
    },
    function: (takes, gives) => `(${namesIn(takes).join(", ")}) => (${gives})`,
  };
  const source = [
    `import compiled from "../compiled/${file}-${code}.js";`,
    `import { has } from "../../formats.ts";`,
    `export const words = ${shaped(words, PARAMETERS[file], write)};`,
  ];
  return [
    [`compiled/${file}-${code}.js`, compileModule(compiler, { ...messages })],
    [`${file}/${code}.js`, source.join("\n")],
  ];
}

/** Each generated file's path and text. */
export function compile(languages) {
  return SCREEN_FILES.flatMap((file) => [
    [`${file}/types.d.ts`, types(file, languages.en[file])],
    ...Object.entries(languages).flatMap(([code, files]) => modules(file, code, files[file])),
  ]);
}
