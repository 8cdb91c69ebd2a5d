import type { Shown } from "../app";
import { Icon } from "./icon";

export function Notices({ session, state }: Shown) {
  return (
    <div class="notices" role="alert">
      {state.reply.refusal !== null && <p class="note bad">{state.reply.refusal}</p>}
      {state.notices.length > 0 && (
        <div class="notice">
          <div>
            {state.notices.map((notice) => (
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
      {state.failure !== undefined && (
        <div class="notice">
          <p>The solver could not finish. {state.failure} Nothing is lost.</p>
          <button onClick={() => session.tryAgain()}>Try again</button>
        </div>
      )}
    </div>
  );
}

export function Busy({
  doing,
  state,
  cancel,
}: {
  doing: string;
  state: Shown["state"];
  cancel?: () => void;
}) {
  return (
    <div class="busy">
      {state.failure === undefined && (
        <label>
          {doing}…{" "}
          {state.progress === undefined ? <progress /> : <progress value={state.progress} />}
        </label>
      )}
      {cancel && <button onClick={cancel}>Cancel</button>}
    </div>
  );
}
