import type { MenuGroup, MenuItem } from "../types";

function Completed({ item }: { item: MenuItem }) {
  const open = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    location.hash =
      item.address + encodeURIComponent(new FormData(event.currentTarget).get("value") as string);
  };
  return (
    <form class="entry" onSubmit={open}>
      <label for="completed">
        <b>{item.label}</b> <span class="quiet">{item.about}</span>
      </label>
      <span class="actions">
        <input
          id="completed"
          name="value"
          required
          autocomplete="off"
          autocapitalize="characters"
        />
        <button>Play</button>
      </span>
    </form>
  );
}

function Linked({ item }: { item: MenuItem }) {
  return (
    <>
      <a class="entry" href={`#${item.address}`}>
        <b>{item.label}</b> <span class="quiet">{item.about}</span>
      </a>
      {item.variants.length > 0 && (
        <span class="variants">
          {item.variants.map(([label, address]) => (
            <a class="button" href={`#${address}`} aria-label={`${item.label}: ${label}`}>
              {label}
            </a>
          ))}
        </span>
      )}
    </>
  );
}

export function Menu({ groups }: { groups: MenuGroup[] }) {
  return (
    <nav class="menu">
      {groups.map((group) => (
        <section>
          <h2>{group.title}</h2>
          <ul class="list">
            {group.items.map((item) => (
              <li>
                {item.address.endsWith("=") ? <Completed item={item} /> : <Linked item={item} />}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </nav>
  );
}
