// Reads the languages' folders, and checks each against the English one.

import { readdirSync, readFileSync } from "node:fs";
import { parse as parseMessage } from "@messageformat/parser";
import { parse as parseToml } from "smol-toml";

const FOLDER = new URL("../../engine/languages/", import.meta.url);
/** A page fetches each of these files by itself, when it first needs it. */
export const SCREEN_FILES = ["common", "kems", "codenames", "duet", "wordgames", "pictures"];
export const FORMATS = ["lowercase", "seconds"];
export const PARAMETERS = readToml(new URL("parameters.toml", import.meta.url));

/** Something for the translator to mend, which needs no stack trace. */
export class LanguageFault extends Error {}

function readToml(url) {
  return parseToml(readFileSync(url, "utf8").replace(/^\uFEFF/, ""));
}

function readFile(code, file) {
  try {
    return readToml(new URL(`${code}/${file}.toml`, FOLDER));
  } catch (error) {
    throw new LanguageFault(`engine/languages/${code}/${file}.toml: ${error.message}`);
  }
}

/** Each sentence with its dotted key, and the declared parameters that it may use. */
export function sentencesIn(node, parameters, path = []) {
  if (typeof node !== "object") return [{ key: path.join("."), message: node, parameters }];
  return Object.entries(node).flatMap(([key, child]) => {
    const own = typeof parameters === "string" ? parameters : parameters?.[key];
    return sentencesIn(child, own, [...path, key]);
  });
}

export const namesIn = (parameters) => parameters.split(",").map((p) => p.split(":")[0].trim());

/** Every placeholder, also those in a plural or a choice. `#` stands for its plural's number. */
export function placeholdersIn(message) {
  const within = (tokens, counted) =>
    tokens.flatMap((token) => {
      if (token.type === "content") return [];
      if (token.type === "octothorpe") return [{ name: counted, isShown: true }];
      if (!token.cases) return [{ name: token.arg, isShown: true, format: token.key }];
      const inner = token.type === "select" ? counted : token.arg;
      const cases = token.cases.flatMap((each) => within(each.tokens, inner));
      return [
        { name: token.arg, lacksOther: !token.cases.some((c) => c.key === "other") },
        ...cases,
      ];
    });
  return within(parseMessage(message));
}

function faultsInSentence(message, english) {
  if (typeof message !== "string" || !message.trim()) return ["is missing"];
  const used = placeholdersIn(message);
  const wanted = placeholdersIn(english.message).filter((each) => each.isShown);
  const given = english.parameters ? namesIn(english.parameters) : wanted.map((each) => each.name);
  const isShown = ({ name }) => used.some((each) => each.isShown && each.name === name);
  return [
    ...wanted.filter((each) => !isShown(each)).map(({ name }) => `lacks {${name}}`),
    ...used.flatMap(({ name, format, lacksOther }) => {
      if (!given.includes(name.replace(/^has_/, ""))) return [`has the unknown {${name}}`];
      if (format && !FORMATS.includes(format)) return [`has the unknown format "${format}"`];
      return lacksOther ? [`needs an "other" for {${name}}`] : [];
    }),
  ];
}

function faultsInFile(file, own, english) {
  const left = new Map(sentencesIn(own).map(({ key, message }) => [key, message]));
  const faults = sentencesIn(english, PARAMETERS[file]).flatMap((sentence) => {
    const { key, parameters } = sentence;
    const message = left.get(key);
    left.delete(key);
    try {
      if (SCREEN_FILES.includes(file) && !parameters && placeholdersIn(sentence.message).length) {
        return [`${key} has placeholders, but no line in client/messages/parameters.toml`];
      }
      return faultsInSentence(message, sentence).map((fault) => `${key} ${fault}`);
    } catch (error) {
      return [`${key} cannot be read: ${error.message}`];
    }
  });
  return [...new Set(faults), ...[...left.keys()].map((key) => `${key} is not in the English`)];
}

/** Each language's files by its code. It throws with every fault that it finds. */
export function readLanguages() {
  const codes = readdirSync(FOLDER).filter((name) => /^[a-z]{2,3}$/.test(name));
  const checked = [...SCREEN_FILES, "terminal"];
  const read = (code) => ["language", ...checked].map((file) => [file, readFile(code, file)]);
  const languages = Object.fromEntries(codes.map((code) => [code, Object.fromEntries(read(code))]));
  const faults = codes.flatMap((code) => {
    const own = languages[code];
    const lacking = Object.keys(languages.en.language).filter((key) => !own.language[key]);
    return [
      ...lacking.map((key) => `language.toml: ${key} is missing`),
      ...checked.flatMap((file) =>
        faultsInFile(file, own[file], languages.en[file]).map((fault) => `${file}.toml: ${fault}`),
      ),
    ].map((fault) => `engine/languages/${code}/${fault}`);
  });
  if (faults.length) throw new LanguageFault(faults.join("\n"));
  return languages;
}
