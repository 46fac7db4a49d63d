use std::fmt;

/// Why outside data was refused. The message names the option or the fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    /// Joins ready-made parts, since `format!` would add kilobytes to the wasm module.
    pub(crate) fn new(parts: &[&str]) -> Error {
        let mut message = String::new();
        for part in parts {
            message.push_str(part);
        }
        Error(message)
    }

    pub fn message(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// `to_string` without the formatting machinery.
pub(crate) fn decimal(number: u32) -> String {
    let mut digits = if number < 10 { String::new() } else { decimal(number / 10) };
    digits.push(char::from(b'0' + (number % 10) as u8));
    digits
}
