import { useSession, type State } from "../session";
import { Button, withRoles } from "./button";
import { Icon } from "./icon";
import { NoteParagraph } from "./pegs";

export function Notices({ state }: { state: State }) {
  const session = useSession();
  const { remark, unsaved, look } = state.screen;
  const notices = [...state.screen.notices, ...state.notices];
  return (
    <div class="notices" role="alert">
      {unsaved !== null && <p class="notice unsaved">{unsaved}</p>}
      {remark && <NoteParagraph look={look} note={remark} />}
      {notices.length > 0 && (
        <div class="notice">
          <div>
            {notices.map((notice) => (
              <p>{notice}</p>
            ))}
          </div>
          <button
            class="bare"
            aria-label="Close the message"
            onClick={() => session.closeNotices()}
          >
            <Icon name="close" />
          </button>
        </div>
      )}
      {state.takeRelease && (
        <div class="notice">
          <p>A new release is ready.</p>
          <button onClick={state.takeRelease}>Update</button>
          <button onClick={() => session.offerRelease()}>Later</button>
        </div>
      )}
      {state.failure !== undefined && (
        <div class="notice">
          <p>The solver could not finish. {state.failure} Nothing is lost.</p>
          <button onClick={() => session.tryAgain()}>Try again</button>
        </div>
      )}
    </div>
  );
}

/** The screen's notes, and what the solver is doing. */
export function Notes({ state: { screen, progress, failure } }: { state: State }) {
  return (
    <>
      <div class="notes" aria-live="polite">
        {screen.notes.map((note) => (
          <NoteParagraph look={screen.look} note={note} />
        ))}
      </div>
      {screen.busy !== null && (
        <div class="busy">
          {failure === undefined && (
            <label>
              {screen.busy}… {progress === undefined ? <progress /> : <progress value={progress} />}
            </label>
          )}
          {withRoles(screen.controls, "cancel").map(({ label, command }) => (
            <Button command={command}>{label}</Button>
          ))}
        </div>
      )}
    </>
  );
}
