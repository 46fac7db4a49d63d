//! Boards and queues, as people type them.

use crate::error::decimal;
use crate::rules::{Cell, EMPTY, Field, GARBAGE, HEIGHT, Kind, WIDTH};
use crate::{Code, Error};

pub const MAX_QUEUE: usize = 1000;

/// Includes what web editors and Chinese input methods leave behind, without Unicode's tables.
fn is_space(character: char) -> bool {
    character.is_ascii_whitespace() || matches!(character, '\u{a0}' | '\u{3000}' | '\u{feff}')
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// Reads rows, top first, split by `/` or line ends. Walls, a floor and a first line that gives the height are skipped.
pub fn read_board(text: &str) -> Result<Field, Error> {
    read_rows("board", text)
}

/// As [`read_board`], for the option `name`.
pub(crate) fn read_rows(name: &str, text: &str) -> Result<Field, Error> {
    let mut field = Field::default();
    let mut count = 0;
    for line in text.split(['/', '\n', '\r']).map(trim) {
        let is_height = count == 0 && line.len() < 3 && line.bytes().all(|byte| byte.is_ascii_digit());
        if is_height || line.bytes().all(|byte| b"|+-=`".contains(&byte)) {
            continue;
        }
        count += 1;
        let row = read_row(name, line, count)?;
        if count > HEIGHT as u32 || !field.raise(row) {
            return Err(Code::TooManyRows.with(&[name, "40"]));
        }
    }
    Ok(field)
}

fn read_row(name: &str, line: &str, number: u32) -> Result<[Cell; WIDTH], Error> {
    let number = &decimal(number);
    let mut row = [EMPTY; WIDTH];
    let mut width = 0;
    for character in line.chars() {
        let cell = match (character, Kind::from_letter(character)) {
            (_, Some(kind)) => kind as Cell,
            ('.' | '_', _) => EMPTY,
            ('#' | 'X' | 'x' | 'G' | 'g', _) => GARBAGE,
            ('|', _) => continue,
            _ => return Err(Code::BadCell.with(&[name, number, &String::from(character)])),
        };
        if let Some(place) = row.get_mut(width) {
            *place = cell;
        }
        width += 1;
    }
    if width == WIDTH { Ok(row) } else { Err(Code::RowWidth.with(&[name, number, &decimal(width as u32)])) }
}

/// Reads piece letters, with or without commas and spaces between them.
pub fn read_queue(text: &str) -> Result<Vec<Kind>, Error> {
    let mut queue = Vec::new();
    for character in text.chars() {
        match Kind::from_letter(character) {
            Some(_) if queue.len() == MAX_QUEUE => {
                return Err(Code::TooManyPieces.with(&["queue", "1000"]));
            }
            Some(kind) => queue.push(kind),
            None if is_space(character) || matches!(character, ',' | '，') => {}
            None => return Err(Code::BadPiece.with(&["queue", &String::from(character)])),
        }
    }
    Ok(queue)
}
