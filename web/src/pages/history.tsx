import { useRef } from "preact/hooks";
import type { Shown } from "../app";
import type { Listed } from "../types";

/** Unlike `File.text`, this follows a byte-order mark. */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(reader.error?.message));
    reader.readAsText(file);
  });
}

export function History({
  games,
  about,
  session,
  state,
}: Shown & { games: Listed[]; about: string }) {
  const chooser = useRef<HTMLInputElement>(null);
  const save = async () => {
    const { export: text } = await session.send("export");
    if (text === null) return;
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "mastermind-games.json" }).click();
  };
  const load = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    session.closeNotices();
    try {
      await session.send({
        import: [file.size, file.size > state.reply.mostBytes ? "" : await readText(file)],
      });
    } catch (error) {
      session.notify(`This file cannot be read. ${String(error)}`);
    }
    input.value = "";
  };
  return (
    <>
      <p class="actions">
        <button onClick={() => void save()}>Export</button>
        <button onClick={() => chooser.current?.click()}>Import</button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={(event) => void load(event.currentTarget)}
        />
      </p>
      <p class="quiet">
        One file moves all your games to another device, or to the terminal. {about}
      </p>
      {games.length > 0 && (
        <ul class="list">
          {games.map((game) => (
            <li>
              <a class="entry game" href={`#${game.address}`}>
                <b>{game.title}</b> <span>{game.result}</span>{" "}
                <span class="quiet">{game.details}</span>
              </a>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
