import type { Face, KeyPeg, Look, Pegs, Row } from "../types";

/** Dark letters go on light pegs. */
function isLight(paint: number): boolean {
  return 0.3 * (paint >> 16) + 0.59 * ((paint >> 8) & 255) + 0.11 * (paint & 255) > 140;
}

export function Peg({ face }: { face: Face | undefined }) {
  if (!face) return <span class="hole" aria-hidden="true" />;
  const paint = `#${face.paint.toString(16).padStart(6, "0")}`;
  return (
    <span class={isLight(face.paint) ? "peg light" : "peg"} style={{ "--paint": paint }} aria-hidden="true">
      {face.label}
    </span>
  );
}

/** A code in running text or in a list. */
export function Code({ look, pegs }: { look: Look; pegs: Pegs }) {
  return (
    <span class="code" role="img" aria-label={pegs.said}>
      {pegs.colors.map((color) => (
        <Peg face={look.faces[color]} />
      ))}
    </span>
  );
}

export function Key({ peg, isRight }: { peg: KeyPeg; isRight: boolean }) {
  return <span class={`key ${peg.name.toLowerCase()} ${isRight ? "right" : "wrong"}`} aria-hidden="true" />;
}

/** The key pegs of a row in their holes. */
export function Keys({ look, row }: { look: Look; row?: Row }) {
  const { black = 0, white = 0 } = row ?? {};
  return (
    <span class="keys" style={{ "--columns": Math.ceil(look.pegs / 2) }} aria-hidden="true">
      {Array.from({ length: look.pegs }, (_, place) => (
        <span class="socket" style={{ "--order": place }}>
          {place < black + white && <Key peg={look.keys[place < black ? 0 : 1]} isRight={place < black} />}
        </span>
      ))}
    </span>
  );
}
