//! The comment that one page hands on to the next. A quiz, `#Q=[hold](current)queue;text`, moves on
//! as its pieces are placed.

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
        let mut text = comment.strip_prefix("#Q=")?.to_owned();
        text.retain(|letter| !letter.is_whitespace());
        let (hold, rest) = read_slot(&text, '[', ']')?;
        let (current, rest) = read_slot(rest, '(', ')')?;
        Some(Quiz { hold, current, rest: rest.to_owned() })
    }

    fn head(&self) -> Option<char> {
        self.rest.chars().next().filter(|&letter| Kind::from_letter(letter).is_some())
    }

    fn take(&mut self) -> Option<char> {
        self.head().map(|_| self.rest.remove(0))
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
        let slots = "#Q=[".chars().chain(self.hold).chain("](".chars()).chain(self.current);
        slots.collect::<String>() + ")" + &self.rest
    }
}

fn read_slot(text: &str, open: char, close: char) -> Option<(Option<char>, &str)> {
    let text = text.strip_prefix(open)?;
    let letter = text.chars().next().filter(|&letter| Kind::from_letter(letter).is_some());
    Some((letter, text[usize::from(letter.is_some())..].strip_prefix(close)?))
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

/// A comment's words, without the quizzes before them.
pub fn without_quiz(mut comment: &str) -> &str {
    loop {
        let (notation, words) = comment.split_once(';').unwrap_or((comment, ""));
        match Quiz::read(notation) {
            Some(quiz) if quiz.rest.chars().all(|letter| Kind::from_letter(letter).is_some()) => {
                comment = words.trim_start();
            }
            _ => return comment,
        }
    }
}
