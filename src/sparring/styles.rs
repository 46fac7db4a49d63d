//! How each partner plays. `cargo bench --bench sparring` sets them beside people.

use super::{Style, Taste};

/// What anyone does to stay alive.
pub const DIGGING: Taste = Taste {
    clears: [0.2, 0.5, 0.9, 2.0],
    spin: 0.6,
    combo: 0.3,
    slot: 0.0,
    well: 0.0,
    cover: 0.2,
    step: 0.05,
    wall_rows: 0,
};

const STACKING: Taste =
    Taste { clears: [-0.3, -0.3, -0.3, 2.0], combo: 0.1, slot: 0.6, well: 0.15, cover: 0.1, ..DIGGING };

const fn style(taste: Taste, (sight, plans): (usize, usize), whim: f32, slips: u32) -> Style {
    Style { taste, sight, plans, whim, slips, knows_openers: false }
}

/// In the order of `training::partners`, whose last is the bot itself.
pub const STYLES: [Style; 5] = [
    style(
        Taste { clears: [-0.1, 0.0, 0.2, 0.8], combo: 0.0, well: 0.08, cover: 0.06, ..DIGGING },
        (1, 1),
        0.35,
        80,
    ),
    style(
        Taste { clears: [0.0, 0.0, 0.0, 2.5], spin: 0.3, slot: 0.25, well: 0.3, ..STACKING },
        (3, 4),
        0.3,
        30,
    ),
    style(
        Taste { clears: [-0.35, 0.1, 0.2, 2.4], combo: 0.9, slot: 0.5, well: 0.25, cover: 0.25, ..STACKING },
        (4, 5),
        0.2,
        15,
    ),
    style(
        Taste { clears: [-5.0; 4], combo: 1.5, slot: 0.0, well: 0.4, wall_rows: 9, ..STACKING },
        (5, 10),
        0.1,
        8,
    ),
    Style {
        knows_openers: true,
        ..style(
            Taste {
                clears: [-0.45, -0.1, 0.0, 2.6],
                combo: 0.6,
                well: 0.25,
                spin: 1.2,
                slot: 1.2,
                ..STACKING
            },
            (4, 6),
            0.1,
            6,
        )
    },
];
