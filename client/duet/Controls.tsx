import { device, may, nameOf, party } from "../game";
import type { DuetView } from "../protocol";
import { ConfirmButton } from "../ui/Button";
import { Select } from "../ui/fields";
import { LeaderControls } from "../wordgames/buttons";
import { CardSettings } from "../wordgames/CardSettings";
import { stepName } from "./Ladder";
import { SIDES, type Side } from "./sides";
import { tell } from "./tell";
import { text } from "./text";

export function Settings({ game }: { game: DuetView }) {
  return (
    <CardSettings settings={game.settings} change={(settings) => tell("configure", { settings })}>
      {/* A crowd's big screen has no lobby, and so no ladder to tap. */}
      {party().crowd?.is_split && (
        <Select
          label={text().ladder}
          value={game.next_step}
          options={game.ladder.map(({ number }) => [number, stepName(number)])}
          onChange={(step) => tell("configure", { settings: { step } })}
        />
      )}
    </CardSettings>
  );
}

/** A player lets a newcomer in on their own side. A screen with a key does on either. */
export const sidesToLetIn = ({ me }: DuetView): Side[] =>
  may("use_key") ? SIDES : me ? [me.side] : [];

/** The menu's part: letting a newcomer in, and the leader's controls. */
export function Controls({ game, close }: { game: DuetView; close: () => void }) {
  const { board } = game;
  if (!board || board.outcome) return device().controls && <Settings game={game} />;
  const offers = board.newcomers.flatMap((player) =>
    sidesToLetIn(game).map((side) => ({ player, side })),
  );
  return (
    <>
      {offers.length > 0 && <p class="quiet">{text().letInHint}</p>}
      {offers.map((offer) => (
        <ConfirmButton
          key={`${offer.player} ${offer.side}`}
          data-testid={`let-in-${offer.side}`}
          onPress={() => {
            close();
            tell("side", offer);
          }}
        >
          {text().letIn(nameOf(offer.player), text().sides[offer.side])}
        </ConfirmButton>
      ))}
      <LeaderControls paused={board.paused} close={close} />
    </>
  );
}
