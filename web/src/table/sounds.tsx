import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../parts/icon";
import { useSession, type State } from "../session";
import { soundAnswer, soundPeg } from "../sound";
import type { Board } from "../types";

/** Sounds each peg and each answer that is added to the board. Opening a board makes no sound. */
export function useBoardSounds({ rows, draft, ending }: Board, { visit, screen }: State): void {
  const pegs = draft?.holes.filter((hole) => hole.color !== null).length ?? 0;
  const before = useRef({ visit, rows: rows.length, pegs });
  useEffect(() => {
    const latest = rows.at(-1);
    if (screen.hasSound && before.current.visit === visit) {
      if (latest && rows.length === before.current.rows + 1)
        soundAnswer(latest.black, latest.white, ending === "good");
      else if (pegs > before.current.pegs) soundPeg();
    }
    before.current = { visit, rows: rows.length, pegs };
  });
}

export function SoundSwitch({ isOn }: { isOn: boolean }) {
  const session = useSession();
  return (
    <button
      class="bare"
      aria-label="Sound"
      aria-pressed={isOn}
      // The focus stays where it is, so that Enter still submits the row.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => session.input({ command: "toggleSound" })}
    >
      <Icon name={isOn ? "sound" : "muted"} />
    </button>
  );
}
