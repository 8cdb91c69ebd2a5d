import { useEffect } from "preact/hooks";
import { History } from "./pages/history";
import { Menu } from "./pages/menu";
import { Frame, Problem } from "./pages/frame";
import { Settings } from "./pages/settings";
import { Stats } from "./pages/stats";
import type { Session, State } from "./session";
import { Table } from "./table/table";

export interface Shown {
  session: Session;
  state: State;
}

const TITLES = {
  menu: "Mastermind",
  history: "History",
  stats: "Statistics",
  settings: "Rules",
  problem: "That did not work",
};

export function App({ session, state }: Shown) {
  const { page } = state;
  const title = page.kind === "table" ? page.title : TITLES[page.kind];
  useEffect(() => {
    document.title = page.kind === "menu" ? title : `${title} · Mastermind`;
  }, [title]);
  if (page.kind === "table") return <Table session={session} state={state} scene={page} />;
  return (
    <Frame key={page.kind} title={title} session={session} state={state}>
      {page.kind === "menu" && <Menu groups={page.groups} />}
      {page.kind === "history" && <History {...page} session={session} state={state} />}
      {page.kind === "stats" && <Stats {...page} session={session} state={state} />}
      {page.kind === "settings" && <Settings settings={page.settings} session={session} />}
      {page.kind === "problem" && <Problem message={page.message} />}
    </Frame>
  );
}
