// Keeps the row in play, and the rows that a text speaks of, in sight on a board that has to scroll.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "../types";

/** More rows than this would leave a phone no room for the text that cites them. */
const MOST_PINNED = 4;

const heightOf = (rows: HTMLElement[]) => rows.reduce((sum, row) => sum + row.offsetHeight, 0);

/** Makes `pinned` stick to the edges of the list, one below the other, instead of scrolling away. */
function pin(list: HTMLElement, pinned: HTMLElement[]): void {
  pinned.forEach((row, place) => {
    row.dataset["pinned"] = "";
    row.style.top = `${heightOf(pinned.slice(0, place))}px`;
    row.style.bottom = `${heightOf(pinned.slice(place + 1))}px`;
  });
  list.parentElement?.style.setProperty("--pinned", `${heightOf(pinned)}px`);
}

function arrange(list: HTMLElement): void {
  const rows = [...list.querySelectorAll<HTMLElement>(".row")];
  for (const row of rows) {
    delete row.dataset["pinned"];
    row.style.top = row.style.bottom = "";
  }
  const inPlay =
    list.querySelector<HTMLElement>(".current") ?? list.querySelector<HTMLElement>(".latest");
  if (inPlay) {
    const lowest = inPlay.offsetTop + inPlay.offsetHeight - list.clientHeight;
    if (inPlay.offsetTop < list.scrollTop) list.scrollTop = inPlay.offsetTop;
    else if (lowest > list.scrollTop) list.scrollTop = lowest + 2;
  }
  const cited = rows
    .filter((row) => row !== inPlay && row.matches(".cited, .flagged"))
    .slice(0, MOST_PINNED - 1);
  pin(
    list,
    rows.filter((row) => cited.includes(row) || (cited.length > 0 && row === inPlay)),
  );
}

/** Returns the reference for the list of rows. The rows are arranged anew whenever its room changes. */
export function useRowsInSight({ rows, current }: Board): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  const cited = rows.map((row) => row.isCited || row.isFlagged).join();
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return undefined;
    let frame = 0;
    let height = box.clientHeight;
    arrange(box);
    const room = new ResizeObserver(() => {
      // An observer also reports at its start, which must not undo the player's own scrolling.
      if (box.clientHeight === height) return;
      height = box.clientHeight;
      // Pinning may resize the list, which an observer must not do within its own call.
      frame = requestAnimationFrame(() => arrange(box));
    });
    room.observe(box);
    return () => {
      room.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [cited, current]);
  return list;
}
