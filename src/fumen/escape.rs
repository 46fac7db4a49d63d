//! JavaScript's old `escape`: `%XX` is a Latin-1 character, and `%uXXXX` a UTF-16 unit.

pub fn escape(text: &str) -> Vec<u8> {
    let mut escaped = Vec::new();
    for unit in text.encode_utf16() {
        let (prefix, width): (&[u8], u32) = match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => {
                escaped.push(byte);
                continue;
            }
            Ok(_) => (b"%", 2),
            Err(_) => (b"%u", 4),
        };
        escaped.extend(prefix);
        escaped
            .extend((0..width).rev().map(|place| b"0123456789ABCDEF"[usize::from(unit >> (4 * place) & 15)]));
    }
    escaped
}

/// A `%` that starts no escape stays as it is.
pub fn unescape(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut units: Vec<u16> = pieces.next().unwrap_or_default().encode_utf16().collect();
    for piece in pieces {
        let escaped =
            piece.strip_prefix('u').map_or_else(|| leading_hex(piece, 2), |rest| leading_hex(rest, 4));
        let (unit, rest) = escaped.unwrap_or((b'%'.into(), piece));
        units.push(unit);
        units.extend(rest.encode_utf16());
    }
    String::from_utf16_lossy(&units)
}

fn leading_hex(text: &str, width: usize) -> Option<(u16, &str)> {
    let (digits, rest) = text.split_at_checked(width)?;
    Some((digits.chars().try_fold(0, |unit, digit| Some(unit << 4 | digit.to_digit(16)? as u16))?, rest))
}
