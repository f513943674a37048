import "../common";

export { HostTools, NewTable, PassControls, WifiForm } from "./HostTools";
export { Podium } from "./Podium";
export { RoomCheck } from "./RoomCheck";
export { TableList } from "./TableList";
