const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l5 5 9-11",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  crossOut: "M12 4a8 8 0 1 0 .01 0M5 19L19 5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  fill: "M5 10a2 2 0 1 0 .01 0M10 12h10M16 8l4 4-4 4",
  hold: "M9 4h6M10 4v6l-3 4h10l-3-4V4M12 14v7",
  facts: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  check: "M4 4h16v16H4zM8 12l3 3 5-6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  friend: "M9 4a3.5 3.5 0 1 0 .01 0M2 20c1-7 13-7 14 0M16 5c4 1 4 5 0 6M19 15c2 1 3 3 3 5",
  howToPlay: "M8 8c0-5 8-5 8 0 0 3-4 3-4 7M12 19.5v.5",
  giveUp: "M6 21V4h12l-3 4.5 3 4.5H6",
  play: "M8 5v14l11-7z",
  day: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  child: "M12 3a9 9 0 1 0 .01 0M9 9.5v1M15 9.5v1M8 14c2 3 6 3 8 0",
  erase: "M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" data-name={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
