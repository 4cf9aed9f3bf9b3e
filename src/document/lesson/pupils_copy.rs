//! A teacher's lesson written out again for pupils, with neither its notes nor its comments.

use crate::document::reader::{Read, Value, read_document};
use crate::document::scene::FORMAT;
use crate::document::writer::{Writer, list, quoted};

pub(in crate::document) fn of(source: &str) -> Read<String> {
    read_document(source.as_bytes(), |document| {
        let mut out = Writer::new(FORMAT);
        out.value("for_pupils", true);
        for key in ["lesson", "page"] {
            out.value(key, inline(document.require(key)?)?);
        }
        Ok(out.finish())
    })
}

fn inline(value: Value) -> Read<String> {
    Ok(if value.is_table() {
        let entries = value.table()?.values().filter(|entry| !entry.key.eq_ignore_ascii_case("notes"));
        let entries = entries.map(|entry| Ok(format!("{} = {}", quoted(entry.key), inline(entry)?)));
        format!("{{ {} }}", entries.collect::<Read<Vec<_>>>()?.join(", "))
    } else if value.is_list() {
        list(value.list()?.into_iter().map(inline).collect::<Read<Vec<_>>>()?)
    } else {
        value.as_written().to_owned()
    })
}
