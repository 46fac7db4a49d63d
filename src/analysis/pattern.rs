//! Queue patterns, such as `T,*p4` or `[SZ]!;[^O]p2`: each stands for many queues.

use crate::error::decimal;
use crate::options::MAX_QUEUE;
use crate::rules::{Kind, Random};
use crate::{Code, Error};

pub const MAX_QUEUES: usize = 1_000_000;
const ALL: u8 = 0x7f;

/// Every ordered pick of `count` different pieces from a set, which has a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Element {
    set: u8,
    count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// At least one, and all of one length.
    rows: Vec<Vec<Element>>,
}

/// Up to 21 pieces, each as its number in three bits, the first of them highest. So queues sort as text does.
pub type Packed = u64;

pub fn unpack(queue: Packed, length: usize) -> impl Iterator<Item = Kind> {
    (0..length).rev().filter_map(move |place| Kind::from_number((queue >> (3 * place) & 7) as u8))
}

fn length_of(row: &[Element]) -> usize {
    row.iter().map(|element| element.count).sum()
}

/// How many queues the first `length` pieces of a row make.
fn count_of(row: &[Element], length: usize) -> f64 {
    let choices = row
        .iter()
        .flat_map(|element| (0..element.count as u32).map(|taken| element.set.count_ones() - taken));
    choices.take(length).map(f64::from).product()
}

/// A line without its comment. A fumen's quiz looks like one, and gives its held piece first.
fn uncommented(line: &str) -> String {
    match line.split_once('#') {
        Some((before, rest)) if before.trim().is_empty() && rest.starts_with("Q=") => {
            rest[2..].split([';', ' ']).next().unwrap_or("").replace(['[', ']', '(', ')'], "")
        }
        parts => parts.map_or(line, |(before, _)| before).into(),
    }
}

impl Pattern {
    /// Reads one, such as `T,*p4`.
    pub fn read(text: &str) -> Result<Pattern, Error> {
        let mut rows = Vec::new();
        for line in text
            .split(['\n', '\r'])
            .map(uncommented)
            .flat_map(|line| Vec::from_iter(line.split(';').map(String::from)))
        {
            let row = read_row(&line)?;
            if length_of(&row) > MAX_QUEUE {
                return Err(Code::TooManyPieces.with(&["queue", "1000"]));
            }
            rows.extend(Some(row).filter(|row| !row.is_empty()));
        }
        match rows.first().map(|row| length_of(row)) {
            None => Err(Code::PatternEmpty.with(&["queue"])),
            Some(length) if rows.iter().any(|row| length_of(row) != length) => {
                Err(Code::PatternLengths.with(&["queue"]))
            }
            Some(_) => Ok(Pattern { rows }),
        }
    }

    /// In pieces.
    pub fn length(&self) -> usize {
        length_of(&self.rows[0])
    }

    /// Whether any of its queues has this piece.
    pub fn has(&self, kind: Kind) -> bool {
        self.rows.iter().flatten().any(|element| element.set >> kind.index() & 1 == 1)
    }

    /// Its queues, cut to `length`, in order and without duplicates.
    pub fn queues(&self, length: usize) -> Result<Vec<Packed>, Error> {
        if self.count(length) > MAX_QUEUES as f64 {
            return Err(Code::TooManyQueues.with(&["queue", &decimal(MAX_QUEUES as u32)]));
        }
        let mut all = Vec::new();
        for row in &self.rows {
            expand(row, row[0], length.min(self.length()), 0, &mut all);
        }
        all.sort_unstable();
        all.dedup();
        Ok(all)
    }

    /// How many queues that would be, counting any duplicates.
    pub fn count(&self, length: usize) -> f64 {
        self.rows.iter().map(|row| count_of(row, length)).sum()
    }

    /// Two patterns that make this one between them: the first with `length` pieces. None if no element ends there.
    pub fn split(&self, length: usize) -> Option<(Pattern, Pattern)> {
        let [row] = &self.rows[..] else { return None };
        let (head, tail) = row.split_at((1..row.len()).find(|&at| length_of(&row[..at]) == length)?);
        Some((Pattern { rows: vec![head.to_vec()] }, Pattern { rows: vec![tail.to_vec()] }))
    }

    /// The same queues behind a piece that is held.
    pub fn after(mut self, held: Option<Kind>) -> Pattern {
        for (row, kind) in self.rows.iter_mut().zip(held.into_iter().cycle()) {
            row.insert(0, Element { set: 1 << kind.index(), count: 1 });
        }
        self
    }

    /// The pieces that are sure to follow one of its cut queues: the rest of its last bag, or of a queue of plain letters.
    pub fn rest_after(&self, queue: &[Kind]) -> Vec<Kind> {
        let kinds = |set: u8| Kind::ALL.into_iter().filter(move |kind| set >> kind.index() & 1 == 1);
        let rest_in = |row: &Vec<Element>| {
            let (mut queue, mut elements, mut left) = (queue, row.iter(), 0);
            while let Some(element) = elements.by_ref().take(queue.len()).next() {
                let (own, later) = queue.split_at(element.count.min(queue.len()));
                let take = |set: u8, kind: &Kind| {
                    (set >> kind.index() & 1 == 1).then_some(set & !(1 << kind.index()))
                };
                (queue, left) = (later, own.iter().try_fold(element.set, take)?);
                // A choice of one among a few is no bag.
                left = if element.count > 1 || element.set == ALL { left } else { 0 };
            }
            let letters = elements.take_while(|element| left == 0 && element.set.is_power_of_two());
            Some(kinds(left).chain(letters.flat_map(|element| kinds(element.set))).collect())
        };
        self.rows.iter().find_map(rest_in).unwrap_or_default()
    }

    /// One whole queue. Each that a row stands for is equally likely.
    pub fn pick(&self, random: &mut Random) -> Vec<Kind> {
        let weights = Vec::from_iter(self.rows.iter().map(|row| count_of(row, 21)));
        let mut share = weights.iter().sum::<f64>() * f64::from(random.below(u32::MAX)) / f64::from(u32::MAX);
        let index = weights.iter().position(|weight| {
            share -= weight;
            share < 0.0
        });
        let mut queue = Vec::new();
        for element in &self.rows[index.unwrap_or(0)] {
            let mut left =
                Vec::from_iter(Kind::ALL.into_iter().filter(|kind| element.set >> kind.index() & 1 == 1));
            queue.extend(
                (0..element.count).map(|_| left.swap_remove(random.below(left.len() as u32) as usize)),
            );
        }
        queue
    }
}

/// `rest` is what is left of the row's first element.
fn expand(row: &[Element], rest: Element, length: usize, queue: Packed, all: &mut Vec<Packed>) {
    if length == 0 {
        return all.push(queue);
    }
    let (row, rest) = if rest.count == 0 { (&row[1..], row[1]) } else { (row, rest) };
    let mut choices = rest.set;
    while choices != 0 {
        let index = choices.trailing_zeros();
        choices &= choices - 1;
        let rest = Element { set: rest.set & !(1 << index), count: rest.count - 1 };
        expand(row, rest, length - 1, queue << 3 | Packed::from(index + 1), all);
    }
}

fn read_row(line: &str) -> Result<Vec<Element>, Error> {
    let is_noise =
        |letter: char| letter.is_whitespace() || matches!(letter, ',' | '、' | '"' | '\'' | '\u{feff}');
    let mut letters = line.chars().filter(|&letter| !is_noise(letter)).peekable();
    let bit_of = |letter: char| {
        let unknown = || Code::PatternLetter.with(&["queue", &String::from(letter)]);
        Kind::from_letter(letter).map(|kind| 1_u8 << kind.index()).ok_or_else(unknown)
    };
    let mut row = Vec::new();
    while let Some(letter) = letters.next() {
        let set = match letter {
            '*' => ALL,
            '[' => {
                let (is_others, mut set) = (letters.next_if_eq(&'^').is_some(), 0);
                loop {
                    match letters.next().ok_or_else(|| Code::PatternUnclosed.with(&["queue"]))? {
                        ']' => break if is_others { ALL & !set } else { set },
                        letter if set & bit_of(letter)? != 0 => {
                            return Err(Code::PatternTwice.with(&["queue"]));
                        }
                        letter => set |= bit_of(letter)?,
                    }
                }
            }
            _ => bit_of(letter)?,
        };
        let size = set.count_ones() as usize;
        let count = match letters.next_if(|letter| matches!(letter, '!' | 'p' | 'P')) {
            None => 1,
            Some('!') => size,
            Some(_) => letters.next().and_then(|digit| digit.to_digit(10)).unwrap_or(0) as usize,
        };
        if count == 0 || count > size {
            return Err(Code::PatternPick.with(&["queue", &decimal(size as u32)]));
        }
        row.push(Element { set, count });
    }
    Ok(row)
}
