//! The bot's side of the Tetris Bot Protocol. It does no input or output.

use super::messages::{FromBot, LONGEST_MESSAGE, Move, Randomizer, Start, ToBot};
use super::skill::Skill;
use super::{Aim, Bag, Opponent, Position};
use crate::analysis::board::Board;
use crate::rules::scoring::Chain;
use crate::rules::{HEIGHT, Kind, Rules};

const LONGEST_QUEUE: usize = 1000;

#[derive(Default)]
pub struct Bot {
    game: Option<Opponent>,
    pub has_quit: bool,
}

fn json(message: &FromBot) -> String {
    serde_json::to_string(message).unwrap_or_default()
}

fn kind(letter: char) -> Result<Kind, String> {
    Kind::from_letter(letter).ok_or_else(|| format!("{letter} is not a piece"))
}

fn word(text: &Option<String>) -> Option<String> {
    text.as_ref().map(|text| text.trim().to_ascii_lowercase())
}

fn rules_of(start: &Start) -> Result<Rules, String> {
    match word(&start.rules).as_deref() {
        None | Some("modern") => Ok(Rules::Modern),
        Some("all-spin") => Ok(Rules::AllSpin),
        Some(_) => Err("rules must be modern or all-spin".into()),
    }
}

fn aim_of(start: &Start) -> Result<Aim, String> {
    match word(&start.aim).as_deref() {
        None | Some("attack") => Ok(Aim::Attack),
        Some("sprint") => Ok(Aim::Lines),
        Some("dig") => Ok(Aim::Dig),
        Some(_) => Err("aim must be attack, sprint or dig".into()),
    }
}

impl Bot {
    pub fn new() -> Bot {
        Bot::default()
    }

    /// The message that a bot opens with.
    pub fn info() -> String {
        json(&FromBot::Info {
            name: "Stackwell".into(),
            version: env!("CARGO_PKG_VERSION").into(),
            author: "The Stackwell contributors".into(),
            features: vec!["randomizer".into()],
        })
    }

    /// Takes one message, and gives the answer if it has one. A bad message changes nothing.
    pub fn receive(&mut self, text: &str) -> Option<String> {
        self.handle(text).unwrap_or_else(|reason| Some(FromBot::Error { reason })).as_ref().map(json)
    }

    /// Returns false when there is nothing more to think about.
    pub fn think(&mut self, expansions: u32) -> bool {
        self.game.as_mut().is_some_and(|game| game.search().think(expansions))
    }

    fn handle(&mut self, text: &str) -> Result<Option<FromBot>, String> {
        if text.len() > LONGEST_MESSAGE {
            return Err(format!("a message must be at most {LONGEST_MESSAGE} bytes long"));
        }
        let text = text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        if text.is_empty() {
            return Ok(None);
        }
        match (serde_json::from_str(text).map_err(|error| format!("bad message: {error}"))?, &mut self.game) {
            (ToBot::Rules, _) => return Ok(Some(FromBot::Ready)),
            (ToBot::Start(start), _) => self.start(start)?,
            (ToBot::Suggest, game) => {
                let suggested = game.as_mut().and_then(Opponent::suggest).map(|(choice, keys)| {
                    let mut suggested = Move::of(choice.placement);
                    suggested.keys = Some(keys);
                    suggested
                });
                return Ok(Some(FromBot::Suggestion { moves: suggested.into_iter().collect() }));
            }
            (ToBot::Play { played }, Some(game)) => {
                let placement = played.placement().ok_or("that move is outside the field")?;
                game.change()
                    .play(placement)
                    .ok_or("that piece is neither falling nor at hand through hold")?;
            }
            (ToBot::NewPiece { piece }, Some(game)) if game.position().queue.len() < LONGEST_QUEUE => {
                game.change().reveal(kind(piece)?);
            }
            (ToBot::NewPiece { .. }, Some(_)) => {
                return Err(format!("the queue holds at most {LONGEST_QUEUE} pieces"));
            }
            (ToBot::Stop, _) => self.game = None,
            (ToBot::Quit, _) => (self.game, self.has_quit) = (None, true),
            (ToBot::Play { .. } | ToBot::NewPiece { .. } | ToBot::Unknown, _) => {}
        }
        Ok(None)
    }

    fn start(&mut self, start: Start) -> Result<(), String> {
        let (aim, rules) = (aim_of(&start)?, rules_of(&start)?);
        if start.board.len() > HEIGHT || start.queue.len() > LONGEST_QUEUE {
            return Err(format!("a board has at most {HEIGHT} rows, and a queue {LONGEST_QUEUE} pieces"));
        }
        let level = start.skill.unwrap_or(Skill::LEVELS.len());
        let skill = *Skill::LEVELS.get(level.wrapping_sub(1)).ok_or("skill must be from 1 to 6")?;
        let mut board = Board::EMPTY;
        for (y, row) in start.board.iter().enumerate() {
            board.add(row.iter().rfold(0, |bits, cell| bits << 1 | u64::from(cell.is_some())), y);
        }
        let kinds = |letters: &[char]| letters.iter().copied().map(kind).collect::<Result<Vec<_>, _>>();
        let mut position = Position::new(board, kinds(&start.queue)?);
        position.hold = start.hold.map(kind).transpose()?;
        position.chain =
            Chain::new(rules, start.combo.min(255), start.chain.unwrap_or(start.back_to_back.into()));
        position.rotations.kicks = rules.book().kicks.unwrap_or(position.rotations.kicks);
        position.garbage = start.garbage.unwrap_or(0).min(255) as u8;
        position.bag = match &start.randomizer {
            Randomizer::SevenBag { bag_state } => Bag::of(kinds(bag_state)?),
            Randomizer::Unknown => position.queue.iter().fold(Bag::FULL, |bag, &kind| bag.without(kind)),
        };
        // The protocol does not say, and in the game there always is one.
        position.has_opponent = true;
        self.game = Some(Opponent::new(position, skill.aiming(aim), start.seed));
        Ok(())
    }
}
