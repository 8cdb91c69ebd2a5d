//! What a menu offers, as a name and a sentence.

pub type Line = (&'static str, &'static str);

pub const COMPUTER: Line = ("Play the computer", "Break a random code.");
pub const FRIEND: Line = ("Two players", "One of you sets a code unseen, and the other breaks it.");
pub const CRACK: Line =
    ("The computer breaks your code", "Set the key pegs yourself, or have them scored.");
pub const ADVERSARY: Line = ("Adversary", "No secret: you get the least helpful honest answers.");
pub const MATCH: Line = ("Match", "Swap roles each game, and keep score.");
pub const DAILY: Line = ("Daily code", "One code a day, the same for everyone.");
pub const PUZZLE: Line = ("Puzzle", "Deduce the one code that fits the rows.");
pub const GAME_ID: Line =
    ("Play a game ID", "Break a friend's code. You can paste its ID right here.");
pub const CHALLENGE: Line =
    ("Make a challenge", "Set a code, and get its game ID to send to a friend.");
pub const ANALYSIS: Line = ("Analysis", "Try any guess in any position, and follow its answers.");
pub const DRILLS: Line = ("Drills", "Find better guesses than your own worst ones.");
pub const RESUME: Line = ("Resume", "Go on with the unfinished game that you played last.");
pub const HISTORY: Line = ("History", "Review a past game, or go on with one.");
pub const STATS: Line = ("Statistics", "Streaks, game lengths, and whether you are improving.");
pub const COACH: Line = ("Coach", "A verdict after each guess; games count as assisted.");
pub const RULES: Line = ("Rules", "Choose a preset, or set each rule.");
