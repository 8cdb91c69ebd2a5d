import type { ComponentChild } from "preact";
import type { KeyPeg, Look, Note, PegLook, Pegs, Row, Sign, Span } from "../types";
import { Icon } from "./icon";

/** Whether a peg's color is light enough to need dark letters. */
function isLight(paint: number): boolean {
  return 0.3 * (paint >> 16) + 0.59 * ((paint >> 8) & 255) + 0.11 * (paint & 255) > 140;
}

interface PegProps {
  face: PegLook | undefined;
  /** The peg's position in a staggered animation. */
  order?: number;
  isLit?: boolean;
}

export function Peg({ face, order, isLit }: PegProps) {
  if (!face) return <span class="hole" aria-hidden="true" />;
  const paint = `#${face.paint.toString(16).padStart(6, "0")}`;
  return (
    <span
      class={`peg${isLight(face.paint) ? " light" : ""}${face.isPicture ? " picture" : ""}${isLit ? " lit" : ""}`}
      style={{ backgroundColor: paint, "--order": order }}
      aria-hidden="true"
      translate={false}
    >
      {face.label}
    </span>
  );
}

/** A code in running text or in a list. */
export function Code({ look, pegs }: { look: Look; pegs: Pegs }) {
  return (
    <span class="code" role="img" aria-label={pegs.said}>
      {pegs.colors.map((color, place) => (
        <Peg face={look.colors[color]} isLit={pegs.lit.includes(place)} />
      ))}
    </span>
  );
}

function SpanView({ look, span }: { look: Look; span: Exclude<Span, string> }) {
  if (!("color" in span)) return <Code look={look} pegs={span} />;
  return (
    <span class="code" title={span.name}>
      <Peg face={look.colors[span.color]} />
      <span class="spoken">{span.name}</span>
    </span>
  );
}

/** The contents of an element that shows `note`. This is no component, so that its text is the element's own. */
export function noteText(look: Look, note: Note): ComponentChild[] {
  return note.spans.map((span) =>
    typeof span === "string" ? span : <SpanView look={look} span={span} />,
  );
}

export function NoteParagraph({ look, note }: { look: Look; note: Note }) {
  return <p class={`note ${note.tone}`}>{noteText(look, note)}</p>;
}

export function KeyPegView({
  peg,
  isRight,
  order,
}: {
  peg: KeyPeg | undefined;
  isRight: boolean;
  order?: number;
}) {
  return (
    <span
      class={`key ${peg?.name.toLowerCase() ?? ""} ${isRight ? "right" : "wrong"}`}
      style={{ "--order": order }}
      aria-hidden="true"
    />
  );
}

/** The key pegs of a row in their holes. */
export function KeyPegs({ look, row }: { look: Look; row?: Row }) {
  const { black = 0, white = 0 } = row ?? {};
  return (
    <span class="keys" aria-hidden="true">
      {Array.from({ length: look.pegs }, (_, place) =>
        place < black + white ? (
          <KeyPegView
            peg={look.keys[place < black ? 0 : 1]}
            isRight={place < black}
            order={place}
          />
        ) : (
          <span class="socket" />
        ),
      )}
    </span>
  );
}

/**
 * The badge of a verdict, or of a faulty row if `sign` is null. The tick is an icon, as a tick
 * character would load another font.
 */
export function VerdictBadge({ sign }: { sign: Sign | null }) {
  return (
    <span class={`mark ${sign?.verdict ?? "blunder"}`} aria-hidden="true">
      {sign?.text ?? <Icon name={sign && sign.tone !== "bad" ? "tick" : "close"} />}
    </span>
  );
}
