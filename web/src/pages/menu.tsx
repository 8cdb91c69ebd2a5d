import { Link } from "../parts/button";
import { KeyPegs, Peg } from "../parts/pegs";
import type { MenuEntry, MenuGroup, Picture } from "../types";

/**
 * The first line is never marked as selected: a terminal's cursor starts there by default, which is
 * no reason to move the focus.
 */
export function entryClass(line: number, selected: number): string {
  return line === selected && line > 0 ? "entry selected" : "entry";
}

function SmallBoard({ look, rows }: Picture) {
  return (
    <span
      class="small-board"
      style={{ "--pegs": look.pegs, "--key-columns": Math.ceil(look.pegs / 2) }}
      aria-hidden="true"
    >
      {rows.map((row) => (
        <span>
          {row.pegs.colors.map((color) => (
            <Peg face={look.colors[color]} />
          ))}
          <KeyPegs look={look} row={row} />
        </span>
      ))}
    </span>
  );
}

function Entry({ entry, class: kind }: { entry: MenuEntry; class: string }) {
  const { label, state, about, picture, variants } = entry;
  return (
    <li>
      <Link class={kind} command={entry.command}>
        <span class="words">
          <b>{label}</b> {state && <span class={`state ${state[1]}`}>{state[0]}</span>}{" "}
          <span class="quiet">{about}</span>
        </span>
        {picture && <SmallBoard {...picture} />}
      </Link>
      {variants.length > 0 && (
        <span class="variants">
          {variants.map(([variant, command]) => (
            <Link class="button" command={command} label={`${label}: ${variant}`}>
              {variant}
            </Link>
          ))}
        </span>
      )}
    </li>
  );
}

export function Menu({ groups, selected }: { groups: MenuGroup[]; selected: number }) {
  const entries = groups.flatMap((group) => group.entries);
  const isFeatured = groups.some((group) => group.isFeatured);
  return (
    <nav class={isFeatured ? "menu featured" : "menu"}>
      {groups.map((group) => (
        <section>
          {groups.length > 1 && <h2>{group.title}</h2>}
          <ul class={group.isFeatured ? "tiles" : "list"}>
            {group.entries
              .filter((entry) => !entry.isDormant)
              .map((entry) => (
                <Entry
                  key={entry.label}
                  entry={entry}
                  class={entryClass(entries.indexOf(entry), selected)}
                />
              ))}
          </ul>
        </section>
      ))}
    </nav>
  );
}
