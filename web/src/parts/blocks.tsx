// The cards of a screen, and each kind of block that they hold.

import type { Block, Card, Look, Screen } from "../types";
import { Button, Buttons, IconButton } from "./button";
import { Bars, BarLength, Splits } from "./charts";
import { Legend, WorkedExample } from "./legend";
import { Code, KeyPegs, VerdictBadge, NoteParagraph, noteText } from "./pegs";

type Of<Kind> = Extract<Block, { kind: Kind }> & { look: Look };

function Guesses({ look, lines, selected }: Of<"guesses">) {
  return (
    <ol class="choices ranking">
      {lines.map(({ guess, figures: [average], summary, command }, line) => (
        <li>
          <Button class={line === selected ? "selected" : ""} command={command}>
            <Code look={look} pegs={guess} />
            <span>
              {average.label} <b>{average.value}</b>
            </span>
            <span class="quiet">{summary}</span>
          </Button>
        </li>
      ))}
    </ol>
  );
}

function Answers({ look, lines, selected }: Of<"answers">) {
  return (
    <ul class={look.pegs > 5 ? "choices" : "choices answers"}>
      {lines.map(({ lead, row, bar, command }, line) => (
        <li>
          <Button
            class={line === selected ? "selected" : ""}
            command={command}
            label={[lead, bar.label, bar.value].filter(Boolean).join(": ")}
          >
            {lead && <b class="lead">{lead}</b>}
            <KeyPegs look={look} row={row} />
            <BarLength bar={bar} />
          </Button>
        </li>
      ))}
    </ul>
  );
}

function Codes({ look, codes, count }: Of<"codes">) {
  return (
    <p class="codes">
      {codes.map((pegs) => (
        <Code look={look} pegs={pegs} />
      ))}
      {count > codes.length && <span class="quiet">and {count - codes.length} more</span>}
    </p>
  );
}

function SideBySideGames({ look, games }: Of<"games">) {
  return (
    <div class="side-by-side">
      {games.map(({ title, figures, rows }) => (
        <section aria-label={title}>
          <h2>{title}</h2>
          {figures.length > 0 && <p class="quiet">{figures.join(" · ")}</p>}
          <ol>
            {rows.map((row) => (
              <li>
                <Code look={look} pegs={row.pegs} />
                <KeyPegs look={look} row={row} />
                <span class="spoken">
                  {row.black} {look.keys[0]?.place}, {row.white} {look.keys[1]?.place}
                </span>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

function BlockView({ screen, block }: { screen: Screen; block: Block }) {
  const { look } = screen;
  switch (block.kind) {
    case "note":
      return <NoteParagraph look={look} note={block} />;
    case "figures":
      return (
        <dl class="figures">
          {block.figures.map(({ label, value }) => (
            <div>
              <dt class="quiet">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      );
    case "chart":
      return <Bars chart={block} />;
    case "splits":
      return <Splits look={look} {...block} />;
    case "guesses":
      return <Guesses look={look} {...block} />;
    case "answers":
      return <Answers look={look} {...block} />;
    case "codes":
      return <Codes look={look} {...block} />;
    case "repair":
      return (
        <div class="repair">
          {[block.played, block.better].map(([label, pegs]) => (
            <p>
              <span class="quiet">{label}</span>
              <Code look={look} pegs={pegs} />
            </p>
          ))}
          {block.button && <Button command={block.button.command}>{block.button.label}</Button>}
        </div>
      );
    case "games":
      return <SideBySideGames look={look} {...block} />;
    case "buttons":
      return <Buttons controls={block.buttons} />;
    case "signs":
      return (
        <ul class="signs quiet" aria-hidden="true">
          {block.signs.map((sign) => (
            <li>
              <VerdictBadge sign={sign} /> {sign.verdict}
            </li>
          ))}
        </ul>
      );
    case "legend":
      return <Legend screen={screen} />;
    case "example":
      return <WorkedExample {...block} />;
  }
}

export function Blocks({ screen, blocks }: { screen: Screen; blocks: Block[] }) {
  return (
    <>
      {blocks.map((block) => (
        <BlockView screen={screen} block={block} />
      ))}
    </>
  );
}

function CardView({ screen, card: { heading, buttons, blocks } }: { screen: Screen; card: Card }) {
  // The legend has no card around it.
  if (blocks[0]?.kind === "legend") return <Legend screen={screen} />;
  const isLesson = blocks.some((block) => block.kind === "example");
  const startsWithReason = !isLesson && blocks[0]?.kind === "note";
  return (
    <section class={isLesson ? "card lesson" : "card"}>
      {heading && (
        <div class="stepper">
          <h2>{noteText(screen.look, heading)}</h2>
          {buttons.map((control) => (
            <IconButton control={control} />
          ))}
        </div>
      )}
      {startsWithReason && (
        <div aria-live="polite">
          <Blocks screen={screen} blocks={blocks.slice(0, 1)} />
        </div>
      )}
      <Blocks screen={screen} blocks={startsWithReason ? blocks.slice(1) : blocks} />
    </section>
  );
}

export function Cards({ screen }: { screen: Screen }) {
  return (
    <div class={screen.cards.length > 1 ? "cards" : "cards single"}>
      {screen.cards.map((card) => (
        <CardView screen={screen} card={card} />
      ))}
    </div>
  );
}
