import { Button, IconButton, withRoles } from "../parts/button";
import { Icon } from "../parts/icon";
import { Peg } from "../parts/pegs";
import type { Look, MarkGrid } from "../types";

/** The pencil marks: a line for all pegs and one for each, with a cell for each color. */
export function Marks({ look, grid }: { look: Look; grid: MarkGrid }) {
  const { title, lines, cursor, buttons } = grid;
  return (
    <section class="marks" aria-label={title} style={{ "--colors": look.colors.length }}>
      <div class="stepper">
        <h2>{title}</h2>
        {withRoles(buttons, "secondary").map(({ label, command, isReady }) => (
          <Button key={label} class={isReady ? "bare" : "bare unready"} command={command}>
            {label}
          </Button>
        ))}
        {withRoles(buttons, "cancel").map((control) => (
          <IconButton control={control} />
        ))}
      </div>
      {lines.map(({ label, cells }, line) => (
        <div class="cells" role="group" aria-label={label}>
          <span class="quiet" aria-hidden="true">
            {label}
          </span>
          {cells.map(({ mark, isUnfounded, said }, color) => {
            const isCursor = line === cursor.line && color === cursor.color;
            return (
              <Button
                class={`cell ${mark} ${isUnfounded ? "unfounded" : ""} ${isCursor ? "pointed" : ""}`}
                command={{ mark: { line, color } }}
                label={said}
              >
                <Peg face={look.colors[color]} />
                {mark === "out" && <Icon name="close" />}
              </Button>
            );
          })}
        </div>
      ))}
    </section>
  );
}
