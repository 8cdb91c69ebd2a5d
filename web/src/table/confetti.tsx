import { useRef } from "preact/hooks";
import { Peg } from "../parts/pegs";
import type { Board, Look } from "../types";

const PIECES = 24;

/** Pegs that burst over the board at a win. A game that was won before it was opened has none. */
export function Confetti({ look, board }: { look: Look; board: Board }) {
  const wasInPlay = useRef(false);
  wasInPlay.current ||= board.ending === null;
  if (board.ending !== "good" || !wasInPlay.current) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        // The two factors scatter the pieces evenly, but in no visible order.
        <span
          style={{ "--across": ((piece * 7) % PIECES) / PIECES, "--order": (piece * 11) % PIECES }}
        >
          <Peg face={look.colors[piece % look.colors.length]} />
        </span>
      ))}
    </div>
  );
}
