/**
 * Keeps the screen on: someone holding four alike stops touching the phone.
 *
 * Plain http has no Wake Lock. What is left is an unmuted video with a silent audio track, rewound
 * by script because a looping one does not count. silence.mp4 is four black, silent seconds:
 * ffmpeg -f lavfi -i color=black:s=16x16:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 4 silence.mp4
 */

import silence from "./silence.mp4";

let video: HTMLVideoElement | undefined;
let lock: WakeLockSentinel | undefined;

export async function stayAwake(): Promise<void> {
  try {
    if (!navigator.wakeLock) await playSilence();
    else if (!lock || lock.released) lock = await navigator.wakeLock.request();
  } catch {
    // Refused, as in low-power mode. The next tap tries again.
  }
}

async function playSilence(): Promise<void> {
  if (!video) {
    const silent = document.createElement("video");
    Object.assign(silent, { src: silence, playsInline: true, className: "awake" });
    silent.setAttribute("aria-hidden", "true");
    silent.addEventListener("timeupdate", () => {
      if (silent.currentTime > 2) silent.currentTime = 0;
    });
    video = document.body.appendChild(silent);
  }
  if (video.paused) await video.play();
}
