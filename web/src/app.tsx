import { useEffect, useLayoutEffect } from "preact/hooks";
import { remember } from "./device";
import { Page } from "./pages/page";
import { Dialog } from "./parts/dialog";
import { SessionContext, type Session, type State } from "./session";
import { Table } from "./table/table";

const NAME = "Mastermind";

export function App({ session, state }: { session: Session; state: State }) {
  const { screen, visit } = state;
  const { title, theme, body, dialog } = screen;
  useEffect(() => {
    document.title = title === NAME ? title : `${title} · ${NAME}`;
  }, [title]);
  useLayoutEffect(() => {
    document.documentElement.dataset["theme"] = theme;
    remember("theme", theme);
  }, [theme]);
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
