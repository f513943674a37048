import { device, nameOf, namesOf, party, playerOf } from "../../game";
import { route } from "../../link/device";
import { CornerCode, Invite, JoinLine } from "../../lobby/Invite";
import { StandInButton } from "../../lobby/Person";
import type { KemsView, MatchView } from "../../protocol";
import { tellParty } from "../../tell";
import { text as shell } from "../../text";
import { Button, ConfirmButton } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { News } from "../../ui/News";
import { Scrolling } from "../../ui/Scrolling";
import { substitutes, watchersHint } from "../pieces/turn";
import { tell } from "../tell";
import { text } from "../text";

/** When more are away than this, as after a restart, they are on their way back. */
const MOST_REPLACED = 3;
const MOST_OFFERED = 3;

type Props = { game: KemsView; match: MatchView };

export function Paused({ game, match }: Props) {
  const { controls, player } = device();
  const reason = match.pause;
  const away = match.waiting_for.flatMap((id) => playerOf(id) ?? []);
  const mayPlayOn =
    reason === "host" ? controls : reason === "away" && (controls || player !== null);
  const invites = reason === "vacant" && substitutes(game).length === 0;
  return (
    <div class="page paused">
      <Scrolling>
        <h1 class="headline">{shell().paused}</h1>
        {reason === "away" && (
          <>
            <div class="row wrap centre">
              {away.map((each) => (
                <Face key={each.id} player={each} />
              ))}
            </div>
            <p class="lead">{text().awaitOne(namesOf(match.waiting_for))}</p>
            {away.length <= MOST_REPLACED &&
              away.map((each) => (
                <div key={each.id} class="row wrap centre">
                  {each.long_away && <Substitutes game={game} insteadOf={each.id} most={1} />}
                  <StandInButton player={each} />
                </div>
              ))}
          </>
        )}
        {reason === "vacant" && <VacantSeat game={game} invites={invites} />}
        <p class="quiet centre">{text().pauseHint}</p>
        {!invites && !party().practice_for && <JoinLine />}
      </Scrolling>
      <News>{game.seat_to_reclaim !== null && watchersHint(game)}</News>
      <div class="row actions">
        {mayPlayOn && (
          <Button class="primary big" data-testid="play-on" onPress={() => tell("play_on", {})}>
            {shell().playOn}
          </Button>
        )}
      </div>
      {route.role === "table" && !invites && <CornerCode />}
    </div>
  );
}

/** Whoever waits is offered the seat, on their own phone and on the leader's screen. */
function Substitutes(props: { game: KemsView; insteadOf: number | null; most: number }) {
  const { controls, player: me } = device();
  const instead_of = props.insteadOf;
  const offered = substitutes(props.game).filter(
    (id, n) => id === me || (controls && n < props.most),
  );
  const whose = instead_of === null ? null : nameOf(instead_of);
  return (
    <>
      {offered.map((id) => (
        <Button
          key={id}
          class="primary small"
          data-testid="take-seat"
          onPress={() => tell("sit", { player: id, playing: true, instead_of })}
        >
          {id === me ? text().takeSeat(whose) : text().seatPlayer(nameOf(id), whose)}
        </Button>
      ))}
    </>
  );
}

function VacantSeat({ game, invites }: { game: KemsView; invites: boolean }) {
  return (
    <>
      <p class="lead">{text().refusals.seat_vacant}</p>
      {invites && <Invite />}
      <div class="row wrap centre">
        <Substitutes game={game} insteadOf={null} most={MOST_OFFERED} />
      </div>
      {device().controls && (
        <div class="row centre">
          <Button onPress={() => tellParty("add_bots", {})}>{shell().addBot}</Button>
          <ConfirmButton class="danger" data-testid="finish" onPress={() => tell("finish", {})}>
            {text().endMatch}
          </ConfirmButton>
        </div>
      )}
    </>
  );
}
