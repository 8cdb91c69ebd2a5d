import { useLayoutEffect, useRef } from "preact/hooks";
import { moveFocus } from "../focus";
import { Cards } from "../parts/blocks";
import { Buttons, IconButton, withRoles } from "../parts/button";
import { Notes, Notices } from "../parts/messages";
import { useSession, type State } from "../session";
import { Calendar } from "./calendar";
import { Form } from "./form";
import { Games } from "./games";
import { Home, Logo } from "./home";
import { Menu } from "./menu";
import { Exported } from "./transfer";
import { Worksheet } from "./worksheet";

/** Every screen without a board. */
export function Page({ state }: { state: State }) {
  const session = useSession();
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // After Back, the focus returns to the line that was chosen. A field that waits for text gets
    // the focus at once.
    const start =
      frame.current?.querySelector<HTMLElement>(".selected, .typing") ??
      frame.current?.querySelector("h1");
    moveFocus(() => start?.focus({ preventScroll: true }));
    scrollTo(0, session.trail.scroll);
  }, [session]);
  const { screen } = state;
  const { body, controls } = screen;
  const isHome = body.kind === "menu" && body.isHome;
  return (
    <div ref={frame} class={isHome ? "frame at-home" : "frame"}>
      <header>
        {withRoles(controls, "back").map((control) => (
          <IconButton control={control} />
        ))}
        {isHome ? <Logo name={screen.title} /> : <h1 tabIndex={-1}>{screen.title}</h1>}
        <p class="quiet">{screen.about}</p>
      </header>
      <main class="page">
        <Notices state={state} />
        <Buttons controls={withRoles(controls, "secondary")} />
        {state.exported && <Exported key={state.exported.text} file={state.exported} />}
        <Notes state={state} />
        {body.kind === "menu" && (isHome ? <Home {...body} /> : <Menu {...body} />)}
        {body.kind === "games" && (
          <Games {...body} canImport={controls.some(({ command }) => command === "import")} />
        )}
        {body.kind === "calendar" && <Calendar {...body} />}
        {body.kind === "form" && <Form {...body} />}
        {body.kind === "worksheet" && <Worksheet look={screen.look} sheet={body} />}
        <Cards screen={screen} />
        <Buttons controls={withRoles(controls, "main")} />
        {screen.linksToLicenses && (
          <a class="licenses quiet" href="licenses.txt">
            Licenses of this app and its libraries
          </a>
        )}
      </main>
    </div>
  );
}
