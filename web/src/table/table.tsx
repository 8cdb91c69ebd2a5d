import { useLayoutEffect, useRef } from "preact/hooks";
import { moveFocus } from "../focus";
import { Cards } from "../parts/blocks";
import { IconButton, withRoles } from "../parts/button";
import { Notes, Notices } from "../parts/messages";
import { NoteParagraph } from "../parts/pegs";
import { useSession, type State } from "../session";
import type { Board as BoardData, Look, Reading } from "../types";
import { Board } from "./board";
import { Clock } from "./clock";
import { Confetti } from "./confetti";
import { Dock } from "./dock";
import { Marks } from "./marks";
import { SoundSwitch, useBoardSounds } from "./sounds";

function MoreToRead({
  look,
  reading: { title, paragraphs, isOpen },
}: {
  look: Look;
  reading: Reading;
}) {
  const session = useSession();
  const toggle = (event: MouseEvent) => {
    event.preventDefault();
    session.input({ command: isOpen ? { hide: "reading" } : { show: "reading" } });
  };
  return (
    <details open={isOpen}>
      <summary onClick={toggle}>{title}</summary>
      <div class="steps">
        {paragraphs.map((note) => (
          <NoteParagraph look={look} note={note} />
        ))}
      </div>
    </details>
  );
}

export function Table({ state, board }: { state: State; board: BoardData }) {
  const { screen, visit, isLoading } = state;
  const { look, controls } = screen;
  const main = useRef<HTMLElement>(null);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => moveFocus(() => main.current?.focus()), [visit]);
  // What has just been said stands at the top.
  const latest = JSON.stringify([screen.remark, screen.notes[0], screen.cards[0]?.blocks[0]]);
  const line = selectedLine(state);
  useBoardSounds(board, state);
  useLayoutEffect(() => {
    // Under a tall grid of pencil marks, what has just been said would go unseen.
    const underMarks = panel.current?.querySelector(".marks + .notes:has(.note)");
    if (underMarks) underMarks.scrollIntoView({ block: "nearest" });
    else if (line === 0) panel.current?.scrollTo(0, 0);
    else panel.current?.querySelector(".selected")?.scrollIntoView({ block: "nearest" });
  }, [latest, line]);
  return (
    <div
      class={`table ${board.isForReading ? "reading" : "playing"} ${board.ending ?? ""} ${board.marks ? "marking" : ""} ${board.pointsTheWay ? "newcomer" : ""}`}
      inert={isLoading}
      style={{ "--pegs": look.pegs, "--key-columns": Math.ceil(look.pegs / 2) }}
    >
      <header>
        {withRoles(controls, "back", "menu").map((control) => (
          <IconButton control={control} />
        ))}
        <hgroup>
          <h1>{screen.title}</h1>
          <p class="quiet">{screen.about}</p>
        </hgroup>
        {board.clock !== null && <Clock seconds={board.clock} />}
        <SoundSwitch isOn={screen.hasSound} />
        {withRoles(controls, "help").map((control) => (
          <IconButton control={control} />
        ))}
      </header>
      {/* A click leaves the focus where it is, so that Enter still presses the highlighted button. */}
      <main
        ref={main}
        tabIndex={-1}
        onMouseDown={(event) =>
          (event.target as Element).closest("button, summary") && event.preventDefault()
        }
      >
        <Board look={look} board={board} />
        <section ref={panel} class="panel" aria-label="Notes" tabIndex={0}>
          <Notices state={state} />
          {board.marks && <Marks look={look} grid={board.marks} />}
          <Notes state={state} />
          <Cards screen={screen} />
          {screen.reading && <MoreToRead look={look} reading={screen.reading} />}
        </section>
        <Dock screen={screen} board={board} />
        <Confetti key={visit} look={look} board={board} />
        <p class="spoken" role="status">
          {board.announcement}
        </p>
      </main>
    </div>
  );
}

/** The line of the analysis board's list that the keys have moved to. */
function selectedLine({ screen }: State): number {
  const lists = screen.cards.flatMap((card) => card.blocks).filter((block) => "selected" in block);
  return lists[0]?.selected ?? 0;
}
