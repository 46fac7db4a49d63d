//! The events that bear on play: keys, and the server's word of attacks.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::file::whole;
use super::{damaged, unsimulated};
use crate::Error;
use crate::game::Action;

/// In the order of [`Action`].
const KEYS: [&str; 8] =
    ["moveLeft", "moveRight", "softDrop", "hardDrop", "rotateCW", "rotateCCW", "rotate180", "hold"];
/// Far beyond any real game. They keep the work on a board in proportion to its length.
const MOST_MESSAGES: usize = 20_000;
const LARGEST_ATTACK: u64 = 10_000;

#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// A key that does nothing still splits its frame. A hoisted one was held through the countdown.
    Key {
        action: Option<Action>,
        is_down: bool,
        subframe: f64,
        is_hoisted: bool,
    },
    Attack(Attack),
    /// The attack with this id may soon rise.
    Confirm(u64),
}

#[derive(Clone, Copy, Debug)]
pub struct Attack {
    pub id: u64,
    pub lines: u32,
    /// How many of this player's attacks the sender had heard of.
    pub acknowledged: u64,
    /// Only version 15 is told the hole.
    pub column: usize,
}

#[derive(Deserialize)]
struct Key<'a> {
    #[serde(borrow)]
    key: Cow<'a, str>,
    subframe: Option<f64>,
    hoisted: Option<bool>,
}

/// Takes each event's frame, type and data.
pub fn read<'a>(
    entries: impl Iterator<Item = (u32, &'a str, Option<&'a RawValue>)>,
) -> Result<Vec<(u32, Event)>, Error> {
    let (mut events, mut seen) = (Vec::new(), BTreeSet::new());
    for (frame, kind, data) in entries {
        if kind == "keydown" || kind == "keyup" {
            let key: Key = data.and_then(|data| serde_json::from_str(data.get()).ok()).ok_or_else(damaged)?;
            if key.key == "retry" && kind == "keydown" {
                break;
            }
            let action = KEYS.iter().position(|&name| name == key.key).map(|number| Action::ALL[number]);
            let subframe = key.subframe.unwrap_or(0.0).clamp(0.0, 1.0);
            let is_hoisted = key.hoisted == Some(true);
            events.push((frame, Event::Key { action, is_down: kind == "keydown", subframe, is_hoisted }));
        } else if kind == "ige" {
            let message = whole(data)?;
            if seen.insert(message["id"].as_u64().ok_or_else(damaged)?) {
                events.extend(from_server(&message)?.map(|event| (frame, event)));
            }
            if seen.len() > MOST_MESSAGES {
                return Err(damaged());
            }
        }
    }
    Ok(events)
}

fn from_server(message: &Value) -> Result<Option<Event>, Error> {
    // Before version 19, it is wrapped once more.
    let message = if message["type"] == "ige" { &message["data"] } else { message };
    let payload = &message["data"];
    let field = |name: &str| payload.get(name).unwrap_or(&message[name]);
    let number = |name| field(name).as_u64().unwrap_or(0);
    if field("targets").as_array().is_some_and(|targets| targets.len() > 1) {
        return Err(unsimulated("players", ""));
    }
    Ok(match message["type"].as_str().filter(|_| payload["type"] == "garbage") {
        Some("interaction") if number("amt") > LARGEST_ATTACK => return Err(damaged()),
        Some("interaction") => Some(Event::Attack(Attack {
            id: number("cid"),
            lines: number("amt") as u32,
            acknowledged: number("ackiid"),
            column: number("column") as usize,
        })),
        Some("interaction_confirm") => Some(Event::Confirm(number("cid"))),
        _ => None,
    })
}
