import { MoreOrders } from "../crowd/Orders";
import { TableSheet } from "../crowd/TableSheet";
import { TournamentSheet } from "../crowd/TournamentSheet";
import { type GameCover, type GameScreens, party } from "../game";
import { Groups } from "../history/Groups";
import { StandingsSheet } from "../history/StandingsSheet";
import { WifiForm } from "../host/HostTools";
import { PassControls } from "../host/Pass";
import { SettingsSheet } from "../lobby/choices";
import { CheckRoom } from "../lobby/fairness";
import { Invite } from "../lobby/Invite";
import { PersonSheet } from "../lobby/Person";
import { Requests } from "../lobby/Requests";
import { text } from "../text";
import { openSheet, Sheet, sheetTopic } from "../ui/Sheet";
import { Menu } from "./Menu";

type Props = { covers: Record<string, GameCover>; screens: GameScreens<never>; game: never };

/** Whichever is open of the sheets that any screen can show. */
export function Sheets({ covers, screens, game }: Props) {
  switch (openSheet.value) {
    case "menu":
      return <Menu screens={screens} game={game} />;
    case "rules":
      return (
        <Sheet key="rules" title={text().howToPlay(covers[party().game]?.title ?? "")}>
          <div class="rules">
            <screens.Rules game={game} />
          </div>
          {!party().crowd && <CheckRoom />}
        </Sheet>
      );
    case "settings":
      return <SettingsSheet screens={screens} game={game} />;
    case "invite":
      return (
        <Sheet key="invite" title={text().invite}>
          <Invite />
        </Sheet>
      );
    case "requests":
      return <Requests />;
    case "person":
      return <PersonSheet id={sheetTopic.value} />;
    case "standings":
      return <StandingsSheet />;
    case "groups":
      return <Groups />;
    case "pass":
      return <PassControls />;
    case "wifi":
      return <WifiForm />;
    case "tournament":
      return <TournamentSheet />;
    case "orders":
      return <MoreOrders covers={covers} />;
    case "table":
      return <TableSheet number={Number(sheetTopic.value)} />;
    default:
      return null;
  }
}
