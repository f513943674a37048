import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { listOf, playerOf } from "../game";
import { route } from "../link/device";
import { Touch } from "../ui/Button";
import { Face } from "../ui/Face";
import { type Card, nameOn, Picture } from "./cards";
import { breakable, useFittedWords } from "./fit";
import { Mark, Portrait, type Role } from "./marks";
import { TABLE, who } from "./tell";
import { text } from "./text";

const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -5,
  ArrowDown: 5,
};
const POINTERS_SHOWN = 2;
const LETTERS_IN_A_SHARED_TAG = 3;

export type ShownCard = Card & {
  /** The role whose colour and mark it has, where that is not its `role`. */
  look?: Role | null;
  /** What the game has laid on it, and the same in words. */
  tokens?: ComponentChildren;
  notes?: string[];
};

type Props = {
  number: number;
  cards: ShownCard[];
  language: string;
  pointed: number | null;
  turning: number | null;
  /** Null on a screen that never points. */
  onTouch: ((card: number, touch: Event) => void) | null;
};

export function Board({ number, cards, language, pointed, turning, onTouch }: Props) {
  const grid = useRef<HTMLFieldSetElement>(null);
  const [tabStop, setTabStop] = useState(0);
  useFittedWords(grid, number);
  const step = ({ key }: KeyboardEvent) =>
    (grid.current?.children[tabStop + (ARROW_STEPS[key] ?? 0)] as HTMLElement | undefined)?.focus();
  return (
    <fieldset ref={grid} class="cn-board" aria-label={text().board} onKeyDown={step}>
      {cards.map((dealt, index) => {
        const card = { look: dealt.role, ...dealt };
        const face = <CardFace card={card} language={language} />;
        const shared = {
          class: "cn-card",
          style: { "--place": index },
          "aria-label": spokenLabel(card),
          "data-testid": "word-card",
          "data-role": card.role ?? undefined,
          "data-look": card.look ?? undefined,
          "data-picture": card.picture ?? undefined,
          "data-worded": card.word !== "" || undefined,
          "data-covered": card.covered || undefined,
          "data-pointed": card.pointers.length > 0 || undefined,
          "data-turning": index === turning || undefined,
        };
        const key = `${number}.${index}`;
        return onTouch ? (
          <Touch
            key={key}
            {...shared}
            data-meaning={card.word || card.picture}
            tabIndex={index === tabStop ? 0 : -1}
            aria-pressed={index === pointed}
            onFocus={() => setTabStop(index)}
            onPress={(touch) => turning === null && onTouch(index, touch)}
          >
            {face}
          </Touch>
        ) : (
          <div key={key} role="img" {...shared}>
            {face}
          </div>
        );
      })}
    </fieldset>
  );
}

function spokenLabel(card: ShownCard): string {
  const { look, covered, pointers, notes = [] } = card;
  const pointing =
    pointers.length > 0 && text().pointing(listOf(pointers.map(who)), pointers.length);
  return [nameOn(card), look && text().roles[look], covered && text().covered, ...notes, pointing]
    .filter(Boolean)
    .join(", ");
}

function CardFace({ card, language }: { card: ShownCard; language: string }) {
  const { word, picture, look, covered, pointers, tokens } = card;
  const named = pointers.filter((id) => id !== TABLE);
  return (
    <>
      {look && covered && !picture && <Portrait of={look} />}
      {picture && <Picture name={picture} />}
      {look && <Mark of={look} />}
      {word && (
        <span class="cn-room" data-word={word}>
          <bdi class="cn-word" lang={language}>
            {breakable(word)}
          </bdi>
        </span>
      )}
      {tokens}
      {named.length > 0 && <Pointers ids={named} />}
    </>
  );
}

/** The names are drawn by the stylesheet, so that a card's text is its word and nothing else. */
function Pointers({ ids }: { ids: number[] }) {
  const shown = ids.slice(0, POINTERS_SHOWN).map(playerOf);
  const wholeNames = route.role === "table" ? POINTERS_SHOWN : 1;
  const tagOf = (label: string) =>
    ids.length > wholeNames ? [...label].slice(0, LETTERS_IN_A_SHARED_TAG).join("") : label;
  return (
    <span class="cn-pointers">
      {shown.map((player) => (
        <span key={player?.id} data-name={player && tagOf(player.label)}>
          <Face player={player} />
        </span>
      ))}
      {ids.length > shown.length && <b data-name={`+${ids.length - shown.length}`} />}
    </span>
  );
}
