import { Mark, type Role } from "./marks";
import { text } from "./text";

export function Legend({ of }: { of: Role[] }) {
  return (
    <div class="cn-legend">
      {of.map((role) => (
        <b class="cn-card" data-side={role}>
          <Mark of={role} />
          {text().roles[role]}
        </b>
      ))}
    </div>
  );
}

export function Credits() {
  return (
    <small class="quiet">
      {text().credit} {text().picturesCredit}
    </small>
  );
}
