import type { Shown } from "../app";
import { Bars } from "../parts/charts";
import { Busy } from "../parts/messages";
import type { Summary } from "../types";

export function Stats({
  about,
  summary,
  state,
}: Shown & { about: string; summary: Summary | null }) {
  if (!summary) return <Busy doing="Reviewing your latest games" state={state} />;
  return (
    <>
      <p class="quiet">{about}</p>
      {summary.lead && <p class="note strong">{summary.lead}</p>}
      <div class="cards">
        {summary.charts.map((chart) => (
          <div class="card">
            <Bars chart={chart} />
          </div>
        ))}
      </div>
      <dl class="figures">
        {summary.figures.map(([label, value]) => (
          <div class="card">
            <dt class="quiet">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
