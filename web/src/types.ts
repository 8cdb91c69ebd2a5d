// Generated from crates/web by: SNAPSHOTS=overwrite cargo test -p mastermind-web

export type Act = { "place": number } | { "put": [number, number] } | { "paste": string } | { "moveTo": number } | "left" | "right" | { "turn": number } | "backspace" | "delete" | "fill" | "copyLastRow" | { "hold": number | null } | { "cross": number } | "addRightPlace" | "addWrongPlace" | { "count": number } | "clearKeys" | { "selectRow": number } | "submit" | { "guess": Array<number> } | { "score": [Array<number>, number, number] } | "hint" | "toggleFacts" | "giveUp" | "undo" | "askSecret" | "next" | { "retry": number } | { "analyze": number } | "cancel";
export type AnalysisCard = { headline: string, codes: Array<Pegs>, 
/**
 * How many codes are not among those.
 */
more: number, advice: string, best: Array<Ranked>, 
/**
 * The guess in the row.
 */
laid: Laid | null, };
export type Answer = { row: Row, bar: Bar, };
export type Bar = { label: string, value: string, 
/**
 * Its length, from 0 to 1.
 */
share: number, };
export type Button = { label: string, 
/**
 * As the terminal's board has it.
 */
key: string, act: Act, role: Role, ready: boolean, 
/**
 * What to ask first.
 */
question: string | null, };
export type Chart = { title: string, bars: Array<Bar>, };
export type Command = { "open": { address: string, visit: string, mark: Mark | null, } } | { "act": Act } | { "done": string } | { "choose": [Field, string] } | { "showRules": boolean } | "pause" | "export" | { "import": [number, string] };
export type Draft = { pegs: Array<number | null>, held: Array<boolean>, crossed: Array<boolean>, cursor: number, };
export type Entry = { key: Key, 
/**
 * For a game with more to play: its place in the order of play.
 */
open: number | null, 
/**
 * The groups of games that it is read with.
 */
tags: Array<string>, json: string, };
export type Face = { name: string, label: string, 
/**
 * As `0xRRGGBB`.
 */
paint: number, keys: Array<string>, };
export type Field = "coach" | "preset" | "pegs" | "colors" | "guesses" | "repeats" | "hard" | "keys" | "notation" | "symbols" | "matchGames";
export type Key = number | string;
export type KeyPeg = { name: string, meaning: string, key: string, };
export type Laid = { verdict: Note, figures: string, title: string, answers: Array<Answer>, };
export type Lesson = { look: Look, rules: Array<string>, 
/**
 * Each after the words that lead to it.
 */
secret: [string, Pegs], example: [string, Row], 
/**
 * What the example's key pegs are for.
 */
remarks: Array<string>, };
export type Listed = { address: string, title: string, details: string, result: string, };
export type Look = { pegs: number, faces: Array<Face>, 
/**
 * For the right place, and for a wrong one.
 */
keys: [KeyPeg, KeyPeg], };
export type Mark = { "game": number } | { "aside": number } | { "rows": string } | { "challenge": string };
export type MenuGroup = { title: string, items: Array<MenuItem>, };
export type MenuItem = { label: string, about: string, 
/**
 * One that ends in `=` is for the player to complete.
 */
address: string, 
/**
 * Other ways to play it, each a label and an address.
 */
variants: Array<[string, string]>, };
export type MoveCard = { verdict: Note, figures: string, splitsTitle: string, splits: Array<SplitChart>, };
export type Need = "all" | { "game": number } | { "tagged": string };
export type Note = { text: string, tone: Tone, };
export type Outcome = { "page": Page } | { "need": Need };
export type Pace = "carryOn" | "wait" | "watch";
export type Page = { "kind": "table" } & Scene | { "kind": "menu", groups: Array<MenuGroup>, } | { "kind": "history", games: Array<Listed>, about: string, } | { "kind": "stats", about: string, summary: Summary | null, } | { "kind": "settings", settings: Array<Setting>, } | { "kind": "problem", message: string, };
export type Pegs = { colors: Array<number>, 
/**
 * As a screen reader says it.
 */
said: string, };
export type Ranked = { guess: Pegs, summary: string, average: string, loss: string, };
export type Reply = { outcome: Outcome, 
/**
 * What the worker is to work on now.
 */
job: string | null, changes: Array<Entry>, mark: Mark | null, 
/**
 * Whether the address no longer names what is shown.
 */
hasLeftAddress: boolean, refusal: string | null, notices: Array<string>, lesson: Lesson | null, export: string | null, mostBytes: number, };
export type ReviewCard = { result: string, 
/**
 * The move to learn from.
 */
lesson: number | null, 
/**
 * Said where there is none.
 */
praise: string | null, 
/**
 * Each under its heading.
 */
moves: Array<[string, MoveCard]>, shrinkage: Chart, sum: string, 
/**
 * All that can stand beside a row.
 */
signs: Array<Sign>, };
export type Role = "main" | "erase" | "cancel" | "near" | "far";
export type Row = { pegs: Pegs, black: number, white: number, said: string, wins: boolean, verdict: Sign | null, 
/**
 * It is in the way of a guess, or may be mis-scored.
 */
flagged: boolean, };
export type Scene = { title: string, about: string, look: Look, 
/**
 * The rows that the board has room for.
 */
capacity: number, shield: Shield, rows: Array<Row>, 
/**
 * The row that takes pegs, after the played ones.
 */
draft: Draft | null, 
/**
 * The row that takes key pegs, and its place.
 */
scoring: [number, Row] | null, 
/**
 * Whether colors can be chosen.
 */
hasPalette: boolean, 
/**
 * The first is the one that matters most.
 */
notes: Array<Note>, steps: Array<string>, 
/**
 * What the worker is doing, where the player would wonder.
 */
busy: string | null, buttons: Array<Button>, 
/**
 * The coach's word on the last row.
 */
coach: MoveCard | null, review: ReviewCard | null, analysis: AnalysisCard | null, share: Share | null, ending: Tone | null, pace: Pace, };
export type Setting = { field: Field, label: string, about: string, value: string, options: Array<string>, };
export type Share = { label: string, text: string, address: string, };
export type Shield = "absent" | "closed" | { "typed": { filled: Array<boolean>, cursor: number, } } | { "open": Pegs };
export type Sign = { verdict: string, 
/**
 * A good move has none.
 */
text: string | null, };
export type SplitChart = { guess: Pegs, chart: Chart, summary: string, };
export type Summary = { lead: string, figures: Array<[string, string]>, charts: Array<Chart>, };
export type Tone = "plain" | "strong" | "quiet" | "good" | "warning" | "bad";
