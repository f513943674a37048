import { Sections } from "../ui/Sections";
import { Mark, type Role } from "./roles";
import { text } from "./text";

export function Rules() {
  return (
    <>
      <div class="cn-legend">
        {(Object.keys(text().roles) as Role[]).map((role) => (
          <b class="cn-card" data-side={role}>
            <Mark of={role} />
            {text().roles[role]}
          </b>
        ))}
      </div>
      <Sections of={text().rules} />
      <small class="quiet">{text().credit}</small>
    </>
  );
}
