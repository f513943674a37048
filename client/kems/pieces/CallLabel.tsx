type Props = { call: string; lettersThatFit?: number };

/** A call on its button. One with a long word, such as "Cuadrado", is drawn smaller. */
export function CallLabel({ call, lettersThatFit = 5.4 }: Props) {
  const longest = Math.max(...call.split(/[\s\u00ad-]/).map((word) => word.length));
  return <span style={{ fontSize: `${Math.min(lettersThatFit / longest, 1)}em` }}>{call}</span>;
}
