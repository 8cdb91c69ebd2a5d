import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Keys, Mark, Peg } from "../parts/pegs";
import type { Draft, Look, Row, Scene } from "../types";
import type { Controls } from "./controls";
import { Handle } from "./handle";

interface Props {
  scene: Scene;
  controls: Controls;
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

function Played({ look, row, number }: { look: Look; row: Row; number: number }) {
  const end = (
    <>
      <Keys look={look} row={row} />
      {(row.flagged || row.verdict) && <Mark sign={row.flagged ? null : row.verdict} />}
    </>
  );
  return (
    <Line number={number} end={end}>
      {row.pegs.colors.map((color, place) => (
        <Peg face={look.faces[color]} order={row.wins ? place : undefined} />
      ))}
    </Line>
  );
}

function EmptyRow({ look, number }: { look: Look; number: number }) {
  const row = () => (
    <li class="row empty" aria-hidden="true">
      <Line number={number} end={<Keys look={look} />}>
        {Array.from({ length: look.pegs }, () => (
          <Peg face={undefined} />
        ))}
      </Line>
    </li>
  );
  return useMemo(row, [look.pegs, number]);
}

export function spoken(row: Row, number: number): string {
  return [`Row ${number}: ${row.said}`, row.verdict?.verdict, row.flagged && "marked"]
    .filter(Boolean)
    .join("; ");
}

function DraftRow({
  scene: { look, rows },
  controls: { session },
  stored,
}: Props & { stored: Draft }) {
  // An edit shows here at once, and holds until the next reply.
  const [edit, setEdit] = useState<{ of: Draft; draft: Draft }>();
  useLayoutEffect(
    () => session.watchEdits((draft) => setEdit({ of: stored, draft })),
    [session, stored],
  );
  const draft = edit?.of === stored ? edit.draft : stored;
  return (
    <Line number={rows.length + 1} end={<Keys look={look} />}>
      {draft.pegs.map((color, place) => {
        const face = color === null ? undefined : look.faces[color];
        const [isHeld, isChosen] = [draft.held[place], place === draft.cursor];
        return (
          <Handle
            class={`place ${isChosen ? "cursor" : ""} ${isHeld ? "held" : ""}`}
            label={`Peg ${place + 1}: ${face?.name ?? "empty"}${isHeld ? ", held" : ""}${isChosen ? ", chosen" : ""}`}
            place={place}
            tap={() => session.act(isChosen ? { turn: 1 } : { moveTo: place })}
            hold={() => session.act({ hold: place })}
            drop={color === null ? undefined : (target) => session.act({ put: [color, target] })}
          >
            <Peg key={color} face={face} />
          </Handle>
        );
      })}
    </Line>
  );
}

function Shield({ scene: { shield, look }, controls }: Props) {
  if (shield === "absent") return null;
  const open = typeof shield === "object" && "open" in shield ? shield.open : undefined;
  if (typeof shield === "object" && "typed" in shield) {
    return (
      <div class="row secret current">
        <Line>
          {shield.typed.filled.map((isFilled, place) => (
            <Handle
              class={`place ${place === shield.typed.cursor ? "cursor" : ""}`}
              label={`Secret peg ${place + 1}: ${isFilled ? "set" : "empty"}`}
              place={place}
              tap={() => controls.session.act({ moveTo: place })}
            >
              <span class={isFilled ? "peg hidden" : "hole"} />
            </Handle>
          ))}
        </Line>
      </div>
    );
  }
  return (
    <div
      class={open ? "row secret open" : "row secret"}
      role="img"
      aria-label={open ? `The code: ${open.said}` : "The code is hidden"}
    >
      <Line>
        {Array.from({ length: look.pegs }, (_, place) => (
          <Peg face={look.faces[open?.colors[place] ?? -1]} />
        ))}
        <span class="shield">
          {Array.from({ length: look.pegs }, () => (
            <span>?</span>
          ))}
        </span>
      </Line>
    </div>
  );
}

export function Board({ scene, controls }: Props) {
  const { look, rows, draft, scoring, review } = scene;
  const list = useRef<HTMLOListElement>(null);
  // The row in play stays in sight, also when the notes take more room.
  useLayoutEffect(() => {
    const rows = list.current;
    if (!rows) return undefined;
    const room = new ResizeObserver(() => {
      const row =
        rows.querySelector<HTMLElement>(".current") ??
        [...rows.querySelectorAll<HTMLElement>(".played")].at(-1);
      if (!row) return;
      const [above, below] = [
        row.offsetTop - rows.scrollTop,
        row.offsetTop + row.offsetHeight - rows.clientHeight,
      ];
      if (above < 0 || below > rows.scrollTop) rows.scrollTop = below + 2;
    });
    room.observe(rows);
    return () => room.disconnect();
  }, [rows.length, scoring?.[0], review && controls.move]);

  const line = (place: number) => {
    const isScored = scoring?.[0] === place;
    const row = isScored ? scoring[1] : rows[place];
    if (row) {
      const choose = review
        ? () => controls.set({ chosen: place })
        : scoring && (() => controls.session.act({ selectRow: place }));
      const isCurrent = review ? controls.move === place : isScored;
      const kind = `row played ${choose ? "choosable" : ""} ${isCurrent ? "current" : ""} ${place === rows.length - 1 ? "latest" : ""} ${row.wins ? "won" : ""} ${row.verdict || row.flagged ? "marked" : ""}`;
      const [content, label] = [
        <Played look={look} row={row} number={place + 1} />,
        spoken(row, place + 1),
      ];
      return (
        <li key={`played ${place}`} class={kind}>
          {content}
          {choose ? (
            <button class="cover" aria-label={label} aria-pressed={isCurrent} onClick={choose} />
          ) : (
            <span class="spoken">{label}</span>
          )}
        </li>
      );
    }
    return <EmptyRow key={place} look={look} number={place + 1} />;
  };
  const inPlay = draft && (
    <li key="draft" class="row draft current">
      <DraftRow scene={scene} controls={controls} stored={draft} />
    </li>
  );
  return (
    <section class="board" aria-label="Board" style={{ "--rows": scene.capacity }}>
      <Shield scene={scene} controls={controls} />
      <ol ref={list} class="rows" aria-label="Rows" tabIndex={0}>
        {Array.from({ length: scene.capacity }, (_, place) =>
          inPlay && place === rows.length ? inPlay : line(place),
        )}
      </ol>
    </section>
  );
}
