//! The browser's `localStorage`, which may refuse any call.

use super::host;
use crate::platform::store::Shelf;
use crate::text::Message;

pub struct LocalStorage;

/// Other pages of the same site, or of the same disk, share the storage.
fn key(name: &str) -> String {
    format!("nearmiss/{name}")
}

fn get(name: &str) -> Option<String> {
    host::get_item(&key(name)).ok().flatten()
}

fn refusal() -> Message {
    Message::new("error-browser-storage")
}

impl Shelf for LocalStorage {
    fn names(&self) -> Vec<String> {
        let keys = (0..).map_while(|index| host::item_key(index).ok().flatten());
        keys.filter_map(|found| Some(found.strip_prefix(&key(""))?.to_owned())).collect()
    }

    fn remove(&self, name: &str) {
        _ = host::remove_item(&key(name));
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, Message> {
        get(name).map(String::into_bytes).ok_or_else(refusal)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Message> {
        host::set_item(&key(name), text).map_err(|_| refusal())
    }

    fn rename(&self, name: &str, new_name: &str) -> Option<String> {
        self.write(new_name, &get(name)?).ok()?;
        host::remove_item(&key(name)).ok().map(|()| key(new_name))
    }
}
