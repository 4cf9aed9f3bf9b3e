//! A document packed into a URL fragment: `v1.`, then its TOML as zlib in unpadded base64url.
//!
//! zlib's checksum tells a damaged link from a different document. The packed form has no character
//! that means anything in a URL, in HTML or to a shell.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::text::Message;

const VERSION: &str = "1";
/// In characters. Linux passes an argument of up to 128 KiB.
pub const LONGEST_FRAGMENT: usize = 120_000;
/// In bytes, unpacked.
pub const LARGEST_DOCUMENT: usize = 1 << 20;

/// The fragment, without its `#`. Nothing is packed that would not unpack.
pub fn pack(document: &str) -> Result<String, Message> {
    let packed = || format!("v{VERSION}.{}", squeeze(document.as_bytes(), 9));
    (document.len() <= LARGEST_DOCUMENT)
        .then(packed)
        .filter(|fragment| fragment.len() <= LONGEST_FRAGMENT)
        .ok_or_else(|| Message::new("error-too-large-to-share"))
}

/// Takes a whole link or only its fragment. What stands before the `#` is never looked at.
pub fn unpack(link: &str) -> Result<Vec<u8>, Message> {
    let damaged = || Message::new("error-link-damaged");
    let too_large = || {
        Message::new("error-link-too-large")
            .with("characters", LONGEST_FRAGMENT)
            .with("megabytes", LARGEST_DOCUMENT >> 20)
    };
    let fragment = fragment(link);
    // Mail programs break long lines.
    let fragment: String = fragment.chars().filter(|c| !c.is_whitespace()).take(LONGEST_FRAGMENT + 1).collect();
    if fragment.len() > LONGEST_FRAGMENT {
        return Err(too_large());
    }
    let (version, packed) = split_version(&fragment).ok_or_else(damaged)?;
    if version != VERSION {
        return Err(Message::new("error-link-newer"));
    }
    unsqueeze(packed, LARGEST_DOCUMENT)
        .map_err(|status| if status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() })
}

/// Bytes as zlib in base64url. `effort` runs from 1 to 9.
pub fn squeeze(bytes: &[u8], effort: u8) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, effort))
}

pub fn unsqueeze(text: &str, most_bytes: usize) -> Result<Vec<u8>, TINFLStatus> {
    let deflated = URL_SAFE_NO_PAD.decode(text).map_err(|_| TINFLStatus::Failed)?;
    decompress_to_vec_zlib_with_limit(&deflated, most_bytes).map_err(|error| error.status)
}

/// Whether this text is meant as one of our links, be it whole or damaged.
pub fn is_link(text: &str) -> bool {
    text.contains('#') && split_version(fragment(text)).is_some()
}

fn fragment(link: &str) -> &str {
    link.rsplit_once('#').map_or(link, |(_, fragment)| fragment)
}

fn split_version(fragment: &str) -> Option<(&str, &str)> {
    let (version, packed) = fragment.strip_prefix('v')?.split_once('.')?;
    version.parse::<u32>().is_ok().then_some((version, packed))
}
