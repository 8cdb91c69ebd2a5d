import { Link } from "../parts/button";
import { Icon, type IconName } from "../parts/icon";
import { Peg } from "../parts/pegs";
import type { MenuEntry, MenuGroup } from "../types";
import { entryClass } from "./menu";

/** The paints of the ten colors, one for each letter of the name. */
const PAINTS = [
  0x2f6fe4, 0x1f8f45, 0xf58a1f, 0x9b4fd6, 0xdc2f35, 0xf7d838, 0x3fd0e0, 0xd2b48c, 0xa6e835,
  0xc4c8ce,
];

/** The icon of each entry, by the address that it leads to. The rung to learn next has many addresses. */
const ICONS: Record<string, IconName> = {
  new: "play",
  resume: "forward",
  daily: "day",
  "daily-puzzle": "pencil",
  friends: "friend",
  kids: "child",
  more: "more",
};

export function Logo({ name }: { name: string }) {
  return (
    <h1 class="logo" tabIndex={-1} aria-label={name}>
      {[...name.toUpperCase()].map((label, order) => (
        <Peg face={{ label, paint: PAINTS[order] ?? 0, isPicture: false }} order={order} />
      ))}
    </h1>
  );
}

function Tile({
  entry: { label, about, state, command },
  class: kind,
}: {
  entry: MenuEntry;
  class: string;
}) {
  const address = typeof command === "object" && "visit" in command ? command.visit[1] : "";
  return (
    <Link class={kind} command={command}>
      <Icon name={ICONS[address] ?? "howToPlay"} />
      <b>{label}</b>{" "}
      {state ? (
        <span class={`state ${state[1]}`}>{state[0]}</span>
      ) : (
        <span class="quiet">{about}</span>
      )}
    </Link>
  );
}

export function Home({ groups, selected }: { groups: MenuGroup[]; selected: number }) {
  const entries = groups.flatMap((group) => group.entries);
  return (
    <nav class="home">
      {groups.map((group) => (
        <ul aria-label={group.title}>
          {group.entries
            .filter((entry) => !entry.isDormant)
            .map((entry) => (
              <li key={entry.label}>
                <Tile entry={entry} class={entryClass(entries.indexOf(entry), selected)} />
              </li>
            ))}
        </ul>
      ))}
    </nav>
  );
}
