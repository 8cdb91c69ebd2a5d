//! Crockford's base 32, in which game IDs and tokens are written. A symbol is a number below 32.

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The length of a [`checksum`], in symbols.
pub const CHECK_SYMBOLS: usize = 4;

/// Writes symbols as digits and capital letters.
pub fn spell(symbols: &[u8]) -> String {
    symbols.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])).collect()
}

/// Reads one symbol, in either letter case. Letters that look like digits are read as those digits.
pub fn read_symbol(letter: char) -> Option<u8> {
    let plain = match letter.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.iter().position(|&known| char::from(known) == plain).map(|symbol| symbol as u8)
}

/// Appends `number` as `length` symbols, with the most significant symbol first.
pub fn push_number(symbols: &mut Vec<u8>, number: u64, length: usize) {
    symbols.extend((0..length).rev().map(|place| (number >> (5 * place)) as u8 & 31));
}

/// The inverse of [`push_number`].
pub fn read_number(symbols: &[u8]) -> u64 {
    symbols.iter().fold(0, |number, &symbol| number << 5 | u64::from(symbol))
}

/// A 20-bit CRC: it catches every error within four neighboring symbols.
pub fn checksum(symbols: &[u8]) -> u64 {
    const POLYNOMIAL: u64 = 0x1c_1acf;
    symbols.iter().fold(0xf_ffff, |crc, &symbol| {
        (0..5).fold(crc ^ u64::from(symbol) << 15, |crc, _| (crc << 1) ^ ((crc >> 19) * POLYNOMIAL))
    })
}
