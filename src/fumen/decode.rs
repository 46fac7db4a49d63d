use super::caption::carried_over;
use super::digits::Digits;
use super::escape::unescape;
use super::sheet::{HAS_COMMENT, NO_LOCK, Sheet, UNCHANGED};
use super::{MAX_PAGES, Page, fault_on_page, too_many_pages};
use crate::Error;
use crate::rules::Field;

/// Reads a fumen of version 115 or 110, alone or in an address. It has at least one page.
pub fn decode(text: &str) -> Result<Vec<Page>, Error> {
    let (digits, height) = Digits::find(text)?;
    let mut reader =
        Reader { digits, sheet: Sheet::empty(height), unchanged_pages: 0, comment: String::new() };
    let mut pages = Vec::new();
    while pages.is_empty() || !reader.digits.is_finished() {
        if pages.len() == MAX_PAGES {
            return Err(too_many_pages());
        }
        pages.push(reader.page().map_err(|fault| fault_on_page(pages.len(), fault))?);
    }
    Ok(pages)
}

struct Reader {
    digits: Digits,
    sheet: Sheet,
    unchanged_pages: usize,
    comment: String,
}

impl Reader {
    fn page(&mut self) -> Result<Page, &'static str> {
        match self.unchanged_pages {
            0 => self.change_field()?,
            _ => self.unchanged_pages -= 1,
        }
        let (piece, flags) = self.sheet.read_action(self.digits.number(3)?);
        if piece.is_some_and(|piece| !Field::default().fits(piece)) {
            return Err("is damaged: its piece is outside the field");
        }
        let comment =
            if flags & HAS_COMMENT != 0 { self.comment()? } else { std::mem::take(&mut self.comment) };
        let page = Page { board: self.sheet.board(), piece, comment, is_unlocked: flags & NO_LOCK != 0 };
        self.comment =
            carried_over(&page.comment, piece.filter(|_| !page.is_unlocked).map(|piece| piece.kind));
        self.sheet.finish_page(piece, flags);
        Ok(page)
    }

    fn change_field(&mut self) -> Result<(), &'static str> {
        const DAMAGED: &str = "is damaged: its field is not valid";
        let size = self.sheet.values.len();
        let mut done = 0;
        while done < size {
            let run = self.digits.number(2)?;
            let (change, length) = (run / size, run % size + 1);
            if change == UNCHANGED && length == size {
                self.unchanged_pages = self.digits.number(1)?;
            }
            // Some tools write a last run that is too long, which is harmless if it changes nothing.
            if change != UNCHANGED {
                for value in self.sheet.values.get_mut(done..done + length).ok_or(DAMAGED)? {
                    let changed = (*value + change as u8).checked_sub(UNCHANGED as u8);
                    *value = changed.filter(|&value| value <= 8).ok_or(DAMAGED)?;
                }
            }
            done += length;
        }
        Ok(())
    }

    fn comment(&mut self) -> Result<String, &'static str> {
        let length = self.digits.number(2)?;
        let mut escaped = String::new();
        while escaped.len() < length {
            let mut four = self.digits.number(5)?;
            for _ in 0..(length - escaped.len()).min(4) {
                escaped.push(char::from(b' ' + (four % 96) as u8));
                four /= 96;
            }
        }
        Ok(unescape(&escaped))
    }
}
