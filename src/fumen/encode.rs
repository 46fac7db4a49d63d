use super::caption::carried_over;
use super::digits::push_number;
use super::escape::escape;
use super::sheet::{GUIDELINE_COLOURS, HAS_COMMENT, NO_LOCK, Sheet, UNCHANGED};
use super::{Fault, MAX_LENGTH, MAX_PAGES, Page, fault_on_page, too_long, too_many_pages};
use crate::{Code, Error};

const PREFIX: &str = "v115@";
const HEIGHT: usize = 23;
const MAX_COMMENT: usize = 4095;

/// Writes version 115, and refuses whatever [`decode`](super::decode) could not give back.
pub fn encode(pages: &[Page]) -> Result<String, Error> {
    if pages.is_empty() {
        return Err(Code::FumenEmpty.with(&["fumen"]));
    }
    if pages.len() > MAX_PAGES {
        return Err(too_many_pages());
    }
    let mut writer =
        Writer { data: Vec::new(), base: Sheet::empty(HEIGHT), unchanged: None, comment: String::new() };
    for (index, page) in pages.iter().enumerate() {
        let flags = if index == 0 { GUIDELINE_COLOURS } else { 0 };
        writer.page(page, flags).map_err(|fault| fault_on_page(index, fault))?;
        if PREFIX.len() + writer.data.len() > MAX_LENGTH {
            return Err(too_long());
        }
    }
    Ok(PREFIX.chars().chain(writer.data.into_iter().map(char::from)).collect())
}

struct Writer {
    data: Vec<u8>,
    base: Sheet,
    /// During a run of unchanged pages: where its count is written, and that count.
    unchanged: Option<(usize, usize)>,
    comment: String,
}

impl Writer {
    fn page(&mut self, page: &Page, mut flags: usize) -> Result<(), Fault> {
        if page.board.stack_height() > HEIGHT {
            return Err(Code::PageTooHigh.words());
        }
        self.field(Sheet::of(&page.board, HEIGHT));
        let has_comment = page.comment != self.comment;
        flags |= (usize::from(has_comment) * HAS_COMMENT) | (usize::from(page.is_unlocked) * NO_LOCK);
        let action = self.base.action(page.piece, flags).ok_or(Code::PagePiece.words())?;
        push_number(&mut self.data, action, 3);
        if has_comment {
            self.comment(&page.comment)?;
        }
        self.comment = carried_over(&page.comment, page.locked().map(|piece| piece.kind));
        self.base.finish_page(page.piece, flags);
        Ok(())
    }

    fn field(&mut self, sheet: Sheet) {
        let is_unchanged = sheet == self.base;
        if let (true, Some((place, count @ ..63))) = (is_unchanged, self.unchanged) {
            push_number(&mut self.data, count + 1, 1);
            self.data.swap_remove(place);
            self.unchanged = Some((place, count + 1));
            return;
        }
        let pairs = sheet.values.iter().zip(&self.base.values);
        let changes: Vec<u8> = pairs.map(|(now, before)| now + UNCHANGED as u8 - before).collect();
        for run in changes.chunk_by(|left, right| left == right) {
            push_number(&mut self.data, usize::from(run[0]) * changes.len() + run.len() - 1, 2);
        }
        self.unchanged = is_unchanged.then_some((self.data.len(), 0));
        if is_unchanged {
            push_number(&mut self.data, 0, 1);
        }
        self.base = sheet;
    }

    fn comment(&mut self, comment: &str) -> Result<(), Fault> {
        let escaped = escape(comment);
        if escaped.len() > MAX_COMMENT {
            return Err(Code::PageComment.words());
        }
        push_number(&mut self.data, escaped.len(), 2);
        for four in escaped.chunks(4) {
            let value = four.iter().rfold(0, |value, &byte| value * 96 + usize::from(byte - b' '));
            push_number(&mut self.data, value, 5);
        }
        Ok(())
    }
}
