// A sheet of puzzles. It is drawn in lines and letters alone, as it will be on paper.

import type { Look, Pegs, PrintedPuzzle, Row, Worksheet as Sheet } from "../types";
import { Form } from "./form";

function PrintedCode({ look, pegs }: { look: Look; pegs: Pegs }) {
  return (
    <span class="rings" role="img" aria-label={pegs.said}>
      {pegs.colors.map((color) => (
        <span>{look.colors[color]?.label}</span>
      ))}
    </span>
  );
}

function Dots({ look, row: { black, white } }: { look: Look; row: Row }) {
  const said = [black, white].map((count, kind) => `${count} ${look.keys[kind]?.place}`);
  return (
    <span class="dots" role="img" aria-label={said.join(", ")}>
      {Array.from({ length: black + white }, (_, place) => (
        <span class={place < black ? "dot full" : "dot"} />
      ))}
      {black + white === 0 && "–"}
    </span>
  );
}

function Puzzle({ look, places, puzzle }: { look: Look; places: string[]; puzzle: PrintedPuzzle }) {
  return (
    <section class="printed">
      <h3>{puzzle.title}</h3>
      <ol>
        {puzzle.rows.map((row) => (
          <li>
            <PrintedCode look={look} pegs={row.pegs} />
            {row.caption ?? <Dots look={look} row={row} />}
          </li>
        ))}
      </ol>
      <table aria-hidden="true">
        {places.map((place) => (
          <tr>
            <th>{place}</th>
            {look.colors.map(({ label }) => (
              <td>{label}</td>
            ))}
            <td class="blank" />
          </tr>
        ))}
      </table>
    </section>
  );
}

export function Worksheet({ look, sheet }: { look: Look; sheet: Sheet }) {
  const { fields, heading, task, names, keyMeanings, places, puzzles, solutionsHeading } = sheet;
  return (
    <>
      <Form fields={fields} />
      {puzzles.length > 0 && (
        <article class={look.pegs > 6 ? "paper wide" : "paper"}>
          <h2>{heading}</h2>
          <p>{[...task, names.join(", ")].join(" ")}</p>
          <p class="legend-of-dots">
            {keyMeanings.map((meaning, kind) => (
              <span class="dots">
                <span class={kind === 0 ? "dot full" : "dot"} /> {meaning}
              </span>
            ))}
          </p>
          <div class="puzzles">
            {puzzles.map((puzzle) => (
              <Puzzle look={look} places={places} puzzle={puzzle} />
            ))}
          </div>
          <section class="solutions">
            <h2>{solutionsHeading}</h2>
            <ol>
              {puzzles.map(({ title, solution }) => (
                <li>
                  {title} <PrintedCode look={look} pegs={solution} />
                </li>
              ))}
            </ol>
          </section>
        </article>
      )}
    </>
  );
}
