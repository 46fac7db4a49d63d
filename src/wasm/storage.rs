use crate::records::{Store, Unavailable};

/// Looks the store up afresh each time, since even that can throw.
pub struct LocalStorage;

fn storage() -> Result<web_sys::Storage, Unavailable> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or(Unavailable)
}

impl Store for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        storage()?.get_item(key).map_err(|_| Unavailable)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Unavailable> {
        storage()?.set_item(key, text).map_err(|_| Unavailable)
    }
}
