import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Shown } from "../app";
import { Icon } from "../parts/icon";
import { Notices } from "../parts/messages";
import { goBack } from "../visit";

/** What every page but the table has around it. */
export function Frame({
  title,
  children,
  ...shown
}: Shown & { title: string; children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus();
    const leave = (event: KeyboardEvent) => event.key === "Escape" && goBack();
    addEventListener("keydown", leave);
    return () => removeEventListener("keydown", leave);
  }, []);
  return (
    <div class="frame">
      <header>
        <button class="bare" aria-label="Back" onClick={goBack}>
          <Icon name="back" />
        </button>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      <main class="page">
        <Notices {...shown} />
        {children}
      </main>
    </div>
  );
}

export function Problem({ message }: { message: string }) {
  return (
    <>
      <p>{message}</p>
      <p class="actions">
        <a class="button main" href="#">
          Play a game
        </a>
        <a class="button" href="#menu">
          Menu
        </a>
      </p>
    </>
  );
}
