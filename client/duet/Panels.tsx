/** How the game stands: the agents and turns left, and each side's people and clues. */

import type { DuetBoardView } from "../protocol";
import { Icon } from "../ui/Icon";
import { Clues } from "../wordgames/Clues";
import { Mark } from "../wordgames/marks";
import { Count, Person } from "../wordgames/people";
import { text as common } from "../wordgames/text";
import { type InPlay, playersOn, SIDES, sideName } from "./sides";
import { text } from "./text";

const LINES_IN_A_PANEL = 13;

export function Counts({ board }: { board: DuetBoardView }) {
  const { agents_left, turns_left, limits, mistakes } = board;
  const spare = Math.max(0, limits.mistakes - mistakes);
  return (
    <>
      <Count
        of="agent"
        count={agents_left}
        label={`${agents_left} ${common().agentsLeft(agents_left)}`}
        testId="agents-left"
      />
      <span
        class="cn-left"
        role="img"
        aria-label={text().turnsLeft(turns_left)}
        data-testid="turns-left"
      >
        <Icon name="hourglass" />
        <b key={turns_left}>{turns_left}</b>
        <span class="duet-turns">
          {Array.from({ length: limits.turns }, (_, turn) => (
            <i data-spent={turn >= turns_left || undefined} />
          ))}
        </span>
      </span>
      {limits.mistakes < limits.turns && (
        <Count
          of="bystander"
          count={spare}
          label={text().mistakesLeft(spare)}
          testId="mistakes-left"
        />
      )}
    </>
  );
}

/** Each side's people and its earlier clues, newest first. `brief` keeps to what a panel holds. */
export function Sides({ game, board, brief }: InPlay & { brief?: boolean }) {
  return (
    <>
      {SIDES.map((side) => {
        const players = playersOn(game, side);
        const clues = board.earlier_clues.filter((clue) => clue.side === side).reverse();
        const played = clues.map((clue) => ({
          ...clue,
          guessed: clue.guesses.flatMap(({ card, role }) => {
            const guessed = board.cards[card];
            return guessed ? { ...guessed, role } : [];
          }),
        }));
        return (
          <section
            class="panel cn-team duet-side"
            data-side={side}
            data-active={
              (game.phase !== "sudden_death" && !board.outcome && side === board.giver) || undefined
            }
          >
            <h2>
              <Mark of={side} />
              <bdi class="name">
                {side === game.me?.side
                  ? text().yourSide
                  : game.me
                    ? sideName(game, side)
                    : text().sides[side]}
              </bdi>
              {board.done.includes(side) && (
                <span role="img" aria-label={text().allFound}>
                  <Icon name="check" />
                </span>
              )}
            </h2>
            <div class="cn-members" data-many={players.length > 6 || undefined}>
              {players.map((player) => (
                <div key={player} class="cn-member">
                  <Person id={player} won={board.outcome?.ending === "all_found"} />
                </div>
              ))}
            </div>
            <Clues
              none={common().noClues}
              clues={played.slice(0, brief ? LINES_IN_A_PANEL - players.length : undefined)}
            />
          </section>
        );
      })}
    </>
  );
}
