import type { TargetedTouchEvent } from "preact";
import { Icon } from "../parts/icon";
import { Key, Peg } from "../parts/pegs";
import type { Button, Scene } from "../types";
import type { Controls } from "./controls";
import { Handle } from "./handle";

interface Props {
  scene: Scene;
  controls: Controls;
}

/** More colors than this take two lines. */
const MOST_IN_A_LINE = 7;

/** The browser's own click would come a frame after the finger is lifted. */
function clickAtOnce(event: TargetedTouchEvent<HTMLButtonElement>): void {
  const [button, touch] = [event.currentTarget, event.changedTouches[0]];
  // A touch that scrolled, or slid off the button, is no tap.
  if (
    !event.cancelable ||
    !touch ||
    !button.contains(document.elementFromPoint(touch.clientX, touch.clientY))
  )
    return;
  event.preventDefault();
  button.click();
}

function Palette({ scene: { look, draft }, controls }: Props) {
  const { length } = look.faces;
  return (
    <div
      class="palette"
      role="group"
      aria-label="Colors"
      style={{ "--columns": length > MOST_IN_A_LINE ? Math.ceil(length / 2) : length }}
    >
      {look.faces.map((face, color) => (
        <Handle
          class={draft?.crossed[color] ? "crossed" : ""}
          label={draft?.crossed[color] ? `${face.name}, crossed out` : face.name}
          tap={() => controls.color(color)}
          hold={draft ? () => controls.session.act({ cross: color }) : undefined}
          drop={(place) => controls.session.act({ put: [color, place] })}
        >
          <Peg face={face} />
        </Handle>
      ))}
    </div>
  );
}

function KeyPegs({ scene, controls }: Props) {
  return (
    <div class="actions">
      {scene.look.keys.map((peg, index) => (
        <button
          class="wide"
          aria-label={`Add ${peg.meaning}`}
          onClick={() => controls.session.act(index === 0 ? "addRightPlace" : "addWrongPlace")}
        >
          <Key peg={peg} isRight={index === 0} /> {index === 0 ? "Right place" : "Wrong place"}
        </button>
      ))}
    </div>
  );
}

/** All that a thumb needs. */
export function Dock({ scene, controls }: Props) {
  const { share } = scene;
  const withRole = (role: Button["role"]) => scene.buttons.filter((button) => button.role === role);
  const button = (button: Button) => (
    <button
      key={button.role}
      class={`${button.role} ${button.ready ? "" : "unready"}`}
      aria-label={button.role === "erase" ? button.label : undefined}
      onClick={() => controls.press(button)}
      onTouchEnd={clickAtOnce}
    >
      {button.role === "erase" ? <Icon name="erase" /> : button.label}
    </button>
  );
  return (
    <div class="dock">
      {scene.hasPalette && <Palette scene={scene} controls={controls} />}
      {scene.scoring && <KeyPegs scene={scene} controls={controls} />}
      <div class="actions">
        {withRole("near").map(button)}
        {withRole("erase").map(button)}
        {share && (
          <button
            class={withRole("main").length === 0 ? "main" : ""}
            onClick={() => void controls.share(share)}
          >
            {share.label}
          </button>
        )}
        {withRole("main").map(button)}
        {withRole("main").length === 0 && !scene.hasPalette && scene.pace === "carryOn" && (
          <a class="button wide" href="#menu">
            Play something else
          </a>
        )}
      </div>
    </div>
  );
}
