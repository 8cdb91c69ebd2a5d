import type { Bar, Chart, Look, SplitChart } from "../types";
import { Code } from "./pegs";

export function BarLength({ bar }: { bar: Bar }) {
  if (bar.share === 0 && bar.value === "") return null;
  return (
    <span class="length">
      <span class="fill" style={{ "--share": bar.share }} />
      <span class="value">{bar.value}</span>
    </span>
  );
}

export function Bars({ chart }: { chart: Chart }) {
  return (
    <figure class="bars">
      <figcaption>{chart.title}</figcaption>
      <ul>
        {chart.bars.map((bar, place) => (
          <li class={chart.marked === null || chart.marked === place ? "marked" : ""}>
            <span class="label">{bar.label}</span> <BarLength bar={bar} />
          </li>
        ))}
      </ul>
    </figure>
  );
}

/** Two guesses side by side. Lower and more columns are better. */
export function Splits({
  look,
  title,
  splits,
}: {
  look: Look;
  title: string;
  splits: SplitChart[];
}) {
  return (
    <figure
      class="splits"
      style={{ "--most": Math.max(...splits.map((split) => split.chart.bars.length)) }}
    >
      <figcaption>{title}</figcaption>
      {splits.map(({ guess, chart, summary }) => (
        <div class="split">
          <div
            class="columns"
            role="img"
            aria-label={`${chart.title}: groups of ${chart.bars.map((bar) => bar.value).join(", ")}`}
          >
            {chart.bars.map((bar) => (
              <span style={{ "--share": bar.share }} title={`${bar.label}: ${bar.value}`} />
            ))}
          </div>
          <p>
            <b>{chart.title}</b> <Code look={look} pegs={guess} />
          </p>
          <p class="quiet">{summary}</p>
        </div>
      ))}
    </figure>
  );
}
