/// Why a [`Step`](super::Step) holds. The numbers behind a reason follow from the step's rows and
/// from what was known before it.
///
/// A peg of a row *scores* if it earns a key peg. A row *lacks* the pegs of the code that earn it
/// none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A color has only as many places left as it must fill.
    PlacesLeft,
    /// Some colors have no place left.
    NoPlace,
    /// The colors that are known fill the code.
    Full,
    /// The other colors cannot fill the code without this one.
    Remainder,

    /// Every peg of the row scores, so it holds the colors of the code.
    AllColors,
    /// The colors that are known earn all of the row's key pegs, of which there may be none.
    KeysEarned,
    /// Only as many pegs of the row can score as it has key pegs.
    KeysForced,
    /// A color earns the key pegs that the row's other colors leave.
    KeysLeft,
    /// The row lacks too few pegs for there to be more of some colors.
    LacksFew,
    /// The other colors cannot make up all that the row lacks.
    LacksMany,
    /// The places that are known earn all of the row's black pegs, of which there may be none.
    BlacksEarned,
    /// Only as many pegs of the row can be in place as it has black pegs.
    BlacksForced,
    /// Other colors earn all of the row's white pegs, of which there may be none.
    WhitesEarned,

    /// The first row has one more black peg than the second for each place where they differ; or
    /// they differ in one place, and have as many.
    PlacesDiffer,
    /// The pegs that only the first row has must all score, to give it its lead in key pegs.
    ColorsDiffer,
    /// No peg of the code can score in both rows, and their key pegs leave none for other colors.
    KeysAddUp,

    /// Only the step's codes fit what is known and all its rows but the last; those that also fit
    /// the last share the claims. With no claims, it ends a supposition: none fits the last.
    Listed,
    /// The opposite of the claim leads to a contradiction, through the step's links.
    Refuted,
    /// The first link of a refutation.
    Supposed,

    /// A contradiction: the row would have more key pegs than it has.
    TooManyKeys,
    /// A contradiction: the row would have fewer key pegs.
    TooFewKeys,
    /// A contradiction: the row would have more black pegs.
    TooManyBlacks,
    /// A contradiction: the row would have fewer black pegs.
    TooFewBlacks,
    /// A contradiction: the row would have more white pegs.
    TooManyWhites,
    /// A contradiction: the row would have fewer white pegs.
    TooFewWhites,
    /// A contradiction: the row would lack more pegs than its key pegs allow.
    LacksTooMany,
    /// A contradiction: the row would lack fewer pegs.
    LacksTooFew,
    /// A contradiction that takes no row: the colors that are known do not fit the places.
    Impossible,
    /// A contradiction that only a search shows: no code fits what is known and the rows.
    Searched,
}
