import { useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import type { Shown } from "../app";
import { Icon } from "../parts/icon";
import { Busy, Notices } from "../parts/messages";
import type { Scene } from "../types";
import { Board, spoken } from "./board";
import { Analysis, Legend, Review, Rules, Said, Verdict } from "./cards";
import { Controls } from "./controls";
import { Dialogs } from "./dialogs";
import { Dock } from "./dock";
import { listen } from "./keyboard";

/** What a screen reader is told after each change: the row in the making, or else the last one. */
function announcement({ rows, draft, scoring, look }: Scene): string {
  const last = rows.at(-1);
  if (scoring) return spoken(scoring[1], scoring[0] + 1);
  const placed = draft?.pegs.map((color) => look.faces[color ?? -1]?.name ?? "empty");
  if (placed && draft?.pegs.some((color, place) => color !== null && !draft.held[place]))
    return placed.join(", ");
  return last ? spoken(last, rows.length) : "";
}

function Panel({ scene, controls, ...shown }: Shown & { scene: Scene; controls: Controls }) {
  const { look } = scene;
  const { lesson } = shown.state.reply;
  const button = scene.buttons.find((button) => button.role === "cancel");
  // Where there is no step to take back, leaving the table ends the work.
  const cancel = () => (button ? controls.press(button) : (location.hash = "menu"));
  return (
    <section class="panel" aria-label="Notes" tabIndex={0}>
      <Notices {...shown} />
      <div class="notes" aria-live="polite">
        {controls.ui.isCrossing && (
          <p class="note warning">Which color is ruled out? The same again brings it back.</p>
        )}
        {scene.notes.map((note) => (
          <Said note={note} />
        ))}
      </div>
      {scene.busy !== null && (
        <Busy
          doing={scene.busy}
          state={shown.state}
          cancel={scene.pace === "watch" ? undefined : cancel}
        />
      )}
      {scene.steps.length > 0 && (
        <details
          open={controls.ui.showsSteps}
          onToggle={(event) => controls.set({ showsSteps: event.currentTarget.open })}
        >
          <summary>The reasoning, step by step</summary>
          <ol class="steps">
            {scene.steps.map((step) => (
              <li>{step}</li>
            ))}
          </ol>
        </details>
      )}
      {scene.coach && <Verdict look={look} move={scene.coach} />}
      {scene.review && <Review look={look} review={scene.review} controls={controls} />}
      {scene.analysis && <Analysis look={look} analysis={scene.analysis} controls={controls} />}
      {lesson && <Rules lesson={lesson} close={() => controls.showRules(false)} />}
      {scene.draft && !lesson && !scene.coach && !scene.analysis && <Legend scene={scene} />}
    </section>
  );
}

export function Table({ session, state, scene }: Shown & { scene: Scene }) {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const controls = useMemo(() => new Controls(session, () => redraw(undefined)), [session]);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (state.isLoading) return undefined;
    main.current?.focus();
    return listen(controls);
  }, [controls, state.isLoading]);
  const isReading = scene.ending !== null || scene.shield === "absent" || scene.share !== null;
  return (
    <div
      class={`table ${isReading ? "reading" : "playing"} ${scene.ending ?? ""}`}
      inert={state.isLoading}
      style={{ "--pegs": scene.look.pegs, "--key-columns": Math.ceil(scene.look.pegs / 2) }}
    >
      <header>
        <a class="button bare" href="#menu" aria-label="Menu">
          <Icon name="menu" />
        </a>
        <hgroup>
          <h1>{scene.title}</h1>
          <p class="quiet">{scene.about}</p>
        </hgroup>
        <button class="bare" aria-label="Tools" onClick={() => controls.set({ dialog: "tools" })}>
          <Icon name="more" />
        </button>
      </header>
      {/* A click leaves the focus where it is, so that Enter still submits the row. */}
      <main
        ref={main}
        tabIndex={-1}
        onMouseDown={(event) =>
          (event.target as Element).closest("button") && event.preventDefault()
        }
      >
        <Board scene={scene} controls={controls} />
        <Panel scene={scene} controls={controls} session={session} state={state} />
        <Dock scene={scene} controls={controls} />
        <p class="spoken" role="status">
          {announcement(scene)}
        </p>
      </main>
      <Dialogs scene={scene} controls={controls} />
    </div>
  );
}
