const PIECES = 44;

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          data-team={piece % 5}
          style={{
            left: `${(piece * 61.8) % 100}%`,
            animationDelay: `${(piece * 137) % 1600}ms`,
            animationDuration: `${2200 + ((piece * 311) % 1400)}ms`,
          }}
        />
      ))}
    </div>
  );
}
