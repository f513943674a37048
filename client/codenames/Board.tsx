import { useRef, useState } from "preact/hooks";
import { labelOf, listOf, playerOf } from "../game";
import { route } from "../link/device";
import type { CodenamesCard } from "../protocol";
import { Touch } from "../ui/Button";
import { Face } from "../ui/Face";
import { breakable, useFittedWords } from "./fit";
import { fingerOf, type InPlay, Mark, Portrait, TABLE } from "./roles";
import { who } from "./tell";
import { text } from "./text";

const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -5,
  ArrowDown: 5,
};
const POINTERS_SHOWN = 2;
const SHARED_TAG_EM = 2.6;

type Props = InPlay & {
  keyHidden: boolean;
  pointed: number | null;
  turning: number | null;
  onTouch: (card: number, touch: Event) => void;
};

export function Board({ game, board, keyHidden, pointed, turning, onTouch }: Props) {
  const grid = useRef<HTMLFieldSetElement>(null);
  const [tabStop, setTabStop] = useState(0);
  useFittedWords(grid, board.number);
  const step = ({ key }: KeyboardEvent) =>
    (grid.current?.children[tabStop + (ARROW_STEPS[key] ?? 0)] as HTMLElement | undefined)?.focus();
  return (
    <fieldset ref={grid} class="cn-board" aria-label={text().board} onKeyDown={step}>
      {board.cards.map((dealt, index) => {
        const card = keyHidden && !dealt.covered ? { ...dealt, role: null } : dealt;
        const face = <CardFace card={card} language={game.settings.language} />;
        const shared = {
          class: "cn-card",
          style: { "--place": index },
          "aria-label": spokenLabel(card),
          "data-testid": "word-card",
          "data-role": card.role ?? undefined,
          "data-covered": card.covered || undefined,
          "data-pointed": card.pointers.length > 0 || undefined,
          "data-turning": index === turning || undefined,
        };
        const key = `${board.number}.${index}`;
        return fingerOf(game) !== null ? (
          <Touch
            key={key}
            {...shared}
            data-meaning={card.word}
            tabIndex={index === tabStop ? 0 : -1}
            aria-pressed={index === pointed}
            onFocus={() => setTabStop(index)}
            onPress={(touch) => onTouch(index, touch)}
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

function spokenLabel({ word, role, covered, pointers }: CodenamesCard): string {
  const pointing =
    pointers.length > 0 && text().pointing(listOf(pointers.map(who)), pointers.length);
  return [word, role && text().roles[role], covered && text().covered, pointing]
    .filter(Boolean)
    .join(", ");
}

function CardFace({ card, language }: { card: CodenamesCard; language: string }) {
  const { word, role, covered, pointers } = card;
  const named = pointers.filter((id) => id !== TABLE);
  return (
    <>
      {role && covered && <Portrait of={role} />}
      {role && <Mark of={role} />}
      <span class="cn-room" data-word={word}>
        <bdi class="cn-word" lang={language}>
          {breakable(word)}
        </bdi>
      </span>
      {named.length > 0 && <Pointers ids={named} />}
    </>
  );
}

/** The names are drawn by the stylesheet, so that a card's text is its word and nothing else. */
function Pointers({ ids }: { ids: number[] }) {
  const shown = ids.slice(0, POINTERS_SHOWN).map(playerOf);
  const wholeNames = route.role === "table" ? POINTERS_SHOWN : 1;
  const roomEm = ids.length > wholeNames ? SHARED_TAG_EM : undefined;
  return (
    <span class="cn-pointers">
      {shown.map((player) => (
        <span key={player?.id} data-name={player && labelOf(player, roomEm)}>
          <Face player={player} />
        </span>
      ))}
      {ids.length > shown.length && <b data-name={`+${ids.length - shown.length}`} />}
    </span>
  );
}
