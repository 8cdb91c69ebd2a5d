// The coach's cards beside the board.

import { Bars, Length, Splits } from "../parts/charts";
import { Icon } from "../parts/icon";
import { Code, Key, Keys, Mark } from "../parts/pegs";
import type { AnalysisCard, Laid, Lesson, Look, MoveCard, Note, ReviewCard, Scene } from "../types";
import type { Controls } from "./controls";
import { keyName } from "./keyboard";

export function Said({ note }: { note: Note }) {
  return <p class={`note ${note.tone}`}>{note.text}</p>;
}

export function Verdict({ look, move }: { look: Look; move: MoveCard }) {
  return (
    <>
      <div aria-live="polite">
        <Said note={move.verdict} />
      </div>
      <Splits look={look} title={move.splitsTitle} splits={move.splits} />
      <p class="quiet">{move.figures}</p>
    </>
  );
}

export function Review({
  look,
  review,
  controls,
}: {
  look: Look;
  review: ReviewCard;
  controls: Controls;
}) {
  const { move } = controls;
  const [heading, card] = review.moves[move] ?? [];
  const stepper = (icon: "back" | "forward", label: string, chosen: number) => (
    <button
      class="bare"
      aria-label={label}
      disabled={!review.moves[chosen]}
      onClick={() => controls.set({ chosen })}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <>
      <p>
        {review.result} {review.praise}
      </p>
      <div class="cards">
        <section class="card">
          <div class="stepper">
            <h2>{heading}</h2>
            {stepper("back", "Earlier", move - 1)}
            {stepper("forward", "Later", move + 1)}
          </div>
          {card && <Verdict look={look} move={card} />}
          <p class="actions">
            <button onClick={() => controls.retry()}>Retry from here</button>
            <button onClick={() => controls.analyze()}>Analyze</button>
          </p>
        </section>
        <section class="card">
          <Bars chart={review.shrinkage} marked={move + 1} />
          <p class="quiet">{review.sum}</p>
          <ul class="signs quiet" aria-hidden="true">
            {review.signs.map((sign) => (
              <li>
                <Mark sign={sign} /> {sign.verdict}
              </li>
            ))}
          </ul>
        </section>
      </div>
    </>
  );
}

function Answers({ look, laid, controls }: { look: Look; laid: Laid; controls: Controls }) {
  return (
    <section class="card">
      <div aria-live="polite">
        <Said note={laid.verdict} />
      </div>
      <p class="quiet">{laid.figures}</p>
      <h2>{laid.title}</h2>
      <p class="quiet">Choose an answer to go on from it.</p>
      <ul class={look.pegs > 5 ? "choices" : "choices answers"}>
        {laid.answers.map(({ row, bar }) => (
          <li>
            <button
              aria-label={`${bar.label}: ${bar.value}`}
              disabled={row.wins}
              onClick={() =>
                controls.session.act({ score: [row.pegs.colors, row.black, row.white] })
              }
            >
              <Keys look={look} row={row} />
              <Length bar={bar} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Analysis({
  look,
  analysis,
  controls,
}: {
  look: Look;
  analysis: AnalysisCard;
  controls: Controls;
}) {
  return (
    <div class="cards">
      {analysis.laid && <Answers key="laid" look={look} laid={analysis.laid} controls={controls} />}
      <section key="best" class="card">
        <h2>The best guesses</h2>
        <p>{analysis.advice}</p>
        <ol class="choices ranking">
          {analysis.best.map(({ guess, summary, average, loss }) => (
            <li>
              <button onClick={() => controls.session.act({ guess: guess.colors })}>
                <Code look={look} pegs={guess} />
                <b>{average}</b>
                <span class="quiet">{summary}</span>
                <span class="quiet">{loss}</span>
              </button>
            </li>
          ))}
        </ol>
      </section>
      <section key="codes" class="card">
        <h2>{analysis.headline}</h2>
        <p class="codes">
          {analysis.codes.map((pegs) => (
            <Code look={look} pegs={pegs} />
          ))}
        </p>
        {analysis.more > 0 && <p class="quiet">And {analysis.more} more.</p>}
      </section>
    </div>
  );
}

export function Rules({ lesson, close }: { lesson: Lesson; close: () => void }) {
  const { look, secret, example } = lesson;
  return (
    <section class="card lesson">
      <button class="bare" aria-label="Close How to play" onClick={close}>
        <Icon name="close" />
      </button>
      <h2>How to play</h2>
      <p>{lesson.rules.join(" ")}</p>
      <div class="example" style={{ "--key-columns": Math.ceil(look.pegs / 2) }}>
        <span>{secret[0]}</span>
        <Code look={look} pegs={secret[1]} />
        <span />
        <span>{example[0]}</span>
        <Code look={look} pegs={example[1].pegs} />
        <Keys look={look} row={example[1]} />
      </div>
      {lesson.remarks.map((remark, index) => {
        const peg = look.keys[index];
        return (
          <p class="remark">
            {peg && <Key peg={peg} isRight={index === 0} />}
            {remark}
          </p>
        );
      })}
    </section>
  );
}

/** Where there is room and nothing else to say: what the key pegs mean, and the keys. */
export function Legend({ scene }: { scene: Scene }) {
  return (
    <div class="legend quiet">
      {scene.look.keys.map((peg, index) => (
        <p class="remark">
          <Key peg={peg} isRight={index === 0} />
          {peg.meaning}
        </p>
      ))}
      <dl>
        {scene.buttons.map((button) => (
          <>
            <dt>
              <kbd>{keyName(scene, button.key)}</kbd>
            </dt>
            <dd>{button.label}</dd>
          </>
        ))}
      </dl>
    </div>
  );
}
