//! Text as editors and shells save it: UTF-8, or UTF-16 with a byte-order mark.

use std::borrow::Cow;

/// Drops a byte-order mark and turns UTF-16 into UTF-8. Any other bytes pass unchanged.
pub fn to_utf8(bytes: &[u8]) -> Result<Cow<'_, [u8]>, String> {
    let (body, high) = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => return Ok(rest.into()),
        [0xFF, 0xFE, rest @ ..] => (rest, 1),
        [0xFE, 0xFF, rest @ ..] => (rest, 0),
        _ => return Ok(bytes.into()),
    };
    let unit = |pair: &[u8]| u16::from_be_bytes([pair[high], pair[1 - high]]);
    let units: Vec<u16> = body.chunks_exact(2).map(unit).collect();
    match String::from_utf16(&units) {
        Ok(text) if body.len() % 2 == 0 => Ok(text.into_bytes().into()),
        _ => Err("the text is damaged UTF-16; save it as UTF-8".into()),
    }
}

/// Like [`to_utf8`], and the result must be text.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    String::from_utf8(to_utf8(bytes)?.into_owned()).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        format!("line {line} is not UTF-8 text (GBK, perhaps); save it as UTF-8")
    })
}
