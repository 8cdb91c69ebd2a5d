import { Link } from "../parts/button";
import { useSession } from "../session";
import type { ListedGame } from "../types";
import { entryClass } from "./menu";
import { TextImport } from "./transfer";

interface Props {
  games: ListedGame[];
  selected: number;
  canImport: boolean;
}

export function Games({ games, selected, canImport }: Props) {
  const session = useSession();
  const chosen = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) void session.import(file).then(() => (input.value = ""));
  };
  return (
    <>
      <input type="file" hidden onChange={(event) => chosen(event.currentTarget)} />
      {canImport && <TextImport />}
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
