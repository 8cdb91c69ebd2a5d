import { IconButton, Link } from "../parts/button";
import type { Calendar as Shown } from "../types";

export function Calendar({ heading, buttons, weekdays, firstWeekday, months, states }: Shown) {
  return (
    <div class="calendar">
      <div class="turning">
        <h2 aria-live="polite">{heading}</h2>
        {buttons.map((control) => (
          <IconButton control={control} />
        ))}
      </div>
      {months.map(({ title, days }) => (
        <section>
          <h3>{title}</h3>
          <div class="month" style={{ "--first": firstWeekday + 1 }}>
            {weekdays.map((weekday) => (
              <span class="quiet" aria-hidden="true">
                {weekday}
              </span>
            ))}
            {days.map(({ state, said, command }, index) => (
              <Link class={`day ${state}`} command={command} label={said}>
                {index + 1}
              </Link>
            ))}
          </div>
        </section>
      ))}
      <p class="day-states quiet" aria-hidden="true">
        {states.map(([state, name]) => (
          <span>
            <span class={`day ${state}`} /> {name}
          </span>
        ))}
      </p>
    </div>
  );
}
