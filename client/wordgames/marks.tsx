/** What a card can be, and the sides that play. Each has a colour and a mark of its own. */

export type Role = "red" | "blue" | "agent" | "bystander" | "assassin";
export type Marked = Role | "sun" | "moon";

const MARKS: Record<Marked, string> = {
  red: "M0-9L10 8H-10z",
  blue: "M0-9A9 9 0 1 0 .1-9z",
  agent: "M0-10L10 0 0 10-10 0z",
  sun: "M0-10l2.6 3.7 4.5-.8-.8 4.5L10 0 6.3 2.6l.8 4.5-4.5-.8L0 10l-2.6-3.7-4.5.8.8-4.5L-10 0l3.7-2.6-.8-4.5 4.5.8z",
  moon: "M0-9.5A9.5 9.5 0 1 0 9.2 3 7.8 7.8 0 0 1 0-9.5z",
  bystander: "M-9-3H9V3H-9z",
  assassin: "M-9-5l4-4 5 5 5-5 4 4-5 5 5 5-4 4-5-5-5 5-4-4 5-5z",
};

const SPY =
  "M12 3l8 2 8-2 3 10 7 3H2l7-3zM9 18h22v2q-1 5-6 5l-5-4-5 4q-5 0-6-5zM1 40l5-13 14 9 14-9 5 13z";
const PORTRAITS: Record<Role, string> = {
  red: SPY,
  blue: SPY,
  agent: SPY,
  bystander: "M20 4a10 10 0 1 0 .1 0zM4 40c0-17 32-17 32 0z",
  assassin:
    "M20 2C1 2 0 24 10 29v8h5v-4h2v4h6v-4h2v4h5v-8C40 24 39 2 20 2zM13 15a4.5 4.5 0 1 0 .1 0zM27 15a4.5 4.5 0 1 0 .1 0zM20 23l3 6h-6z",
};

export function Mark({ of }: { of: Marked }) {
  return (
    <svg class="cn-mark" viewBox="-10 -10 20 20" data-side={of} aria-hidden="true">
      <path d={MARKS[of]} />
    </svg>
  );
}

export function Portrait({ of }: { of: Role }) {
  return (
    <svg class="cn-portrait" viewBox="0 0 40 40" aria-hidden="true">
      <path d={PORTRAITS[of]} fill-rule="evenodd" />
    </svg>
  );
}
