import "../common";
import { fetchStyles } from "../link/fetching";
import styles from "./check.css?url";

export { HostTools, NewTable, PassControls, WifiForm } from "./HostTools";
export { Podium } from "./Podium";
export { RoomCheck } from "./RoomCheck";
export { TableList } from "./TableList";

export const styled = fetchStyles(styles).catch(() => {}); // the pages are usable without
