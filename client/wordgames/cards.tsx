/** What is on a card: a word, a picture or both. Only a page that shows a picture fetches them. */

import { signal } from "@preact/signals";
import { fetchWords } from "../language";
import { orReload } from "../link/fetching";
import type { WordCard } from "../protocol";
import { breakable } from "./fit";
import type { Role } from "./marks";
import { text } from "./text";

export type Card = WordCard & { role: Role | null };
export type Named = Pick<WordCard, "word" | "picture">;

const pictures = signal<typeof import("./pictures/set") | null>(null);
let isAsked = false;

export async function fetchPictures(): Promise<void> {
  if (isAsked) return;
  isAsked = true;
  const fetched = await orReload(import("./pictures/set"));
  await fetchWords();
  pictures.value = fetched;
}

/** A card with only a picture is named in this screen's language. */
export const nameOn = ({ word, picture }: Named): string =>
  word || pictures.value?.nameOf(picture ?? "") || text().aPicture;

/** It is always next to its name, or in something that has the name as its label. */
export function Picture({ name }: { name: string }) {
  fetchPictures();
  const url = pictures.value?.urlOf(name);
  return url ? <img class="cn-picture" src={url} alt="" draggable={false} /> : null;
}

export function CardName({ card }: { card: Named }) {
  return (
    <bdi class="cn-named">
      {card.picture && <Picture name={card.picture} />}
      <span>{breakable(nameOn(card))}</span>
    </bdi>
  );
}
