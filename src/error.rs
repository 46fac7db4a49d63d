use std::fmt;

/// Each row is a variant, its name for programs, and its English. `{0}` is what is at fault.
macro_rules! codes {
    ($($variant:ident = $name:literal, $wording:literal;)*) => {
        /// The kind of an [`Error`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Code {
            $(#[doc = $wording] $variant,)*
        }

        impl Code {
            #[doc(hidden)]
            pub const ALL: &[Code] = &[$(Code::$variant),*];

            /// Inlined, so that a wasm module carries only the words that it can say.
            #[doc(hidden)]
            #[inline(always)]
            pub const fn words(self) -> &'static Words {
                match self {
                    $(Code::$variant => &Words { code: Code::$variant, name: $name, english: $wording },)*
                }
            }
        }
    };
}

codes! {
    NotOneOf = "not-one-of", "{0} must be one of {1}";
    NotInRange = "not-in-range", "{0} must be a whole number from {1} to {2}";
    NotInRangeOrEndless = "not-in-range-or-endless", "{0} must be a whole number from {1} to {2}, or Infinity";
    WrongType = "wrong-type", "{0} must be {1}";
    UnknownOption = "unknown-option", "{0} is an unknown option";
    NeedsTarget = "needs-target", "{0} match needs a target";
    WrongRules = "wrong-rules", "{0} {1} cannot go with mode {2}";
    NeedsSeed = "needs-seed", "{0} is needed here: there is no source of randomness";

    TooLong = "too-long", "{0} must be at most {1} characters long";
    TooManyRows = "too-many-rows", "{0} must have at most {1} rows";
    TooManyPieces = "too-many-pieces", "{0} must have at most {1} pieces";
    TooManyPages = "too-many-pages", "{0} must have at most {1} pages";
    TooHigh = "too-high", "{0} must be at most {1} rows high in {2}";
    RowWidth = "row-width", "{0} row {1} has {2} cells, not 10";
    BadCell = "bad-cell", "{0} row {1} has \"{2}\": a cell is one of . _ # X G IJLOSTZ";
    BadPiece = "bad-piece", "{0} has \"{1}\": a piece is one of IJLOSTZ";

    NotAReplay = "not-a-replay", "this text is not a Stackwell {0}";
    CutOff = "cut-off", "{0} is cut off: its end is missing";
    Corrupt = "corrupt", "{0} is damaged";
    Newer = "newer", "{0} is from a newer version of Stackwell";
    Mismatch = "mismatch", "{0} disagrees with its stored result";
    GameTooLong = "game-too-long", "this game is too long for a {0}";
    NotPlayback = "not-playback", "{0} must be a playback, not a live game";
    NoPractice = "no-practice", "a Classic, Retro or Master {0} can't become practice";
    NoPages = "no-pages", "{0} is of a Classic game, which has no pages";
    NoCoach = "no-coach", "the coach knows Modern and All-spin games, not Classic, Retro or Master";
    NeedsWeights = "needs-weights", "the bot has not been given its {0} weights";
    Unsimulated = "unsimulated", "{0} uses {1}, which Stackwell does not simulate";
    OddBoard = "odd-board", "{0} has a board that is not 10 wide, or is over 20 high, which Stackwell cannot show";
    FileTooLarge = "file-too-large", "{0} must be at most {1} MB";
    TooManyMinutes = "too-many-minutes", "{0} has more than {1} minutes of play";
    TooManyRounds = "too-many-rounds", "{0} must have at most {1} rounds";

    FumenEmpty = "fumen-empty", "{0} needs at least one page";
    FumenUnmarked = "fumen-unmarked", "{0} has no v115@ to mark the start of its data";
    FumenVersion = "fumen-version", "{0} version {1} is not supported: only 115 and 110 are";
    FumenSeveral = "fumen-several", "{0} holds more than one fumen: keep only one";
    FumenTooManyPieces = "fumen-too-many-pieces", "{0} has more than {1} pieces, too many for a goal: give a queue";
    PageCutOff = "page-cut-off", "{0} page {1} is cut off";
    PageInterrupted = "page-interrupted", "{0} page {1} is cut off where it has \"{2}\": its data is letters, digits, + and /";
    PagePieceOutside = "page-piece-outside", "{0} page {1} is damaged: its piece is outside the field";
    PageField = "page-field", "{0} page {1} is damaged: its field is not valid";
    PageTooHigh = "page-too-high", "{0} page {1} has more than 23 rows";
    PageComment = "page-comment", "{0} page {1} has too long a comment: the most is 4095 letters, or 682 Chinese characters";
    PagePiece = "page-piece", "{0} page {1} piece must be one of IJLOSTZ, with four cells of the field in its shape";
    NothingToBuild = "nothing-to-build", "{0} needs a fumen or a board that shows pieces to place";
    NoOrder = "no-order", "{0} is needed: no order of pieces was found that builds this picture";

    PatternEmpty = "pattern-empty", "{0} is empty: give pieces, or a pattern such as *p7";
    PatternLetter = "pattern-letter", "{0} has \"{1}\": a pattern is made of IJLOSTZ, *, [ ], ^, p and !";
    PatternUnclosed = "pattern-unclosed", "{0} has a [ with no ]";
    PatternTwice = "pattern-twice", "{0} names a piece twice in one [ ]";
    PatternPick = "pattern-pick", "{0} must pick from 1 to {1} pieces of that set";
    PatternLengths = "pattern-lengths", "{0} joins patterns of different lengths";
    TooManyQueues = "too-many-queues", "{0} must stand for at most {1} queues";

    AboveLines = "above-lines", "{0} has cells above the {1} lines to clear";
    NotWholePieces = "not-whole-pieces", "{0} has {1} empty cells in {2} lines, which is not a whole number of pieces";
    QueueTooShort = "queue-too-short", "{0} is too short: the goal needs {2} pieces, and it has {1}";
    SearchTooLarge = "search-too-large", "the search is too large to finish: give fewer queues, or fill more of the board";
    TooManySolutions = "too-many-solutions", "solutions are too many to list: the most is {1}, with {2} queues among them";
    BadSave = "bad-save", "{0} is not an expression such as T||O, TO or !(S||Z)";
    TooManySetUps = "too-many-set-ups", "{0} can be filled in more than {1} ways: give a smaller shape, or fewer pieces";
    SeveralSetUps = "several-set-ups", "{0} holds {1} set-ups: choose a page, as with #2 after the fumen";
    ShortLink = "short-link", "{0} is a link with no fumen in it: open it, and copy the address that it leads to";
    CommentOption = "comment-option", "{0} has the option {1} in its comment, which the solver does not have";
    LacksPiece = "lacks-piece", "{0} has no {1}, which the goal needs";
    BrokenPicture = "broken-picture", "{0} has {2} cells of {1}, which is not a whole number of pieces";
    Unsolvable = "unsolvable", "{0} gave nothing that can be solved (queues tried: {1})";
    Undecided = "undecided", "{0} gave nothing that the search could solve in time, though a solution may exist";
}

#[doc(hidden)]
#[derive(Debug, PartialEq, Eq)]
pub struct Words {
    pub code: Code,
    pub name: &'static str,
    pub english: &'static str,
}

/// Why outside data was refused. Programs read its code and values, and people its message.
///
/// ```
/// use stackwell::Code;
/// use stackwell::options::{Options, Value};
///
/// let error = Options::default().set("previews", Value::Whole(9)).unwrap_err();
/// assert_eq!(error.code(), Code::NotInRange);
/// assert_eq!(error.values(), ["previews", "0", "5"]);
/// assert_eq!(error.message(), "previews must be a whole number from 0 to 5");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(crate) words: &'static Words,
    values: Vec<String>,
    /// The text that was refused, if it is short enough to quote.
    pub(crate) given: Option<String>,
}

impl Code {
    #[inline(always)]
    pub(crate) fn with(self, values: &[&str]) -> Error {
        Error::new(self.words(), values)
    }
}

impl Error {
    pub(crate) fn new(words: &'static Words, values: &[&str]) -> Error {
        let mut error = Error { words, values: Vec::new(), given: None };
        for &value in values {
            error.values.push(value.into());
        }
        error
    }

    /// Its kind.
    pub fn code(&self) -> Code {
        self.words.code
    }

    /// The name of what is at fault, then the figures and names in the message.
    pub fn values(&self) -> &[String] {
        &self.values
    }

    /// In English.
    pub fn message(&self) -> String {
        // By hand, since `format!` would add kilobytes to the wasm module.
        let (mut message, mut letters) = (String::new(), self.words.english.bytes());
        while let Some(letter) = letters.next() {
            if letter != b'{' {
                message.push(letter.into());
            } else if let (Some(digit), _) = (letters.next(), letters.next()) {
                message.push_str(self.values.get(usize::from(digit - b'0')).map_or("", |value| value));
            }
        }
        for part in self.given.iter().flat_map(|given| [", not \"", given, "\""]) {
            message.push_str(part);
        }
        message
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message())
    }
}

impl std::error::Error for Error {}

/// `to_string` without the formatting machinery.
pub(crate) fn decimal(number: u32) -> String {
    let mut digits = if number < 10 { String::new() } else { decimal(number / 10) };
    digits.push(char::from(b'0' + (number % 10) as u8));
    digits
}
