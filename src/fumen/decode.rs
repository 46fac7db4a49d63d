use super::caption::carried_over;
use super::digits::Digits;
use super::escape::unescape;
use super::sheet::{HAS_COMMENT, NO_LOCK, Sheet, UNCHANGED};
use super::{Fault, MAX_PAGES, Page, fault_on_page, too_many_pages};
use crate::error::decimal;
use crate::rules::Field;
use crate::{Code, Error};

/// More markers than this are not one fumen, quoted again and again.
const MOST_COPIES: usize = 8;

/// Reads the one fumen, of version 115 or 110, in an address or any other text. It has at least one page.
pub fn decode(text: &str) -> Result<Vec<Page>, Error> {
    let several = || Code::FumenSeveral.with(&["fumen"]);
    let mut found = Digits::find(text)?;
    if found.len() > MOST_COPIES {
        return Err(several());
    }
    // A link's words often repeat its address, whole or shortened.
    let longest = (0..found.len()).max_by_key(|&index| found[index].first_run().len()).unwrap_or(0);
    let digits = found.swap_remove(longest);
    let start = digits.first_run().to_vec();
    let pages = read_pages(digits)?;
    for other in found {
        let is_shortened = other.values.len() < start.len() && start.starts_with(&other.values);
        if !is_shortened && read_pages(other).as_ref() != Ok(&pages) {
            return Err(several());
        }
    }
    Ok(pages)
}

fn read_pages(digits: Digits) -> Result<Vec<Page>, Error> {
    let sheet = Sheet::empty(digits.height);
    let mut reader =
        Reader { digits, sheet, unchanged_pages: 0, comment: String::new(), may_be_words: false };
    let mut pages = Vec::new();
    while pages.is_empty() || !reader.digits.is_finished() {
        reader.may_be_words =
            !pages.is_empty() && reader.unchanged_pages == 0 && reader.digits.is_before_word();
        match reader.page() {
            Ok(_) if pages.len() == MAX_PAGES => return Err(too_many_pages()),
            Ok(page) => pages.push(page),
            Err(_) if reader.may_be_words => return Ok(pages),
            Err(fault) if fault.code == Code::PageCutOff => {
                return Err(cut_off(pages.len(), reader.digits.stray));
            }
            Err(fault) => return Err(fault_on_page(pages.len(), fault)),
        }
    }
    let Digits { stray, is_interrupted, .. } = reader.digits;
    let promises_more = stray.is_some() && reader.unchanged_pages > 0;
    if is_interrupted || promises_more { Err(cut_off(pages.len(), stray)) } else { Ok(pages) }
}

fn cut_off(index: usize, stray: Option<char>) -> Error {
    let Some(stray) = stray else { return fault_on_page(index, Code::PageCutOff.words()) };
    Code::PageInterrupted.with(&["fumen", &decimal(index as u32 + 1), &String::from(stray)])
}

struct Reader {
    digits: Digits,
    sheet: Sheet,
    unchanged_pages: usize,
    comment: String,
    /// The fumen may have ended, so only a faultless page counts as more of it.
    may_be_words: bool,
}

impl Reader {
    fn page(&mut self) -> Result<Page, Fault> {
        match self.unchanged_pages {
            0 => self.change_field()?,
            _ => self.unchanged_pages -= 1,
        }
        let (piece, flags) = self.sheet.read_action(self.digits.number(3)?);
        if piece.is_some_and(|piece| !Field::default().fits(piece)) {
            return Err(Code::PagePieceOutside.words());
        }
        let comment =
            if flags & HAS_COMMENT != 0 { self.comment()? } else { std::mem::take(&mut self.comment) };
        let page = Page { board: self.sheet.board(), piece, comment, is_unlocked: flags & NO_LOCK != 0 };
        self.comment = carried_over(&page.comment, page.locked().map(|piece| piece.kind));
        self.sheet.finish_page(piece, flags);
        Ok(page)
    }

    fn change_field(&mut self) -> Result<(), Fault> {
        const DAMAGED: Fault = Code::PageField.words();
        let size = self.sheet.values.len();
        let mut done = 0;
        while done < size {
            let run = self.digits.number(2)?;
            let (change, length) = (run / size, run % size + 1);
            if change == UNCHANGED && length == size {
                self.unchanged_pages = self.digits.number(1)?;
            }
            // Some tools write a last run that is too long, which is harmless if it changes nothing.
            if change != UNCHANGED || self.may_be_words {
                for value in self.sheet.values.get_mut(done..done + length).ok_or(DAMAGED)? {
                    let changed = (*value + change as u8).checked_sub(UNCHANGED as u8);
                    *value = changed.filter(|&value| value <= 8).ok_or(DAMAGED)?;
                }
            }
            done += length;
        }
        Ok(())
    }

    fn comment(&mut self) -> Result<String, Fault> {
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
