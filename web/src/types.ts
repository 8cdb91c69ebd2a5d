// Generated from crates/web by: SNAPSHOTS=overwrite cargo test -p mastermind-web

export type Answer = { 
/**
 * The row that it is for, in a list that is about several. Otherwise empty.
 */
lead: string, row: Row, bar: Bar, 
/**
 * The share of all codes, for where the count is too long.
 */
percent: string, command: Command, };
export type Bar = { label: string, value: string, 
/**
 * Its length, from 0 to 1.
 */
share: number, };
export type Block = { "kind": "note" } & Note | { "kind": "figures", figures: Array<Figure>, } | { "kind": "chart" } & Chart | { "kind": "splits", title: string, splits: Array<SplitChart>, } | { "kind": "guesses", lines: Array<RankedGuess>, selected: number | null, } | { "kind": "answers", lines: Array<Answer>, selected: number | null, } | { "kind": "codes", codes: Array<Pegs>, count: number, } | { "kind": "repair", played: [string, Pegs], better: [string, Pegs], button: Control | null, } | { "kind": "games", games: Array<SmallGame>, } | { "kind": "buttons", buttons: Array<Control>, } | { "kind": "signs", signs: Array<Sign>, } | { "kind": "legend" } | { "kind": "example" } & Example;
export type Board = { 
/**
 * The rows that it has room for.
 */
capacity: number, shield: Shield, rows: Array<Row>, 
/**
 * The row that is being scored, reviewed or changed.
 */
current: number | null, 
/**
 * The row that takes pegs: in place of the current one, or else after the played ones.
 */
draft: DraftRow | null, 
/**
 * Empty where no color can be chosen.
 */
palette: Array<Swatch>, 
/**
 * While the pencil marks are open.
 */
marks: MarkGrid | null, status: Array<Figure>, 
/**
 * How the game has ended.
 */
ending: Tone | null, 
/**
 * Whether the words beside it matter more than its empty rows.
 */
isForReading: boolean, 
/**
 * What a screen reader is told after each change.
 */
announcement: string, };
export type Body = { "kind": "table" } & Board | { "kind": "menu", groups: Array<MenuGroup>, selected: number, isHome: boolean, } | { "kind": "form", fields: Array<Field>, selected: number, } | { "kind": "games", heading: string, games: Array<ListedGame>, selected: number, } | { "kind": "calendar" } & Calendar | { "kind": "worksheet" } & Worksheet | { "kind": "page" };
export type Calendar = { heading: string, 
/**
 * To the months before and after.
 */
buttons: Array<Control>, weekdays: Array<string>, 
/**
 * The place of the first day in its week.
 */
firstWeekday: number, 
/**
 * One for each daily.
 */
months: Array<Month>, 
/**
 * A place among the days of all months.
 */
selected: number, states: Array<[DayState, string]>, };
export type Card = { heading: Note | null, 
/**
 * Beside the heading: the ways to the cards before and after this one, or to close it.
 */
buttons: Array<Control>, blocks: Array<Block>, };
export type Cell = { line: number, color: number, };
export type Chart = { title: string, bars: Array<Bar>, 
/**
 * The bar that stands out, if one does.
 */
marked: number | null, };
export type Command = { "act": unknown } | { "color": number } | { "crossOut": number } | { "put": [number, number] } | { "hole": number } | { "hold": number } | { "mark": Cell } | { "point": Cell } | { "select": number } | { "vary": [number, number] } | { "set": [number, string] } | { "type": [number, string] } | "commit" | "discard" | "play" | "toggleCoach" | { "theme": Theme } | { "preset": number } | { "visit": [number, string] } | { "replace": string } | "menu" | "back" | "retry" | "tryRepair" | "analyze" | "watch" | { "show": Layer } | { "hide": Layer } | { "scroll": number } | { "share": [string, string] } | "export" | "import" | "print" | "quit";
export type Control = { role: Role, label: string, 
/**
 * What it does, for the list of keys.
 */
help: string, 
/**
 * Its key or keys, as they are shown. Empty if it has none.
 */
key: string, command: Command | null, isReady: boolean, };
export type Correction = { screen: Screen, place: string, };
export type Day = { state: DayState, said: string, command: Command, };
export type DayState = "open" | "begun" | "solved" | "missed";
export type Dialog = { title: string, blocks: Array<Block>, controls: Array<Control>, footer: string, close: Command, };
export type DraftRow = { holes: Array<Hole>, 
/**
 * One past the last hole when the row is full.
 */
cursor: number, };
export type Entry = { key: EntryKey, 
/**
 * Only a game with more to play has this number, which is its `touched`.
 */
open: number | null, json: string, };
export type EntryKey = number | string;
export type Example = { look: Look, secret: [string, Pegs], guess: [string, Row], 
/**
 * The first two are about the two key pegs.
 */
remarks: Array<string>, };
export type ExportFile = { name: string, text: string, 
/**
 * A sentence on what the file lacks, if it is partial.
 */
warning: string | null, };
export type Field = { label: string, about: string, value: string, 
/**
 * `None` where any text can be typed.
 */
options: Array<string> | null, 
/**
 * Whether `value` is being typed, and has not been taken yet.
 */
isTyping: boolean, 
/**
 * Whether its text can have several lines.
 */
isLong: boolean, refusal: string | null, };
export type Figure = { label: string, value: string, tone: Tone, };
export type Gesture = { "key": Key } | "aimed" | { "tap": [number, number] };
export type Hole = { color: number | null, isHeld: boolean, isLit: boolean, said: string, };
export type Input = { "key": Key } | { "press": [Command, Gesture] } | { "command": Command } | { "paste": string } | { "inSight": boolean } | "copied" | { "notCopied": string } | { "file": [number, string] };
export type Key = "enter" | "escape" | "tab" | "backspace" | "delete" | "arrowLeft" | "arrowRight" | "arrowUp" | "arrowDown" | "home" | "end" | "pageUp" | "pageDown" | "wheelUp" | "wheelDown" | { "char": string };
export type KeyPeg = { name: string, meaning: string, 
/**
 * The shortest way to say it.
 */
place: string, };
export type Layer = "help" | "howToPlay" | "giveUp" | "spoiler" | "endDuel" | "crossOut" | "marks" | "reading" | "grid" | "notices";
export type ListedGame = { title: string, result: string, details: string, command: Command, };
export type Look = { pegs: number, colors: Array<PegLook>, 
/**
 * For the right place, and for a wrong one.
 */
keys: Array<KeyPeg>, };
export type Mark = "open" | "out" | "displaced" | "sure";
export type MarkCell = { mark: Mark, 
/**
 * A hint has found that the rows do not prove it.
 */
isUnfounded: boolean, said: string, };
export type MarkGrid = { title: string, 
/**
 * One for all pegs, and then one for each. Each has a cell for each color.
 */
lines: Array<MarkLine>, cursor: Cell, 
/**
 * Their keys are among the screen's.
 */
buttons: Array<Control>, };
export type MarkLine = { label: string, cells: Array<MarkCell>, };
export type MenuEntry = { label: string, about: string, 
/**
 * A few words on how things stand behind it.
 */
state: [string, Tone] | null, picture: Picture | null, 
/**
 * There is nothing behind it now. A list that is walked with keys keeps its line.
 */
isDormant: boolean, command: Command, 
/**
 * The ways to play it.
 */
variants: Array<[string, Command]>, 
/**
 * The one of them that `command` starts.
 */
variant: number, };
export type MenuGroup = { title: string, 
/**
 * Whether its entries are what the page is about, and deserve room.
 */
isFeatured: boolean, entries: Array<MenuEntry>, };
export type Month = { title: string, 
/**
 * From the first, and no further than today.
 */
days: Array<Day>, };
export type Note = { spans: Array<Span>, tone: Tone, };
export type PegLook = { 
/**
 * The one character on the peg.
 */
label: string, 
/**
 * As `0xRRGGBB`.
 */
paint: number, isPicture: boolean, };
export type Pegs = { colors: Array<number>, 
/**
 * The places that stand out.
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
export type Role = "main" | "secondary" | "erase" | "rightKey" | "wrongKey" | "tool" | "earlier" | "later" | "cancel" | "back" | "menu" | "help" | "keyOnly" | "helpOnly";
export type Row = { pegs: Pegs, black: number, white: number, sign: Sign | null, 
/**
 * It is in the way of a guess, or may be mis-scored.
 */
isFlagged: boolean, 
/**
 * The words beside the board speak of it.
 */
isCited: boolean, 
/**
 * On a lock, a sentence takes the place of the key pegs.
 */
caption: string | null, 
/**
 * What a tap on it does.
 */
command: Command | null, };
export type Screen = { title: string, 
/**
 * A line under the title.
 */
about: string, theme: Theme, look: Look, body: Body, 
/**
 * The answer to the latest input, such as why it was refused.
 */
remark: Note | null, notices: Array<string>, 
/**
 * It stays in sight for as long as saving does not work.
 */
unsaved: string | null, 
/**
 * The first is the one that matters most.
 */
notes: Array<Note>, 
/**
 * What the solver is doing, where the player would wonder.
 */
busy: string | null, whileBusy: WhileBusy, 
/**
 * Where there is no room for all, the later ones are left out or scrolled to.
 */
cards: Array<Card>, reading: Reading | null, 
/**
 * The most needed come first.
 */
controls: Array<Control>, dialog: Dialog | null, };
export type Shield = { "kind": "absent" } | { "kind": "closed", said: string, } | { "kind": "typed" } & DraftRow | { "kind": "open", code: Pegs, said: string, };
export type Shown = { screen: Screen, step: Step, 
/**
 * Only a tab can read it.
 */
place: string, address: string, 
/**
 * The address that comes nearest, should the place be lost or be from another release.
 */
fallback: string, 
/**
 * What the worker is to work on now.
 */
job: string | null, export: ExportFile | null, mostBytes: number, };
export type Sign = { verdict: string, 
/**
 * A good move has none.
 */
text: string | null, tone: Tone, };
export type SmallGame = { title: string, 
/**
 * A few words each.
 */
figures: Array<string>, rows: Array<Row>, };
export type Span = string | Pegs;
export type SplitChart = { guess: Pegs, chart: Chart, summary: string, tone: Tone, };
export type Step = "stay" | "open" | { "push": string } | "back";
export type Swatch = { isCrossedOut: boolean, 
/**
 * Its other key, or nothing.
 */
key: string, 
/**
 * Its name, where that is a word of the player's own.
 */
word: string | null, said: string, };
export type Theme = "system" | "light" | "dark";
export type Tone = "plain" | "strong" | "quiet" | "accent" | "good" | "warning" | "bad";
export type Trouble = "full" | "unwritable" | "unreadable";
export type WhileBusy = "carryOn" | "wait" | "watch";
export type Worksheet = { fields: Array<Field>, heading: string, task: Array<string>, 
/**
 * What the character on each peg stands for, unless it is its own name.
 */
names: Array<string>, 
/**
 * Of a full dot and a hollow one. A lock has neither.
 */
keyMeanings: Array<string>, 
/**
 * A label for each peg's line of pencil marks.
 */
places: Array<string>, puzzles: Array<PrintedPuzzle>, solutionsHeading: string, };
