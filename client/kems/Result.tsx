import { device } from "../game";
import { useSecondsLeft } from "../link/clock";
import type { MatchView, OwnView, ResultView } from "../protocol";
import { Button } from "../ui/Button";
import { Face, Name } from "../ui/Face";
import { Icon } from "../ui/Icon";
import { News } from "../ui/News";
import { callWords, verdictWords } from "./announcements";
import { Cards } from "./Card";
import { TakeBackSlip } from "./Controls";
import { PhotoFinishView } from "./PhotoFinish";
import { DealNow, SignChoice } from "./Signs";
import { playerIn, seatsOf, teamOf } from "./seats";
import { TeamMark } from "./Team";
import { tell } from "./tell";
import { text } from "./text";

type Props = { match: MatchView; result: ResultView };

function useNextRound({ next_round_ms, awaits_sign }: ResultView): string {
  const seconds = useSecondsLeft(next_round_ms);
  if (awaits_sign) return text().awaitsSign;
  if (seconds === null) return text().nextRoundWhenReady;
  return seconds ? text().nextRoundIn(seconds) : text().nextRoundSoon;
}

export function RoundOver({ match, result, own }: Props & { own: OwnView | null }) {
  const nextRound = useNextRound(result);
  if (own && !(own.agreed && own.partner_agreed)) {
    return <SignChoice match={match} own={own} hint={result.awaits_sign ? null : nextRound} />;
  }
  const redraw = own?.sign.gestures.length ? "gestures" : "suggestion";
  return (
    <div class="page wide">
      <Scrolling>
        <RoundResult match={match} result={result} />
        <TakeBackSlip match={match} small />
      </Scrolling>
      <News>{nextRound}</News>
      {own ? (
        <div class="row actions">
          <Button onPress={() => tell("change_sign", { to: redraw })}>{text().changeSign}</Button>
          {match.seats[own.seat]?.ready ? (
            device().controls ? (
              <DealNow />
            ) : (
              <p class="quiet centre">{text().awaitOthers}</p>
            )
          ) : (
            <Button
              class="primary"
              data-testid="ready"
              onPress={() => tell("ready", { sign_version: own.sign_version })}
            >
              {text().ready}
            </Button>
          )}
        </div>
      ) : (
        <div class="awaiting">
          <DealNow />
        </div>
      )}
    </div>
  );
}

/** A page's body with no control in it, which a keyboard must still be able to scroll. */
export function Scrolling({ children }: { children: preact.ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
    <div class="page-body" tabIndex={0}>
      {children}
    </div>
  );
}

export function RoundResult({ match, result }: Props) {
  const { verdict, finish } = result;
  // Those who held four alike come first, so that a phone shows them without scrolling.
  const fours = (team: number) =>
    seatsOf(match, team).filter((seat) => result.four_held_ms[seat] !== null).length;
  const teams = match.scores.map((_, team) => team).sort((a, b) => fours(b) - fours(a));
  return (
    <>
      <div
        class="verdict"
        data-testid="verdict"
        data-team={verdict ? teamOf(match, verdict.seat) : undefined}
      >
        <h1 class="headline">{verdict ? callWords(match, verdict) : text().blankRound}</h1>
        <p class="lead">{verdict ? verdictWords(match, verdict) : text().blankRoundWhy}</p>
      </div>
      {finish && <PhotoFinishView match={match} finish={finish} />}
      <div class="teams" data-teams={match.scores.length}>
        {teams.map((team) => (
          <div class="panel shown-pair" data-team={team}>
            {seatsOf(match, team).map((seat) => (
              <ShownHand key={seat} match={match} result={result} seat={seat} />
            ))}
          </div>
        ))}
      </div>
    </>
  );
}

function ShownHand({ match, result, seat }: Props & { seat: number }) {
  const heldMs = result.four_held_ms[seat] ?? null;
  const player = playerIn(match, seat);
  return (
    <div class="shown-hand" data-testid="shown-hand" data-four={heldMs !== null || undefined}>
      <Face player={player} />
      <div>
        <span class="row">
          <TeamMark team={teamOf(match, seat)} />
          <Name player={player} />
          {match.seats[seat]?.ready && !player?.bot && <Icon name="check" />}
        </span>
        {heldMs !== null && <small>{text().heldFour(text().seconds(heldMs))}</small>}
      </div>
      <Cards cards={[...(result.hands[seat] ?? [])].sort()} />
    </div>
  );
}
