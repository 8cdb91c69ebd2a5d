// What the key pegs mean: as a legend, and as a picture for newcomers.

import type { Example, Look, Screen } from "../types";
import { toolOf, withRoles } from "./button";
import { Code, KeyPegs, KeyPegView } from "./pegs";

function KeyMeanings({ look }: { look: Look }) {
  return (
    <div class="meanings">
      <span class="quiet">Key pegs:</span>
      {look.keys.map((peg, index) => (
        <p class="remark" title={peg.meaning}>
          <KeyPegView peg={peg} isRight={index === 0} />
          <span class="spoken">{peg.name}: </span>
          {peg.place}
        </p>
      ))}
    </div>
  );
}

/** The key pegs, and where there is a keyboard and room for it, the keys. */
export function Legend({ screen: { look, controls } }: { screen: Screen }) {
  const listed = [...withRoles(controls, "main", "erase", "secondary"), ...controls.filter(toolOf)];
  return (
    <div class="legend quiet">
      <KeyMeanings look={look} />
      <dl>
        {listed
          .filter(({ key }) => key)
          .map(({ key, label }) => (
            <>
              <dt>
                <kbd translate={false}>{key}</kbd>
              </dt>
              <dd>{label}</dd>
            </>
          ))}
      </dl>
    </div>
  );
}

/** A guess under a code. A line joins each pair of matching pegs, and carries the key peg that it earns. */
export function WorkedExample({ look, secret, guess, matches, said }: Example) {
  const across = (place: number) => `${((place + 0.5) * 100) / look.pegs}%`;
  return (
    <>
      <div
        class="example"
        role="img"
        aria-label={said}
        style={{ "--key-columns": Math.ceil(look.pegs / 2) }}
      >
        <span class="quiet">{secret[0]}</span>
        <Code look={look} pegs={secret[1]} />
        <div class="matches">
          {matches.map(([from, to], index) => (
            <div style={{ "--order": index }}>
              <svg>
                <line x1={across(from)} y1="100%" x2={across(to)} y2="0" />
              </svg>
              <span style={{ left: across((from + to) / 2) }}>
                <KeyPegView peg={look.keys[index]} isRight={index === 0} />
              </span>
            </div>
          ))}
        </div>
        <span class="quiet">{guess[0]}</span>
        <Code look={look} pegs={guess[1].pegs} />
        <KeyPegs look={look} row={guess[1]} />
      </div>
      <KeyMeanings look={look} />
    </>
  );
}
