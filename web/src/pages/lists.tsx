import { Link } from "../parts/button";
import { useSession } from "../session";
import type { ListedGame, MenuEntry, MenuGroup } from "../types";

/** The first line is only where a terminal's cursor starts, and no reason to move the focus. */
function entryClass(line: number, selected: number): string {
  return line === selected && line > 0 ? "entry selected" : "entry";
}

function Entry({ entry, class: kind }: { entry: MenuEntry; class: string }) {
  return (
    <li>
      <Link class={kind} command={entry.command}>
        <b>{entry.label}</b> <span class="quiet">{entry.about}</span>
      </Link>
      {entry.variants.length > 0 && (
        <span class="variants">
          {entry.variants.map(([label, command]) => (
            <Link class="button" command={command} label={`${entry.label}: ${label}`}>
              {label}
            </Link>
          ))}
        </span>
      )}
    </li>
  );
}

export function Menu({ groups, selected }: { groups: MenuGroup[]; selected: number }) {
  const entries = groups.flatMap((group) => group.entries);
  return (
    <nav class="menu">
      {groups.map((group) => (
        <section>
          <h2>{group.title}</h2>
          <ul class="list">
            {group.entries.map((entry) => (
              <Entry entry={entry} class={entryClass(entries.indexOf(entry), selected)} />
            ))}
          </ul>
        </section>
      ))}
    </nav>
  );
}

export function Games({ games, selected }: { games: ListedGame[]; selected: number }) {
  const session = useSession();
  const chosen = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) void session.import(file).then(() => (input.value = ""));
  };
  return (
    <>
      <input type="file" hidden onChange={(event) => chosen(event.currentTarget)} />
      {games.length > 0 && (
        <ul class="list">
          {games.map((game, line) => (
            <li>
              <Link class={`game ${entryClass(line, selected)}`} command={game.command}>
                <b>{game.title}</b> <span>{game.result}</span>{" "}
                <span class="quiet">{game.details}</span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
