import "../common";
import { fetchStyles } from "../link/fetching";
import styles from "./index.css?url";

export { HostTools, WifiForm } from "./HostTools";
export { Deleted } from "./history/Deleted";
export { Groups } from "./history/Groups";
export { StandingsSheet } from "./history/StandingsSheet";
export { NewTable, PassControls } from "./Pass";
export { Podium } from "./Podium";
export { RoomCheck } from "./RoomCheck";
export { TableList } from "./TableList";

export const styled = fetchStyles(styles).catch(() => {}); // the pages are usable without
