import type { Session } from "../session";
import type { Setting } from "../types";

export function Settings({ settings, session }: { settings: Setting[]; session: Session }) {
  return (
    <>
      <ul class="list">
        {settings.map(({ field, label, about, value, options }) => {
          const choose = (chosen: string) => void session.send({ choose: [field, chosen] });
          return (
            <li key={field} class="entry setting">
              <span>
                <label for={field}>{label}</label> <span class="quiet">{about}</span>
              </span>
              {options.length === 0 ? (
                <input
                  id={field}
                  value={value}
                  maxLength={300}
                  autocapitalize="none"
                  onChange={(event) => choose(event.currentTarget.value)}
                />
              ) : (
                <select
                  id={field}
                  value={value}
                  onChange={(event) => choose(event.currentTarget.value)}
                >
                  {options.map((option) => (
                    <option key={option}>{option}</option>
                  ))}
                </select>
              )}
            </li>
          );
        })}
      </ul>
      <p class="actions">
        <a class="button main" href="#new">
          Play with these rules
        </a>
      </p>
    </>
  );
}
