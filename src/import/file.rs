//! Finds each board's stream in a file of either layout. It goes by shape, not by name.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::events::{self, Event};
use super::{damaged, unsimulated};
use crate::{Code, Error};

const MOST_ROUNDS: usize = 500;
/// A part that is read whole takes many times its length in memory. Real ones have a few kilobytes.
const LONGEST_PART: usize = 1 << 20;

pub struct File {
    pub mode: String,
    pub date: String,
    pub rounds: Vec<Vec<Stream>>,
}

pub struct Stream {
    pub name: String,
    pub options: Value,
    /// In the file's order, each with its frame.
    pub events: Vec<(u32, Event)>,
    pub last_frame: u32,
    claimed_frames: f64,
    /// Why it ended.
    pub reason: String,
    pub totals: Value,
    /// Rows from the top, or null.
    pub final_board: Value,
}

#[derive(Deserialize)]
struct Top<'a> {
    #[serde(borrow)]
    replay: Option<&'a RawValue>,
    data: Option<&'a RawValue>,
    #[serde(alias = "gametype")]
    gamemode: Option<&'a RawValue>,
    ts: Option<&'a RawValue>,
    users: Option<&'a RawValue>,
    user: Option<&'a RawValue>,
}

/// A stream or, in the new layout, a whole match.
#[derive(Deserialize)]
struct Body<'a> {
    #[serde(borrow)]
    rounds: Option<Vec<Vec<Seat<'a>>>>,
    frames: Option<f64>,
    events: Option<Vec<Entry<'a>>>,
    options: Option<&'a RawValue>,
    results: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Seat<'a> {
    username: Option<String>,
    #[serde(borrow)]
    replay: Box<Body<'a>>,
}

#[derive(Deserialize)]
struct OldRound<'a> {
    #[serde(borrow)]
    replays: Vec<Body<'a>>,
}

#[derive(Deserialize)]
struct Entry<'a> {
    frame: f64,
    #[serde(rename = "type", borrow)]
    kind: Cow<'a, str>,
    data: Option<&'a RawValue>,
}

/// Null for a part that is missing.
pub fn whole(part: Option<&RawValue>) -> Result<Value, Error> {
    let text = part.map_or("null", RawValue::get);
    Some(text)
        .filter(|text| text.len() <= LONGEST_PART)
        .and_then(|text| text.parse().ok())
        .ok_or_else(damaged)
}

fn text_of(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

impl File {
    pub fn read(text: &str) -> Result<File, Error> {
        let foreign = || Code::NotAReplay.with(&["replay, nor one from TETR.IO"]);
        let top: Top = serde_json::from_str(text).map_err(|error| match error {
            _ if error.is_eof() => Code::CutOff.with(&["replay"]),
            _ if error.is_syntax() && text.contains("\"subframe\"") => damaged(),
            _ => foreign(),
        })?;
        let body = top.replay.or(top.data).map(RawValue::get).filter(|body| body.contains("\"events\""));
        let mode = text_of(&whole(top.gamemode)?);
        if mode.starts_with("zenith") {
            return Err(unsimulated("zenith", ""));
        }
        let rounds = bodies_in(body.ok_or_else(foreign)?).ok_or_else(damaged)?;
        if rounds.iter().any(|round| round.len() > 2) {
            return Err(unsimulated("players", ""));
        }
        if rounds.len() > MOST_ROUNDS {
            return Err(Code::TooManyRounds.with(&["replay", &MOST_ROUNDS.to_string()]));
        }
        if rounds.is_empty() || rounds.iter().any(Vec::is_empty) {
            return Err(damaged());
        }
        let owner = text_of(&whole(top.users)?[0]["username"]) + &text_of(&whole(top.user)?["username"]);
        let streams = |round: Vec<Seat>| round.into_iter().map(|seat| Stream::of(seat, &owner)).collect();
        let rounds = rounds.into_iter().map(streams).collect::<Result<_, Error>>()?;
        Ok(File { mode, date: text_of(&whole(top.ts)?), rounds })
    }
}

fn bodies_in(text: &str) -> Option<Vec<Vec<Seat<'_>>>> {
    let nameless = |body| Seat { username: None, replay: Box::new(body) };
    if text.starts_with('[') {
        let rounds: Vec<OldRound> = serde_json::from_str(text).ok()?;
        return Some(
            rounds.into_iter().map(|round| round.replays.into_iter().map(nameless).collect()).collect(),
        );
    }
    let mut body: Body = serde_json::from_str(text).ok()?;
    Some(body.rounds.take().unwrap_or_else(|| vec![vec![nameless(body)]]))
}

impl Stream {
    fn of(Seat { username, replay: body }: Seat, owner: &str) -> Result<Stream, Error> {
        let entries = body.events.ok_or_else(damaged)?;
        let first = |kind| entries.iter().find(|entry| entry.kind == kind);
        let data_of = |kind| whole(first(kind).and_then(|entry| entry.data));
        let (mut end, mut results) = (data_of("end")?, whole(body.results)?);
        let take = |value: &mut Value, path| value.pointer_mut(path).map(Value::take);
        let options = match body.options {
            Some(_) => whole(body.options)?,
            None => take(&mut data_of("full")?, "/options").ok_or_else(damaged)?,
        };
        let claimed_frames = body.frames.unwrap_or(0.0);
        let reason = take(&mut results, "/gameoverreason").or_else(|| take(&mut end, "/reason"));
        let final_board = take(&mut end, "/game/board").or_else(|| take(&mut end, "/export/game/board"));
        let timed = entries.iter().map(|entry| (entry.frame as u32, &*entry.kind, entry.data));
        Ok(Stream {
            name: username.or(options["username"].as_str().map(String::from)).unwrap_or(owner.into()),
            events: events::read(timed)?,
            last_frame: first("end").map_or(claimed_frames, |entry| entry.frame) as u32,
            claimed_frames,
            reason: text_of(&reason.unwrap_or_default()),
            totals: take(&mut results, "/stats")
                .or_else(|| take(&mut end, "/export/stats"))
                .ok_or_else(damaged)?,
            final_board: final_board.unwrap_or_default(),
            options,
        })
    }

    /// The most that anything in it claims.
    pub fn minutes(&self) -> f64 {
        let latest = self.events.iter().map(|&(frame, _)| frame).fold(self.last_frame, u32::max);
        self.claimed_frames.max(latest.into()) / 3600.0
    }
}
