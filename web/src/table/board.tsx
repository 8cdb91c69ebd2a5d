import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../parts/button";
import { KeyPegs, VerdictBadge, Peg } from "../parts/pegs";
import { useSession } from "../session";
import type { Board as BoardData, DraftRow, Look, Row } from "../types";
import { Handle } from "./handle";
import { useRowsInSight } from "./rows-in-sight";

interface Props {
  look: Look;
  board: BoardData;
}

function classes(names: Record<string, boolean>): string {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
}

function Line({
  number,
  children,
  end,
}: {
  number?: number;
  children: ComponentChildren;
  end?: ComponentChildren;
}) {
  return (
    <span class="line">
      <span class="number" aria-hidden="true">
        {number}
      </span>
      <span class="pegs">{children}</span>
      {end}
    </span>
  );
}

function PlayedRow({ look, board, row, place }: Props & { row: Row; place: number }) {
  const won = row.black === look.pegs;
  const marked = row.isFlagged || row.sign !== null;
  const current = place === board.current;
  const { command, caption } = row;
  const choosable = command !== null;
  const end = (
    <>
      {caption === null ? (
        <KeyPegs look={look} row={row} />
      ) : (
        <span class="caption" aria-hidden="true">
          {caption}
        </span>
      )}
      {marked && <VerdictBadge sign={row.isFlagged ? null : row.sign} />}
    </>
  );
  return (
    <li
      class={`row played ${classes({ choosable, current, won, marked, cited: row.isCited, flagged: row.isFlagged, latest: place === board.rows.length - 1 })}`}
    >
      <Line number={place + 1} end={end}>
        {row.pegs.colors.map((color, order) => (
          <Peg
            face={look.colors[color]}
            order={won ? order : undefined}
            isLit={row.pegs.lit.includes(order)}
          />
        ))}
      </Line>
      {choosable ? (
        <Button class="cover" command={command} label={row.pegs.said} isPressed={current} />
      ) : (
        <span class="spoken">{row.pegs.said}</span>
      )}
    </li>
  );
}

function EmptyRow({ look, number }: { look: Look; number: number }) {
  const row = () => (
    <li class="row empty" aria-hidden="true">
      <Line number={number} end={<KeyPegs look={look} />}>
        {Array.from({ length: look.pegs }, () => (
          <Peg face={undefined} />
        ))}
      </Line>
    </li>
  );
  return useMemo(row, [look.pegs, number]);
}

interface EditableRowProps {
  look: Look;
  stored: DraftRow;
  number: number;
  /** The played row that is being revised, if any. */
  revised?: Row;
}

function EditableRow({ look, stored, number, revised }: EditableRowProps) {
  const session = useSession();
  // An edit shows here at once, and stays until the engine's next reply.
  const [edit, setEdit] = useState<{ of: DraftRow; draft: DraftRow }>();
  useLayoutEffect(
    () => session.watchEdits((draft) => setEdit({ of: stored, draft })),
    [session, stored],
  );
  const draft = edit?.of === stored ? edit.draft : stored;
  return (
    <li class="row draft current">
      <Line number={number} end={<KeyPegs look={look} row={revised} />}>
        {draft.holes.map(({ color, isHeld, isLit, said }, place) => (
          <Handle
            class={`place ${classes({ cursor: place === draft.cursor, held: isHeld })}`}
            label={said}
            place={place}
            color={color ?? undefined}
            tap={{ hole: place }}
            hold={{ hold: place }}
          >
            <Peg key={color} face={color === null ? undefined : look.colors[color]} isLit={isLit} />
          </Handle>
        ))}
      </Line>
    </li>
  );
}

function Shield({ look, board: { shield } }: Props) {
  if (shield.kind === "absent") return null;
  if (shield.kind === "typed") {
    return (
      <div class="row secret current">
        <Line>
          {shield.holes.map(({ color, said }, place) => (
            <Handle
              class={`place ${classes({ cursor: place === shield.cursor })}`}
              label={said}
              place={place}
              tap={{ hole: place }}
            >
              <span class={color === null ? "hole" : "peg hidden"} />
            </Handle>
          ))}
        </Line>
      </div>
    );
  }
  const colors = shield.kind === "open" ? shield.code.colors : [];
  return (
    <div class={`row secret ${shield.kind}`} role="img" aria-label={shield.said}>
      <Line>
        {Array.from({ length: look.pegs }, (_, place) => (
          <Peg face={look.colors[colors[place] ?? -1]} />
        ))}
        <span class="shield">
          {shield.kind === "undecided"
            ? shield.said
            : Array.from({ length: look.pegs }, () => <span>?</span>)}
        </span>
      </Line>
    </div>
  );
}

export function Board({ look, board }: Props) {
  const { rows, draft, current } = board;
  const list = useRowsInSight(board);
  const newRow = current === null ? draft : null;
  const used = rows.length + (newRow ? 1 : 0);
  const hasCaptions = rows.some((row) => row.caption !== null);
  const empty = board.isForReading || board.marks ? 0 : board.capacity - used;
  return (
    <section
      class={hasCaptions ? "board captioned" : "board"}
      aria-label="Board"
      style={{ "--rows": used + empty }}
    >
      <Shield look={look} board={board} />
      <ol ref={list} class="rows" aria-label="Rows" tabIndex={0}>
        {rows.map((row, place) =>
          draft && place === current ? (
            <EditableRow key="draft" look={look} stored={draft} number={place + 1} revised={row} />
          ) : (
            <PlayedRow key={`played ${place}`} look={look} board={board} row={row} place={place} />
          ),
        )}
        {newRow && <EditableRow key="draft" look={look} stored={newRow} number={used} />}
        {Array.from({ length: empty }, (_, place) => (
          <EmptyRow key={used + place} look={look} number={used + place + 1} />
        ))}
      </ol>
    </section>
  );
}
