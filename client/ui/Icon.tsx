const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3.06C12.6 12.7 12 13.4 12 14.5M12 18.5v.01",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0z",
  smile: "M12 3a9 9 0 1 0 .01 0zM8.5 14.5c2 2.2 5 2.2 7 0M9 10v.01M14 10h2",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9c1.5 1.8 1.5 4.2 0 6M18.5 6.5c3 3.3 3 7.7 0 11",
  mute: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  shuffle: "M3 7h3c5 0 5 10 10 10h4M3 17h3c5 0 5-10 10-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8",
  pen: "M4 20l1-5L16 4l4 4L9 19z",
  pin: "M9 4h6l-1 6 3 4H7l3-4zM12 14v7",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .01 0z",
  turn: "M19.5 13A7.5 7.5 0 1 1 17 6.5L20 9M20 4v5h-5",
  list: "M9 6h11M9 12h11M9 18h11M4 6v.01M4 12v.01M4 18v.01",
  hourglass: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",
  sliders: "M4 7h8M17 7h3M14.5 4.5v5M4 17h3M12 17h8M9.5 14.5v5",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z",
  clock: "M12 3a9 9 0 1 0 .01 0zM12 7v5l3 3",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
