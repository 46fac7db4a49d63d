//! Bits as URL-safe text, in an envelope that tells cut-off, damaged and newer data apart.
//! Replays and saves both use it.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const SYMBOL_BITS: usize = 6;
const LENGTH_SYMBOLS: usize = 4;
const CHECKSUM_SYMBOLS: usize = 6;
/// A number under 128 takes a byte, as most gaps between key presses do.
const LOW_BITS: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It doesn't start as this kind of text does.
    Foreign,
    CutOff,
    Damaged,
    Newer,
}

/// A growing string of bits, six to a symbol, lowest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bits {
    symbols: Vec<u8>,
    length: usize,
}

impl Bits {
    pub fn flag(&mut self, flag: bool) {
        let place = self.length % SYMBOL_BITS;
        if place == 0 {
            self.symbols.push(0);
        }
        if let Some(symbol) = self.symbols.last_mut() {
            *symbol |= u8::from(flag) << place;
        }
        self.length += 1;
    }

    pub fn fixed(&mut self, value: u64, width: u32) {
        for bit in 0..width {
            self.flag(value >> bit & 1 == 1);
        }
    }

    /// An exponential Golomb code: each leading 1 skips a range, and the next range is twice as wide.
    pub fn number(&mut self, mut value: u64) {
        let mut width = LOW_BITS;
        while width < u64::BITS && value >> width != 0 {
            self.flag(true);
            value -= 1 << width;
            width += 1;
        }
        self.flag(false);
        self.fixed(value, width);
    }

    /// Rewrites the number that the bits begin with. It and the new one must be under 32, so as to lie in one symbol.
    pub fn change_version(&mut self, version: u8) {
        if let Some(symbol) = self.symbols.first_mut() {
            *symbol = version << 1;
        }
    }

    /// The whole text: prefix, length, these bits, checksum. None if the length doesn't fit.
    pub fn seal(&self, prefix: &str) -> Option<String> {
        if self.symbols.len() >> (LENGTH_SYMBOLS * SYMBOL_BITS) != 0 {
            return None;
        }
        let mut text = String::from(prefix);
        push_symbols(&mut text, self.symbols.len() as u64, LENGTH_SYMBOLS);
        for &symbol in &self.symbols {
            push_symbols(&mut text, symbol.into(), 1);
        }
        let checksum = crc32(text.as_bytes());
        push_symbols(&mut text, checksum.into(), CHECKSUM_SYMBOLS);
        Some(text)
    }

    pub fn unseal(text: &str, prefix: &str) -> Result<Bits, Fault> {
        let text = text.as_bytes().trim_ascii();
        let Some(rest) = text.strip_prefix(prefix.as_bytes()) else {
            let is_start = !text.is_empty() && prefix.as_bytes().starts_with(text);
            return Err(if is_start { Fault::CutOff } else { Fault::Foreign });
        };
        let (length, rest) = rest.split_at_checked(LENGTH_SYMBOLS).ok_or(Fault::CutOff)?;
        let (body, checksum) = rest.split_at_checked(read_symbols(length)? as usize).ok_or(Fault::CutOff)?;
        let covered = &text[..text.len() - checksum.len()];
        if checksum.len() < CHECKSUM_SYMBOLS {
            return Err(Fault::CutOff);
        }
        // A fuzzer cannot forge a checksum, and would never get past it.
        let is_intact = cfg!(fuzzing) || read_symbols(checksum) == Ok(u64::from(crc32(covered)));
        if checksum.len() > CHECKSUM_SYMBOLS || !is_intact {
            return Err(Fault::Damaged);
        }
        Bits::from_bare(body)
    }

    /// The bits alone, for a line that delivers them whole or not at all.
    pub fn bare(&self) -> String {
        self.symbols.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])).collect()
    }

    pub fn from_bare(symbols: &[u8]) -> Result<Bits, Fault> {
        let mut bits = Bits::default();
        for &symbol in symbols {
            bits.fixed(read_symbols(&[symbol])?, SYMBOL_BITS as u32);
        }
        Ok(bits)
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn reader(&self, position: usize) -> Reader<'_> {
        Reader { bits: self, position }
    }
}

fn push_symbols(text: &mut String, value: u64, count: usize) {
    for index in 0..count {
        text.push(ALPHABET[(value >> (index * SYMBOL_BITS)) as usize % ALPHABET.len()].into());
    }
}

fn read_symbols(text: &[u8]) -> Result<u64, Fault> {
    text.iter().rev().try_fold(0, |value, letter| {
        let symbol = ALPHABET.iter().position(|known| known == letter).ok_or(Fault::Damaged)?;
        Ok(value << SYMBOL_BITS | symbol as u64)
    })
}

fn crc32(bytes: &[u8]) -> u32 {
    let mut crc = u32::MAX;
    for &byte in bytes {
        crc ^= u32::from(byte);
        for _ in 0..8 {
            crc = (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
        }
    }
    !crc
}

/// Reads what [`Bits`] wrote. Every method gives None past the end.
pub struct Reader<'a> {
    bits: &'a Bits,
    pub position: usize,
}

impl Reader<'_> {
    pub fn flag(&mut self) -> Option<bool> {
        let symbol = self.bits.symbols.get(self.position / SYMBOL_BITS)?;
        let flag = symbol >> (self.position % SYMBOL_BITS) & 1 == 1;
        self.position += 1;
        Some(flag)
    }

    pub fn fixed(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, bit| Some(value | u64::from(self.flag()?) << bit))
    }

    pub fn number(&mut self) -> Option<u64> {
        let (mut skipped, mut width) = (0_u64, LOW_BITS);
        while self.flag()? {
            skipped += 1_u64.checked_shl(width)?;
            width += 1;
        }
        skipped.checked_add(self.fixed(width)?)
    }

    pub fn small_number(&mut self) -> Option<u32> {
        self.number()?.try_into().ok()
    }

    /// Reads a version number, which must be from 1 to `latest`.
    pub fn version(&mut self, latest: u64) -> Result<(), Fault> {
        match self.number() {
            Some(version) if version > latest => Err(Fault::Newer),
            Some(1..) => Ok(()),
            _ => Err(Fault::Damaged),
        }
    }

    /// Whether no more than the last symbol's padding is left.
    pub fn is_finished(&self) -> bool {
        self.position.div_ceil(SYMBOL_BITS) == self.bits.symbols.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_every_size_survive_the_text() {
        let values = [0, 127, 128, 383, 384, 1 << 32, (1 << 53) - 1, u64::MAX];
        let mut bits = Bits::default();
        values.iter().for_each(|&value| bits.number(value));
        let read = Bits::unseal(&bits.seal("T").unwrap(), "T").unwrap();
        let mut reader = read.reader(0);
        assert_eq!(values.map(|_| reader.number()), values.map(Some));
        assert!(reader.is_finished());
    }

    #[test]
    fn the_checksum_is_the_standard_crc32() {
        assert_eq!(crc32(b"123456789"), 0xcbf4_3926);
    }
}
