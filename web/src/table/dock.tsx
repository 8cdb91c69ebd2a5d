import { Button, Buttons, withRoles } from "../parts/button";
import { KeyPegView, Peg } from "../parts/pegs";
import type { Board, Look, Screen } from "../types";
import { Handle } from "./handle";

/** More colors than this take two lines. */
const MOST_IN_A_LINE = 7;

function Palette({ look, board: { palette, draft } }: { look: Look; board: Board }) {
  const columns = palette.length > MOST_IN_A_LINE ? Math.ceil(palette.length / 2) : palette.length;
  return (
    <div class="palette" role="group" aria-label="Colors" style={{ "--columns": columns }}>
      {palette.map((swatch, color) => (
        <Handle
          class={swatch.isCrossedOut ? "crossed" : ""}
          label={swatch.said}
          color={color}
          tap={{ color }}
          hold={draft ? { crossOut: color } : undefined}
        >
          <Peg face={look.colors[color]} />
        </Handle>
      ))}
    </div>
  );
}

/** The colors and the main buttons, kept together within reach of a thumb. */
export function Dock({ screen: { look, controls }, board }: { screen: Screen; board: Board }) {
  const keyPegs = withRoles(controls, "rightKey", "wrongKey");
  return (
    <div class="dock">
      {board.palette.length > 0 && <Palette look={look} board={board} />}
      {keyPegs.length > 0 && (
        <div class="actions">
          {keyPegs.map(({ label, command }, index) => (
            <Button class="wide" command={command} isQuick>
              <KeyPegView peg={look.keys[index]} isRight={index === 0} /> {label}
            </Button>
          ))}
        </div>
      )}
      <Buttons controls={withRoles(controls, "secondary", "erase", "main")} isQuick />
    </div>
  );
}
