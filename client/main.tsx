import "./styles/index.css";
import { render } from "preact";
import { App } from "./App";
import { stayAwake } from "./device/awake";
import { lyingFlat } from "./device/preferences";
import { allowSound } from "./device/sound";
import { fetchWords } from "./language";
import { route } from "./link/device";
import { startLink } from "./link/socket";
import { guardControls } from "./ui/guard";

if (route.role === "table" || route.role === "phone") {
  startLink(() => (route.role === "phone" ? undefined : lyingFlat.value ? "flat" : "upright"));
  // A television is never touched, and a hidden page loses its wake lock.
  stayAwake();
  document.addEventListener("visibilitychange", () => document.hidden || stayAwake());
  // Sound needs a tap or a key first, and in some browsers so does keeping the screen on.
  for (const gesture of ["pointerup", "touchend", "keydown"]) {
    addEventListener(gesture, allowSound, true);
    addEventListener(gesture, stayAwake, true);
  }
  addEventListener("contextmenu", (event) => {
    if ((event.target as Element).closest("button, .play")) event.preventDefault();
  });
  addEventListener("hashchange", () => location.reload());
}
guardControls();
document.documentElement.dataset.role = route.role;
// The page comes with a notice, which stays in a browser that cannot get this far.
if (CSS.supports("aspect-ratio", "1")) {
  fetchWords().then(() => {
    render(<App />, document.body.appendChild(document.createElement("div")));
    document.getElementById("too-old")?.remove();
  });
}
