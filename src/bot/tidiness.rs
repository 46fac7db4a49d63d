//! The judgement for games that are about lines and not attack. A new hole costs about one.

use super::features::Profile;
use crate::analysis::board::Board;
use crate::rules::WIDTH;

/// Digging cares most for what lies on the topmost holes.
pub fn tidiness(board: &Board, is_digging: bool) -> f32 {
    let profile = Profile::of(board);
    let mut cost = 0.0;
    let (mut shadow, mut urgency) = (0, if is_digging { 0.16 } else { 0.06 });
    for y in (0..profile.height).rev() {
        let buried = shadow & !profile.rows[y];
        if buried != 0 {
            let cover = profile.height_of(buried.trailing_zeros() as usize) - y as i32 - 1;
            cost += 0.7 + 0.3 * buried.count_ones() as f32 + urgency * cover as f32;
            urgency *= 0.5;
        }
        shadow |= profile.rows[y];
    }
    let mut wells = [0, 0];
    for x in 0..WIDTH {
        let height = profile.height_of(x);
        let depth = profile.height_of(x.wrapping_sub(1)).min(profile.height_of(x + 1)) - height;
        wells = [wells[0].max(depth), wells[1].max(depth.min(wells[0]))];
        let step = if x > 0 { (height - profile.height_of(x - 1)).abs().min(4) } else { 0 };
        cost += 0.05 * step as f32 + 0.008 * height as f32 + 0.006 * (height - 11).max(0).pow(2) as f32;
    }
    // One well can wait for an I piece; a second competes with it.
    -(cost + 0.03 * (wells[0] - 2).max(0) as f32 + 0.2 * (wells[1] - 2).max(0) as f32)
}
