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
    for (index, row) in rows_in(name, text).enumerate() {
        let row = row?;
        let wrong_width =
            |_| Code::RowWidth.with(&[name, &decimal(index as u32 + 1), &decimal(row.len() as u32)]);
        if !field.raise(<[Cell; WIDTH]>::try_from(&row[..]).map_err(wrong_width)?) {
            return Err(too_many_rows(name));
        }
    }
    Ok(field)
}

fn too_many_rows(name: &str) -> Error {
    Code::TooManyRows.with(&[name, "40"])
}

/// The cells of each row, top first, however many there are.
pub(crate) fn rows_in(name: &str, text: &str) -> impl Iterator<Item = Result<Vec<Cell>, Error>> {
    let mut count = 0;
    text.split(['/', '\n', '\r']).map(trim).filter_map(move |line| {
        let is_height = count == 0 && line.len() < 3 && line.bytes().all(|byte| byte.is_ascii_digit());
        if is_height || line.bytes().all(|byte| b"|+-=`".contains(&byte)) {
            return None;
        }
        count += 1;
        Some(if count > HEIGHT as u32 { Err(too_many_rows(name)) } else { read_row(name, line, count) })
    })
}

fn read_row(name: &str, line: &str, number: u32) -> Result<Vec<Cell>, Error> {
    let mut row = Vec::new();
    for character in line.chars() {
        row.push(match (character, Kind::from_letter(character)) {
            (_, Some(kind)) => kind as Cell,
            ('.' | '_', _) => EMPTY,
            ('#' | 'X' | 'x' | 'G' | 'g', _) => GARBAGE,
            ('|', _) => continue,
            _ => return Err(Code::BadCell.with(&[name, &decimal(number), &String::from(character)])),
        });
    }
    Ok(row)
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
