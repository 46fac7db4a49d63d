//! The comment that one page hands on to the next. A quiz, `#Q=[hold](current)queue;text`, moves on
//! as its pieces are placed.

use std::str::Chars;

use super::Page;
use crate::rules::Kind;

#[derive(Default)]
pub struct Quiz {
    pub hold: Option<char>,
    pub current: Option<char>,
    /// The queue, and anything after it.
    pub rest: String,
}

impl Quiz {
    pub fn read(comment: &str) -> Option<Quiz> {
        let text = without_spaces(comment.strip_prefix("#Q=")?);
        let mut letters = text.chars();
        let (hold, current) = (read_slot(&mut letters, '[', ']')?, read_slot(&mut letters, '(', ')')?);
        Some(Quiz { hold, current, rest: letters.as_str().to_owned() })
    }

    fn head(&self) -> Option<char> {
        self.rest.chars().next().filter(|&letter| Kind::from_letter(letter).is_some())
    }

    fn take(&mut self) -> Option<char> {
        let head = self.head()?;
        self.rest = self.rest.strip_prefix(head)?.to_owned();
        Some(head)
    }

    fn place(&mut self, kind: Kind) {
        let letter = Some(kind.letter());
        if letter == self.current {
            self.current = self.take();
        } else if letter == self.hold {
            (self.hold, self.current) = (self.current, self.take());
        } else if letter == self.head() && (self.hold.is_none() || self.current.is_none()) {
            self.take();
            (self.hold, self.current) = (self.hold.or(self.current), self.take());
        }
    }

    /// Finds a current piece, if there is none and one is left.
    pub fn refill(&mut self) {
        self.current = self.current.or_else(|| self.hold.take()).or_else(|| self.take());
    }

    pub fn text(&self) -> String {
        let mut text = String::from("#Q=[");
        for letter in [self.hold, Some(']'), Some('('), self.current, Some(')')].into_iter().flatten() {
            text.push(letter);
        }
        text + &self.rest
    }
}

fn without_spaces(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_whitespace()).collect()
}

fn read_slot(letters: &mut Chars, open: char, close: char) -> Option<Option<char>> {
    letters.next().filter(|&letter| letter == open)?;
    let letter = letters.next()?;
    if letter == close {
        return Some(None);
    }
    (Kind::from_letter(letter).is_some() && letters.next()? == close).then_some(Some(letter))
}

/// What the next page shows unless it has a comment of its own.
pub fn carried_over(comment: &str, locked: Option<Kind>) -> String {
    let Some(mut quiz) = Quiz::read(comment) else { return comment.to_owned() };
    if let Some(kind) = locked {
        quiz.place(kind);
    }
    quiz.refill();
    match quiz.current {
        Some(_) => quiz.text(),
        None => quiz.rest.strip_prefix(';').unwrap_or(&quiz.rest).to_owned(),
    }
}

/// A comment as an author means it.
#[derive(Default)]
pub struct Caption<'a> {
    pub hold: Option<Kind>,
    /// Of all its quizzes, one after another.
    pub queue: Vec<Kind>,
    pub words: &'a str,
}

impl Caption<'_> {
    pub fn read(mut comment: &str) -> Caption<'_> {
        let mut caption = Caption::default();
        while let Some(mut quiz) = Quiz::read(comment) {
            let (letters, words) = split_queue(comment.split_once(')').map_or("", |(_, rest)| rest));
            quiz.rest = without_spaces(letters);
            quiz.refill();
            if caption.queue.is_empty() {
                caption.hold = quiz.hold.take().and_then(Kind::from_letter);
            }
            for letter in [quiz.hold, quiz.current].into_iter().flatten().chain(quiz.rest.chars()) {
                caption.queue.extend(Kind::from_letter(letter));
            }
            comment = words.trim_start();
            comment = comment.strip_prefix(';').unwrap_or(comment).trim_start();
        }
        caption.words = comment;
        caption
    }
}

/// Tells a queue from the words after it, which may well begin with a piece's letter.
fn split_queue(text: &str) -> (&str, &str) {
    let (bytes, is_piece) = (text.as_bytes(), |byte: &u8| Kind::from_letter(char::from(*byte)).is_some());
    let mut end = bytes.iter().take_while(|byte| is_piece(byte) || byte.is_ascii_whitespace()).count();
    if bytes.get(end).is_some_and(|&byte| byte != b';') {
        end = bytes.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        end += bytes.iter().skip(end).take_while(|byte| is_piece(byte) && byte.is_ascii_uppercase()).count();
        if bytes.get(end).is_some_and(u8::is_ascii_alphabetic) {
            end = 0;
        }
    }
    text.split_at_checked(end).unwrap_or_default()
}

/// Each page's comment, without its quizzes.
pub fn words_of(pages: &[Page]) -> Vec<&str> {
    let (mut carried, mut words) = (String::new(), "");
    let mut all = Vec::new();
    for page in pages {
        // A quiz that is carried over loses the spaces in its words.
        if page.comment != carried {
            words = Caption::read(&page.comment).words;
        }
        carried = carried_over(&page.comment, page.locked().map(|piece| piece.kind));
        all.push(words);
    }
    all
}
