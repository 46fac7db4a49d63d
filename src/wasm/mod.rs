//! The exports to JavaScript. `www/engine/` wraps them, and checks times and actions before they get
//! here, so that the calls made in every frame can't fail and allocate nothing.

// The searches' large tables, and a file being read, would double in size under this allocator.
#[cfg(not(any(target_feature = "atomics", feature = "solver", feature = "import")))]
mod allocator;
#[cfg(feature = "bot")]
mod bot;
#[cfg(feature = "bot")]
mod coach;
#[cfg(feature = "drills")]
mod drills;
#[cfg(feature = "figure")]
mod figure;
#[cfg(feature = "fumen")]
mod fumen;
#[cfg(feature = "play")]
mod game;
#[cfg(feature = "import")]
mod import;
#[cfg(feature = "drills")]
mod mining;
#[cfg(feature = "drills")]
mod openers;
#[cfg(feature = "play")]
mod options;
#[cfg(feature = "play")]
mod records;
#[cfg(feature = "records")]
mod records_archive;
#[cfg(feature = "room")]
mod room;
#[cfg(feature = "drills")]
mod solver;
#[cfg(feature = "drills")]
mod sparring;
#[cfg(feature = "tables")]
mod tables;
#[cfg(feature = "records")]
mod training;
mod values;

#[cfg(feature = "play")]
pub use {game::Game, records::Book};

use wasm_bindgen::JsValue;

impl From<crate::Error> for JsValue {
    fn from(error: crate::Error) -> JsValue {
        let thrown = js_sys::Error::new(&error.message()).into();
        values::assign(
            &thrown,
            &[
                ("code", error.words.name.into()),
                ("values", values::list(error.values())),
                ("given", error.given.into()),
            ],
        );
        thrown
    }
}
