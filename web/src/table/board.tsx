import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Keys, Peg } from "../parts/pegs";
import type { Draft, Look, Row, Scene } from "../types";
import type { Controls } from "./controls";
import { Handle } from "./handle";

interface Props {
  scene: Scene;
  controls: Controls;
}

// Container units would do this, but restyle every peg on each pass of each layout.
const sizes = new ResizeObserver((rows) => {
  for (const { target, contentRect } of rows) {
    (target as HTMLElement).style.cssText = `--w: ${contentRect.width / 100}px; --h: ${contentRect.height / 100}px`;
  }
});

function measure(line: HTMLElement | null): (() => void) | undefined {
  const row = line?.parentElement;
  if (!row) return undefined;
  sizes.observe(row);
  return () => sizes.unobserve(row);
}

function Line({ number, children, end }: { number?: number; children: ComponentChildren; end: ComponentChildren }) {
  return (
    <span class="line" ref={measure}>
      <span class="number" aria-hidden="true">
        {number}
      </span>
      <span class="pegs">{children}</span>
      {end}
    </span>
  );
}

function Played({ look, row, number }: { look: Look; row: Row; number: number }) {
  const [kind, mark] = row.flagged ? ["blunder", "✕"] : (row.verdict ?? []);
  const end = (
    <>
      <Keys look={look} row={row} />
      {mark && (
        <span class={`mark ${kind}`} aria-hidden="true">
          {mark}
        </span>
      )}
    </>
  );
  return (
    <Line number={number} end={end}>
      {row.pegs.colors.map((color, place) => (
        <span class="place" style={{ "--order": place }}>
          <Peg face={look.faces[color]} />
        </span>
      ))}
    </Line>
  );
}

export function spoken(row: Row, number: number): string {
  return [`Row ${number}: ${row.said}`, row.verdict?.[0], row.flagged && "marked"].filter(Boolean).join("; ");
}

function DraftRow({ scene: { look, rows }, controls: { session }, draft }: Props & { draft: Draft }) {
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
  const end = <span class="keys blank" style={{ "--columns": Math.ceil(look.pegs / 2) }} />;
  if (typeof shield === "object" && "typed" in shield) {
    return (
      <div class="row secret current">
        <Line end={end}>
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
    <div class={open ? "row secret open" : "row secret"} role="img" aria-label={open ? `The code: ${open.said}` : "The code is hidden"}>
      <Line end={end}>
        {Array.from({ length: look.pegs }, (_, place) => (
          <span class="place">
            <Peg face={look.faces[open?.colors[place] ?? -1]} />
          </span>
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
      const row = rows.querySelector<HTMLElement>(".current") ?? [...rows.querySelectorAll<HTMLElement>(".played")].at(-1);
      if (!row) return;
      const [above, below] = [row.offsetTop - rows.scrollTop, row.offsetTop + row.offsetHeight - rows.clientHeight];
      if (above < 0 || below > rows.scrollTop) rows.scrollTop = below + 2;
    });
    room.observe(rows);
    return () => room.disconnect();
  }, [rows.length, scoring?.[0], review && controls.move]);

  const line = (place: number) => {
    const isScored = scoring?.[0] === place;
    const row = isScored ? scoring[1] : rows[place];
    if (row) {
      const choose = review ? () => controls.set({ chosen: place }) : scoring && (() => controls.session.act({ selectRow: place }));
      const isCurrent = review ? controls.move === place : isScored;
      const kind = `row played ${choose ? "choosable" : ""} ${isCurrent ? "current" : ""} ${row.wins ? "won" : ""} ${row.verdict || row.flagged ? "marked" : ""}`;
      const [content, label] = [<Played look={look} row={row} number={place + 1} />, spoken(row, place + 1)];
      return (
        <li key={`played ${place}`} class={kind}>
          {content}
          {choose ? <button class="cover" aria-label={label} aria-pressed={isCurrent} onClick={choose} /> : <span class="spoken">{label}</span>}
        </li>
      );
    }
    return (
      <li key={place} class="row empty" aria-hidden="true">
        <Line number={place + 1} end={<Keys look={look} />}>
          {Array.from({ length: look.pegs }, () => (
            <span class="place">
              <Peg face={undefined} />
            </span>
          ))}
        </Line>
      </li>
    );
  };
  // Each reply has new rows. The preview of an edit has not, and leaves these as they are.
  const lines = useMemo(() => Array.from({ length: scene.capacity }, (_, place) => line(place)), [rows, controls.move]);
  const inPlay = draft && (
    <li key="draft" class="row draft current">
      <DraftRow scene={scene} controls={controls} draft={draft} />
    </li>
  );
  return (
    <section class="board" aria-label="Board" style={{ "--key-columns": Math.ceil(look.pegs / 2), "--rows": scene.capacity }}>
      <Shield scene={scene} controls={controls} />
      <ol ref={list} class="rows" aria-label="Rows" tabIndex={0}>
        {lines.map((line, place) => (inPlay && place === rows.length ? inPlay : line))}
      </ol>
    </section>
  );
}
