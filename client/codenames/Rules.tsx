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
      {text().rules.map(([heading, paragraph]) => (
        <>
          <h3>{heading}</h3>
          <p>{paragraph}</p>
        </>
      ))}
      <small class="quiet">{text().credit}</small>
    </>
  );
}

export function Emblem() {
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true">
      {["#ff8873", "#fcf6e8", "#fcf6e8", "#9fd6ff"].map((fill, place) => (
        <rect
          x={1 + (place % 2) * 20}
          y={5 + (place >> 1) * 16}
          width="18"
          height="14"
          rx="3"
          fill={fill}
        />
      ))}
      <path d="M10 8l5 8H5zM30 24a4 4 0 1 0 .1 0zM25 11h10v2H25zM5 27h10v2H5z" fill="#24201d" />
    </svg>
  );
}
