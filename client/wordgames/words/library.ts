/** The server's named word lists, which whoever leads may choose among and only the host may read. */

import { signal } from "@preact/signals";
import { device } from "../../game";
import { ask } from "../../link/socket";
import type { Refusal, WordSettings } from "../../protocol";
import { askAsHost, explain } from "../../tell";
import { say } from "../../ui/News";
import { explainOwn } from "../tell";

export type Use = WordSettings["own_words"];
export type ListLanguage = WordSettings["language"];
type Order = {
  name: string;
  words: string[];
  replaces?: string;
  was?: string[];
  use?: Use;
  language?: ListLanguage;
};

export const lists = () => device().controls?.lists ?? [];
/** Why the last thing that the host tried did not work. */
export const problem = signal<Refusal | null>(null);

/** Null if it was refused. */
export async function request<T>(
  path: string,
  query: Record<string, string> = {},
  body?: BodyInit,
): Promise<T | null> {
  const answer = await askAsHost(`${path}?${new URLSearchParams(query)}`, body);
  problem.value = answer instanceof Response ? null : answer;
  return answer instanceof Response ? answer.json() : null;
}

async function change(path: string, query: Record<string, string>, body = ""): Promise<boolean> {
  return (await request(path, query, body)) !== null;
}

export const wordsOf = (name: string) => request<string[]>("list", { name });
export const saveList = (order: Order) => change("list", {}, JSON.stringify(order));
export const deleteList = (name: string) => change("list/delete", { name });

export async function putToUse(name: string, use: Use): Promise<void> {
  const { refusal } = await ask("party", "use_list", { name, use });
  if (refusal) say(explainOwn(refusal) ?? explain(refusal), "bad");
}

/** The name itself if no list has it, or else that with a number. */
export function freeName(stem: string): string {
  const taken = new Set(lists().map(({ name }) => name.toLowerCase()));
  let [name, number] = [stem, 1];
  while (taken.has(name.toLowerCase())) name = `${stem} ${++number}`;
  return name;
}
