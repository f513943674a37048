/** The first table's page while the crowd is elsewhere, or is too large to play there. */

import {
  device,
  type GameCover,
  type GameScreens,
  may,
  party,
  playerOf,
  tournament,
  usePhase,
} from "../game";
import { route } from "../link/device";
import { useWhatIsNext } from "../lobby/Afterwards";
import { GamePicker } from "../lobby/choices";
import { Invite, WifiCode } from "../lobby/Invite";
import { anyHavePlayed, EndEvening, StandingsTable } from "../lobby/Standings";
import { Unfinished } from "../lobby/Unfinished";
import { text } from "../text";
import { Bar, Logo } from "../ui/Bar";
import { Button } from "../ui/Button";
import { Face, GRIN, Name } from "../ui/Face";
import { News } from "../ui/News";
import { useStageTime } from "../ui/RoundClock";
import { showSheet } from "../ui/Sheet";
import { Glances, isPlaying } from "./Glances";
import { Orders } from "./Orders";

const ROWS_READ_FROM_AFAR = 6;

type Props = { covers: Record<string, GameCover>; screens: GameScreens<never>; game: never };

export function Hall(props: Props) {
  return route.role === "table" || device().controls ? <BigScreen {...props} /> : <Waiting />;
}

function BigScreen({ covers, screens, game }: Props) {
  const { tables, players } = party();
  const isOver = tables.length > 0 && tables.every(({ tempo }) => tempo === "over");
  usePhase(tables.some(isPlaying) ? "playing" : isOver ? "match-over" : "lobby");
  const waiting = players.filter(({ health }) => health !== "away").length;
  return (
    <main class="screen hall" data-split={tables.length > 0 || undefined}>
      <Bar>
        <Logo />
        <Headline />
      </Bar>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keyboards must be able to scroll it */}
      <div class="hall-body" tabIndex={0}>
        {tables.length > 0 ? (
          <Glances callName={(call) => screens.callName?.(call, game) ?? call} />
        ) : (
          <div class="arrivals">
            <Unfinished covers={covers} />
            <GamePicker covers={covers} />
            <p class="row wrap centre">
              {players.map((player) => (
                <Name key={player.id} player={player} />
              ))}
            </p>
          </div>
        )}
        <aside>
          {anyHavePlayed() ? <Leaders /> : <WifiCode />}
          <Invite />
        </aside>
      </div>
      <div class="hall-foot">
        <News>
          {tables.length > 0 &&
            waiting > 0 &&
            !tournament()?.in_final &&
            text().crowd.inTheHall(waiting)}
        </News>
        {may("manage") && <Orders />}
      </div>
    </main>
  );
}

function Headline() {
  const [time, whatIsNext, held] = [useStageTime(), useWhatIsNext(), tournament()];
  const { crowd, players } = party();
  const words = text().crowd;
  if (!held) {
    const state = crowd?.paused ? text().paused : !crowd?.is_split && words.here(players.length);
    return state ? <h2 class="hall-headline">{state}</h2> : null;
  }
  const round = held.in_final ? words.final : words.round(held.round, held.rounds);
  const now = { seating: words.findTables, playing: time, last_deal: words.lastDeal };
  const state = crowd?.paused ? text().paused : now[held.stage as keyof typeof now];
  return (
    <h2 class="hall-headline" data-testid="stage" data-stage={held.stage}>
      {held.stage === "break" ? whatIsNext : round} <b>{state}</b>
    </h2>
  );
}

function Leaders() {
  return (
    <section class="panel standings">
      <StandingsTable rows={party().standings} most={ROWS_READ_FROM_AFAR} />
      <Button class="small" onPress={() => showSheet("standings")}>
        {text().allStandings}
      </Button>
      {!party().tables.some(isPlaying) && <EndEvening />}
    </section>
  );
}

/** A phone whose player has no table just now. */
function Waiting() {
  usePhase("lobby");
  const [me, held] = [playerOf(device().player), tournament()];
  const [own] = party().standings;
  const words = text().crowd;
  const isOut = held?.in_final || (held && held.round >= held.rounds);
  const why = isOut ? words.watchFinal : held ? words.joinNextRound : words.waitForTable;
  return (
    <main class="screen">
      <Bar>
        <Logo />
      </Bar>
      <div class="page">
        <div class="page-body in-the-hall centre">
          <Face player={me} expression={GRIN} />
          <h1 class="clamp">
            <bdi>{me?.name}</bdi>
          </h1>
          <p class="lead" data-testid="in-the-hall">
            {why}
          </p>
          {own && own.played > 0 && <p class="quiet">{words.ownPlace(own.rank, own.wins)}</p>}
        </div>
        <News />
      </div>
    </main>
  );
}
