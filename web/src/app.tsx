import { useEffect, useLayoutEffect } from "preact/hooks";

import { Page } from "./pages/page";
import { Dialog } from "./parts/dialog";
import { SessionContext, type Session, type State } from "./session";
import { Table } from "./table/table";
import { applyTheme } from "./theme";

const NAME = "Mastermind";

export function App({ session, state }: { session: Session; state: State }) {
  const { screen, visit, isLoading } = state;
  const { title, theme, body, dialog } = screen;
  useEffect(() => {
    document.title = title === NAME ? title : `${title} · ${NAME}`;
  }, [title]);
  // A placeholder was made at build time, and knows nothing of the chosen theme.
  useLayoutEffect(() => void (isLoading || applyTheme(theme)), [theme, isLoading]);
  return (
    <SessionContext.Provider value={session}>
      {body.kind === "table" ? (
        <Table state={state} board={body} />
      ) : (
        <Page key={visit} state={state} />
      )}
      {dialog && <Dialog key={dialog.title} screen={screen} dialog={dialog} />}
    </SessionContext.Provider>
  );
}
