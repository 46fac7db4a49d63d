//! The TETR.IO files that `STACKWELL_REPLAYS` names.

use std::{env, fs};

use stackwell::import::{self, Board};

/// Each round's boards, from the files whose names begin with one of these letters, or from all.
pub fn rounds(prefixes: Option<String>) -> Vec<Vec<Board>> {
    let Ok(folder) = env::var("STACKWELL_REPLAYS") else {
        println!("STACKWELL_REPLAYS is not set.");
        return Vec::new();
    };
    let mut names = Vec::from_iter(
        fs::read_dir(&folder).expect("it is a folder").flatten().map(|entry| entry.file_name()),
    );
    names.sort();
    let names = names.iter().filter_map(|name| name.to_str()).filter(|name| {
        name.contains(".ttr") && prefixes.as_ref().is_none_or(|prefixes| prefixes.contains(&name[..1]))
    });
    let files =
        names.filter_map(|name| import::read(&fs::read_to_string(format!("{folder}/{name}")).ok()?).ok());
    files.flat_map(|file| file.rounds).collect()
}
