/** Each section is a heading and its paragraphs. */
export function Sections({ of }: { of: string[][] }) {
  return (
    <>
      {of.map(([heading, ...paragraphs]) => (
        <>
          <h3>{heading}</h3>
          {paragraphs.map((paragraph) => (
            <p>{paragraph}</p>
          ))}
        </>
      ))}
    </>
  );
}
