//! What pages ask the reader to build.

use super::Page;
use super::picture::{building_order, can_reach, field_of, grey_and_whole};
use crate::options::MAX_QUEUE;
use crate::rules::{Cell, Field, HEIGHT, Kind, Piece};

/// So that the whole of a stage can be seen in the well.
const MOST_ROWS_PLAYED: usize = 16;

/// Pieces placed one after another, with nothing else changing between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub start: Field,
    /// The start and the pieces, with the rows that they clear put back.
    pub picture: Field,
    /// Empty if no order was found.
    pub order: Vec<Kind>,
    /// The index of the last page that it takes a piece from.
    pub last_page: usize,
}

impl Stage {
    pub fn between(start: Field, picture: Field) -> Stage {
        let order = building_order(&start, &picture).unwrap_or_default();
        Stage { start, picture, order, last_page: 0 }
    }

    /// Whether its pieces leave these cells filled, once full rows have gone.
    pub fn ends_as(&self, field: &Field) -> bool {
        let [own, other] = [&self.picture, field].map(|field| {
            let mut field = field.clone();
            field.clear_full_rows();
            field.outline()
        });
        own == other
    }

    /// A coloured picture, built on its grey cells.
    pub fn of_picture(board: &Field) -> Stage {
        let (grey, whole) = grey_and_whole(board);
        Stage::between(grey, whole)
    }
}

/// The pieces that stay where the pages put them, each with its page's index.
pub fn steps(pages: &[Page]) -> impl Iterator<Item = (usize, Piece)> {
    let placed =
        pages.iter().enumerate().filter(|(index, page)| !page.is_unlocked || index + 1 == pages.len());
    placed.filter_map(|(index, page)| Some((index, page.piece?)))
}

/// A new stage begins wherever the fumen changes the board, or the picture would pass `most_rows`.
pub fn merge(pages: &[Page], most_rows: usize) -> Vec<Stage> {
    let mut stages = Vec::new();
    let (mut field, mut picture) = (Field::default(), *Field::default().rows());
    // For each row of the field, its row in the picture.
    let mut rows = Vec::new();
    for (index, piece) in steps(pages) {
        let board = &pages[index].board;
        let top = rows.get(piece.cells()[0].1 as usize);
        let fits = top.is_some_and(|&top| top < most_rows || rows.len() == HEIGHT);
        if !fits || board.outline() != field.outline() {
            (field, picture, rows) = (board.clone(), *board.rows(), (0..HEIGHT).collect());
            let (start, picture) = (board.clone(), Field::default());
            stages.push(Stage { start, picture, order: Vec::new(), last_page: index });
        }
        for (x, y) in piece.cells() {
            picture[rows[y as usize]][x as usize] = piece.kind as Cell;
        }
        field.place(piece);
        let (cleared, mut y) = (field.clear_full_rows(), 0);
        rows.retain(|_| {
            y += 1;
            cleared >> (y - 1) & 1 == 0
        });
        if let Some(stage) = stages.last_mut() {
            stage.order.push(piece.kind);
            (stage.picture, stage.last_page) = (field_of(picture.into_iter()), index);
        }
    }
    stages
}

/// The pages that belong with the first: none if it is a coloured picture that does not lead on to pieces.
pub fn sequel(pages: &[Page]) -> &[Page] {
    let Some((index, _)) = steps(pages).next() else { return &pages[..pages.len().min(1)] };
    let (grey, whole) = grey_and_whole(&pages[0].board);
    let mut cleared = whole.clone();
    cleared.clear_full_rows();
    let leads_on = [&whole, &cleared].iter().any(|board| board.outline() == pages[index].board.outline());
    if leads_on || pages[0].piece.is_some() || grey == whole { pages } else { &pages[..1] }
}

/// What there is to build from the first of these pages: their steps, or else its picture.
pub fn plan(pages: &[Page]) -> Vec<Stage> {
    let mut stages = merge(sequel(pages), MOST_ROWS_PLAYED);
    if stages.is_empty() {
        stages.extend(pages.first().map(|page| Stage::of_picture(&page.board)));
    }
    stages
}

/// The same, if a player can do it. Where the pages' own order cannot be played, another is sought.
pub fn playable_plan(pages: &[Page]) -> Option<Vec<Stage>> {
    let mut stages = plan(pages);
    let mut moves = steps(sequel(pages));
    if stages.iter().map(|stage| stage.order.len()).sum::<usize>() > MAX_QUEUE {
        return None;
    }
    for stage in &mut stages {
        let own = moves.by_ref().take(stage.order.len());
        if own.filter(|&(index, piece)| !can_reach(&pages[index].board, piece)).count() > 0 {
            stage.order = building_order(&stage.start, &stage.picture)?;
        }
    }
    stages.iter().all(|stage| !stage.order.is_empty()).then_some(stages)
}

/// Whether the first page has pieces on it or after it, and is not only a position to play from.
pub fn shows_pieces(pages: &[Page]) -> bool {
    let picture = pages.first().map(|page| grey_and_whole(&page.board));
    steps(sequel(pages)).next().is_some() || picture.is_some_and(|(grey, whole)| grey != whole)
}
