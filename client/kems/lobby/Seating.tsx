/** The lobby's round table: partners opposite, joined by a line. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { device, nameOf, namesOf, party, playerOf, withoutPhones } from "../../game";
import { EditButton, RemoveButton } from "../../lobby/Person";
import type { KemsView, PlayerView } from "../../protocol";
import { text as shell } from "../../text";
import { Button } from "../../ui/Button";
import { Face, Name } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { placeOf, position } from "../pieces/seats";
import { TeamMark } from "../pieces/Team";
import { whyWaiting } from "../pieces/turn";
import { tell } from "../tell";
import { text } from "../text";
import { Pairing } from "./Pairing";

const ON_THE_BENCH = 8;

export function Seating({ game }: { game: KemsView }) {
  const [pickedId, pick] = useState<number | null>(null);
  const { controls, player: me } = device();
  const { next_match } = game;
  const seats = next_match.length + game.players_missing;
  const teams = seats / 2;
  const picked = playerOf(pickedId);
  const unseated = party().players.flatMap(({ id }) => (next_match.includes(id) ? [] : id));
  const watchers = [...new Set([...game.waiting, ...unseated])].flatMap((id) => playerOf(id) ?? []);
  const phoneless = withoutPhones().map(({ id }) => id);
  const anyWait = game.waiting.some((id) => !playerOf(id)?.bot && playerOf(id)?.health !== "away");

  // On a phone the choices for a seat would otherwise open below the fold.
  const options = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (picked) options.current?.scrollIntoView({ block: "nearest" });
  }, [pickedId]);

  const press = (id: number) => {
    const swapping = picked && controls && picked.id !== id;
    if (swapping) tell("swap_seats", { first: picked.id, second: id });
    pick(swapping || id === pickedId ? null : id);
  };
  const chip = (player: PlayerView | undefined, team?: number) => {
    const face = (
      <>
        <Face player={player} />
        <span class="row">
          {player && team !== undefined && <TeamMark team={team} />}
          {player && <Name player={player} />}
          {player?.pinned && <Icon name="pin" />}
        </span>
      </>
    );
    if (!player || !(controls || me !== null))
      return (
        <div key={player?.id} class="chip">
          {face}
        </div>
      );
    return (
      <Button
        key={player.id}
        class="chip"
        data-testid="seat"
        data-me={player.id === me || undefined}
        aria-pressed={player === picked}
        onPress={() => press(player.id)}
      >
        {face}
      </Button>
    );
  };

  return (
    <>
      <div class="seating" data-seats={seats}>
        <div class="ring">
          <svg class="bonds" viewBox="-1 -1 2 2" preserveAspectRatio="none" aria-hidden="true">
            {Array.from({ length: Math.floor(next_match.length / 2) }, (_, team) => {
              const { x, y } = placeOf(team, seats);
              return (
                <path data-team={team} d={`M${x * 0.72} ${y * 0.6}L${-x * 0.72} ${-y * 0.6}`} />
              );
            })}
          </svg>
          {next_match.length === 0 && <p>{shell().hostStartsIt}</p>}
          {Array.from({ length: seats }, (_, place) => {
            const team = place >> 1;
            const seat = team + (place % 2) * teams;
            return (
              <div class="place" data-team={team} style={position(placeOf(seat, seats))}>
                {chip(playerOf(next_match[place]), team)}
              </div>
            );
          })}
        </div>
      </div>
      {watchers.length > 0 && (
        <div class="row wrap centre bench">
          <small class="quiet">{anyWait ? text().nextInLine : text().watchers}</small>
          {watchers.slice(0, ON_THE_BENCH).map((player) => chip(player))}
          {watchers.length > ON_THE_BENCH && <small>+{watchers.length - ON_THE_BENCH}</small>}
        </div>
      )}
      {phoneless.length > 0 && (
        <small class="quiet centre">{text().needPhones(namesOf(phoneless))}</small>
      )}
      <div class="row wrap centre seat-options" ref={options}>
        {picked ? (
          <Options player={picked} game={game} done={() => pick(null)} />
        ) : (
          <Hint game={game} />
        )}
      </div>
    </>
  );
}

function Hint({ game }: { game: KemsView }) {
  const { controls, player: me } = device();
  if (game.next_match.length < 3) return null;
  const usual = me !== null ? text().partnerHint : controls && text().arrangeHint;
  const hint = whyWaiting(game, me) ?? usual;
  return (
    <div class="row centre">
      <small class="quiet">{hint}</small>
      {controls && <Pairing />}
    </div>
  );
}

function Options({
  player,
  game: { next_match, waiting },
  done,
}: {
  player: PlayerView;
  game: KemsView;
  done: () => void;
}) {
  const { controls, player: me } = device();
  const playing = [...next_match, ...waiting].includes(player.id);
  const mayPair =
    me !== null && me !== player.id && [me, player.id].every((id) => next_match.includes(id));
  const option = (label: string, act: () => unknown, look = "") => (
    <Button
      class={`small ${look}`}
      onPress={() => {
        act();
        done();
      }}
    >
      {label}
    </Button>
  );
  return (
    <>
      {mayPair &&
        option(
          text().pairWith(nameOf(player.id)),
          () => tell("pick_partner", { player: player.id }),
          "primary",
        )}
      {(controls || player.id === me) &&
        option(playing ? text().sitOut : text().sitIn, () =>
          tell("sit", { player: player.id, playing: !playing }),
        )}
      <EditButton player={player} />
      <RemoveButton player={player} />
      {controls ? <small class="quiet">{text().swapHint}</small> : option(shell().cancel, done)}
    </>
  );
}
