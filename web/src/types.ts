// Generated from crates/web by: SNAPSHOTS=overwrite cargo test -p mastermind-web

export type Answer = { 
/**
 * The name of the row that the answer is for, if the list covers several rows. Otherwise it is
 * empty.
 */
lead: string, row: Row, bar: Bar, 
/**
 * The answer's share of all codes, which is shown where the count would be too long.
 */
percent: string, command: Command, };
export type Bar = { label: string, value: string, 
/**
 * The bar's length, from 0 to 1.
 */
share: number, };
export type Block = { "kind": "note" } & Note | { "kind": "figures", figures: Array<Figure>, } | { "kind": "chart" } & Chart | { "kind": "splits", title: string, splits: Array<SplitChart>, } | { "kind": "guesses", lines: Array<RankedGuess>, selected: number | null, } | { "kind": "answers", lines: Array<Answer>, selected: number | null, } | { "kind": "codes", codes: Array<Pegs>, count: number, } | { "kind": "repair", played: [string, Pegs], better: [string, Pegs], button: Control | null, } | { "kind": "games", games: Array<SmallGame>, } | { "kind": "buttons", buttons: Array<Control>, } | { "kind": "signs", signs: Array<Sign>, } | { "kind": "legend" } | { "kind": "example" } & Example;
export type Board = { 
/**
 * The number of rows that the board has room for.
 */
capacity: number, shield: Shield, rows: Array<Row>, 
/**
 * The row that is being scored, reviewed or changed.
 */
current: number | null, 
/**
 * The row that is being filled. It replaces the `current` row if there is one, and otherwise
 * follows the played rows.
 */
draft: DraftRow | null, 
/**
 * The colors to choose from. The list is empty if no color can be chosen now.
 */
palette: Array<Swatch>, 
/**
 * The grid of pencil marks, while it is open.
 */
marks: MarkGrid | null, status: Array<Figure>, 
/**
 * The seconds played, while a running clock is to show.
 */
clock: number | null, 
/**
 * The tone in which to show the game's end, once it has ended.
 */
ending: Tone | null, 
/**
 * Whether the text beside the board matters more than the board's empty rows.
 */
isForReading: boolean, 
/**
 * Whether the player is new, and is shown what to tap next.
 */
pointsTheWay: boolean, 
/**
 * What a screen reader is told after each change.
 */
announcement: string, };
export type Body = { "kind": "table" } & Board | { "kind": "menu", groups: Array<MenuGroup>, selected: number, isHome: boolean, } | { "kind": "form", fields: Array<Field>, selected: number, } | { "kind": "games", heading: string, games: Array<ListedGame>, selected: number, } | { "kind": "calendar" } & Calendar | { "kind": "worksheet" } & Worksheet | { "kind": "page" };
export type Calendar = { heading: string, 
/**
 * The buttons that lead to the previous and the next month.
 */
buttons: Array<Control>, weekdays: Array<string>, 
/**
 * The weekday of the month's first day, counted from 0 for Monday.
 */
firstWeekday: number, 
/**
 * The month of the daily code, and the same month of the daily puzzle.
 */
months: Array<Month>, 
/**
 * The selected day, as an index into the days of all `months` in a row.
 */
selected: number, states: Array<[DayState, string]>, };
export type Card = { heading: Note | null, 
/**
 * The buttons beside the heading, which go to the previous or the next card, or close this one.
 */
buttons: Array<Control>, blocks: Array<Block>, };
export type Cell = { line: number, color: number, };
export type Chart = { title: string, bars: Array<Bar>, 
/**
 * The index of the bar that is highlighted, if any.
 */
marked: number | null, };
export type Command = { "act": unknown } | { "color": number } | { "crossOut": number } | { "put": [number, number] } | { "hole": number } | { "moveTo": number } | { "hold": number } | { "mark": Cell } | { "point": Cell } | { "select": number } | { "vary": [number, number] } | { "set": [number, string] } | { "type": [number, string] } | "commit" | "discard" | "play" | "toggleSound" | { "askToDelete": Deletion } | "delete" | "dismiss" | { "preset": number } | { "visit": [number, string] } | { "replace": string } | "menu" | "back" | "retry" | "tryRepair" | "analyze" | "watch" | { "show": Layer } | { "hide": Layer } | { "scroll": number } | { "share": [string, string] } | "export" | "import" | "print" | "quit";
export type Control = { role: Role, label: string, 
/**
 * What the control does, as the list of keys describes it.
 */
help: string, 
/**
 * The control's key or keys as they are shown, or an empty string if it has none.
 */
key: string, command: Command | null, isReady: boolean, };
export type Correction = { screen: Screen, place: string, };
export type Day = { state: DayState, said: string, command: Command, };
export type DayState = "open" | "begun" | "solved" | "missed";
export type Deletion = { "game": { number: number, 
/**
 * The second in which the game was started. While a browser cannot read its storage, a number
 * is only provisional, and may turn out to be that of another game.
 */
started: number, } } | "everything";
export type Dialog = { title: string, blocks: Array<Block>, controls: Array<Control>, footer: string, close: Command, };
export type DraftRow = { holes: Array<Hole>, 
/**
 * The index of the hole for the next peg. It is one past the last hole when the row is full.
 */
cursor: number, };
export type Entry = { key: EntryKey, 
/**
 * The game's `touched` counter, which is set only if the game has more to play.
 */
open: number | null, json: string, };
export type EntryKey = number | string;
export type Example = { look: Look, secret: [string, Pegs], guess: [string, Row], 
/**
 * For each of the two key pegs, the place in the guess that earns it and the matching place in
 * the secret.
 */
matches: [[number, number], [number, number]], 
/**
 * The picture in words, for a screen reader.
 */
said: string, };
export type ExportFile = { name: string, text: string, 
/**
 * A sentence on what the file lacks, if it is partial.
 */
warning: string | null, };
export type Field = { label: string, about: string, value: string, 
/**
 * The values to choose from, or `None` if any text can be typed.
 */
options: Array<string> | null, 
/**
 * Whether `value` is still being typed and has not been applied yet.
 */
isTyping: boolean, 
/**
 * Whether the field's text can have several lines.
 */
isLong: boolean, refusal: string | null, };
export type Figure = { label: string, value: string, tone: Tone, };
export type Gesture = { "key": Key } | "aimed" | { "tap": [number, number] };
export type Hole = { color: number | null, isHeld: boolean, isLit: boolean, said: string, };
export type Input = { "key": Key } | { "press": [Command, Gesture] } | { "command": Command } | { "paste": string } | { "inSight": boolean } | "copied" | { "notCopied": string } | { "file": [number, string] };
export type Key = "enter" | "escape" | "tab" | "backspace" | "delete" | "arrowLeft" | "arrowRight" | "arrowUp" | "arrowDown" | "home" | "end" | "pageUp" | "pageDown" | "wheelUp" | "wheelDown" | { "char": string };
export type KeyPeg = { name: string, meaning: string, 
/**
 * The key peg's meaning at its shortest: "right place" or "wrong place".
 */
place: string, };
export type Layer = "help" | "howToPlay" | "giveUp" | "spoiler" | "endDuel" | "crossOut" | "marks" | "reading" | "grid" | "review" | "figures" | "notices";
export type ListedGame = { title: string, result: string, details: string, command: Command, };
export type Look = { pegs: number, colors: Array<PegLook>, 
/**
 * The key peg for the right place, and then the key peg for a wrong place.
 */
keys: Array<KeyPeg>, };
export type Mark = "open" | "out" | "displaced" | "sure";
export type MarkCell = { mark: Mark, 
/**
 * Whether a hint has found that the rows do not prove this mark.
 */
isUnfounded: boolean, said: string, };
export type MarkGrid = { title: string, 
/**
 * A line for all pegs together, and then a line for each peg. Each line has a cell for each color.
 */
lines: Array<MarkLine>, cursor: Cell, 
/**
 * The grid's buttons. Their keys are bound in the screen's list of keys.
 */
buttons: Array<Control>, };
export type MarkLine = { label: string, cells: Array<MarkCell>, };
export type MenuEntry = { label: string, about: string, 
/**
 * A few words on the state of what the entry leads to, such as "your turn".
 */
state: [string, Tone] | null, picture: Picture | null, 
/**
 * Whether the entry has nothing to lead to now. A list that is walked with keys still keeps
 * its line.
 */
isDormant: boolean, command: Command, 
/**
 * The ways to play the entry, each with its label and its command.
 */
variants: Array<[string, Command]>, 
/**
 * The index of the variant that `command` starts.
 */
variant: number, };
export type MenuGroup = { title: string, 
/**
 * Whether the group's entries are the main content of the page, and so get more room.
 */
isFeatured: boolean, entries: Array<MenuEntry>, };
export type Month = { title: string, 
/**
 * The days from the first of the month, up to today at most.
 */
days: Array<Day>, };
export type Note = { spans: Array<Span>, tone: Tone, };
export type PegLook = { 
/**
 * The one character on the peg.
 */
label: string, 
/**
 * The peg's color, as `0xRRGGBB`.
 */
paint: number, isPicture: boolean, };
export type Pegs = { colors: Array<number>, 
/**
 * The places that are highlighted.
 */
lit: Array<number>, said: string, };
export type Picture = { look: Look, rows: Array<Row>, };
export type Preview = { command: Command | null, 
/**
 * The row in play, if the command is an edit.
 */
draft: DraftRow | null, };
export type PrintedPuzzle = { title: string, rows: Array<Row>, solution: Pegs, };
export type RankedGuess = { guess: Pegs, 
/**
 * The average first, and then the worst case.
 */
figures: [Figure, Figure], summary: string, command: Command, };
export type Reading = { title: string, paragraphs: Array<Note>, isOpen: boolean, };
export type Reply = { shown: Shown, changes: Array<Entry>, };
export type Request = { "open": { address: string, place: string | null, hasPrevious: boolean, } } | { "input": Input } | { "done": string } | "retrySaving";
export type Role = "main" | "secondary" | "erase" | "rightKey" | "wrongKey" | { "tool": Tool } | "earlier" | "later" | "cancel" | "back" | "menu" | "help" | "keyOnly" | "helpOnly";
export type Row = { pegs: Pegs, black: number, white: number, sign: Sign | null, 
/**
 * Whether the row is flagged, because it stands in the way of a guess or may be scored wrongly.
 */
isFlagged: boolean, 
/**
 * Whether the text beside the board refers to this row.
 */
isCited: boolean, 
/**
 * The sentence that takes the place of the key pegs on a lock.
 */
caption: string | null, 
/**
 * The command that a tap on the row gives.
 */
command: Command | null, };
export type Screen = { title: string, 
/**
 * A line under the title.
 */
about: string, theme: Theme, hasSound: boolean, look: Look, body: Body, 
/**
 * The answer to the latest input, such as why it was refused.
 */
remark: Note | null, notices: Array<string>, 
/**
 * The warning that stays in sight for as long as saving does not work.
 */
unsaved: string | null, 
/**
 * The screen's messages, with the most important one first.
 */
notes: Array<Note>, 
/**
 * What the solver is doing, if the player would otherwise wonder about the wait.
 */
busy: string | null, whileBusy: WhileBusy, 
/**
 * The screen's cards. If there is no room for all, the later ones are left out or must be
 * scrolled to.
 */
cards: Array<Card>, reading: Reading | null, 
/**
 * The screen's buttons and keys, with the most needed ones first.
 */
controls: Array<Control>, dialog: Dialog | null, 
/**
 * Whether a browser shows its link to the licenses here.
 */
linksToLicenses: boolean, };
export type Shield = { "kind": "absent" } | { "kind": "closed", said: string, } | { "kind": "undecided", said: string, } | { "kind": "typed" } & DraftRow | { "kind": "open", code: Pegs, said: string, };
export type Shown = { screen: Screen, step: Step, 
/**
 * The serialized place, which the page keeps in its history. Only a `Tab` can read it.
 */
place: string, address: string, 
/**
 * The nearest address to open if the place is lost or comes from another release.
 */
fallback: string, 
/**
 * The job that the worker is to run now, if any.
 */
job: string | null, export: ExportFile | null, mostBytes: number, };
export type Sign = { verdict: string, 
/**
 * The sign to show beside the row. A good move has none.
 */
text: string | null, tone: Tone, };
export type SmallGame = { title: string, 
/**
 * Facts about the game, such as its result, in a few words each.
 */
figures: Array<string>, rows: Array<Row>, };
export type Span = string | Pegs | { name: string, color: number, };
export type SplitChart = { guess: Pegs, chart: Chart, summary: string, tone: Tone, };
export type Step = "stay" | "open" | { "push": string } | "back";
export type Swatch = { isCrossedOut: boolean, 
/**
 * A second key that places the color, besides its label. Empty if there is none.
 */
key: string, 
/**
 * The color's name, if the rules' symbols are words.
 */
word: string | null, said: string, };
export type Theme = "system" | "light" | "dark";
export type Tone = "plain" | "strong" | "quiet" | "accent" | "good" | "warning" | "bad";
export type Tool = "pencil" | "crossOut" | "copy" | "fill" | "hold" | "facts" | "check" | "share" | "friend" | "howToPlay" | "giveUp";
export type Trouble = "full" | "unwritable" | "unreadable";
export type WhileBusy = "carryOn" | "wait" | "watch";
export type Worksheet = { fields: Array<Field>, heading: string, task: Array<string>, 
/**
 * The name that each peg's character stands for. Pegs whose character is their name are left out.
 */
names: Array<string>, 
/**
 * The meanings of a full dot and a hollow dot. The list is empty for a lock, which has no key pegs.
 */
keyMeanings: Array<string>, 
/**
 * A label for each peg's line of pencil marks.
 */
places: Array<string>, puzzles: Array<PrintedPuzzle>, solutionsHeading: string, };
