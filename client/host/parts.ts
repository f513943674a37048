import "../common";

export { HostTools, NewTable, PassControls, WifiForm } from "./HostTools";
export { RoomCheck } from "./RoomCheck";
export { TableList } from "./TableList";
