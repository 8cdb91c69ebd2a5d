//! Reading the lines of a script however it was saved: with any line ends, and in UTF-8 or UTF-16.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

const LONGEST_LINE: usize = 64 * 1024;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    /// The bytes are not text in the script's encoding.
    Undecodable,
    End,
}

/// A function to call before waiting for input, so that the prompt has been printed by then.
pub type Idle<'a> = &'a mut dyn FnMut() -> io::Result<()>;

pub fn check_length(length: usize) -> io::Result<()> {
    if length > LONGEST_LINE {
        return Err(io::Error::new(
            ErrorKind::InvalidData,
            "a line of input is too long (over 64 KiB); is this a game script?",
        ));
    }
    Ok(())
}

pub struct Lines<R> {
    reader: BufReader<R>,
    /// The decoder, or `None` once the input has ended.
    decoder: Option<Decoder>,
    decoded: String,
    next: usize,
    after_carriage_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader: BufReader::new(reader),
            decoder: Some(UTF_8.new_decoder()),
            decoded: String::new(),
            next: 0,
            after_carriage_return: false,
        }
    }

    pub fn read(&mut self, idle: Idle<'_>) -> io::Result<Line> {
        let (mut line, mut length) = (String::new(), 0);
        loop {
            let Some(symbol) = self.next_char(idle)? else {
                if line.is_empty() {
                    return Ok(Line::End);
                }
                break;
            };
            match symbol {
                // Skip the zero bytes of UTF-16 without a byte-order mark, and the DOS end-of-file mark.
                '\0' | '\x1a' => {}
                '\n' if std::mem::take(&mut self.after_carriage_return) => continue,
                _ => {
                    self.after_carriage_return = symbol == '\r';
                    if matches!(symbol, '\n' | '\r') {
                        break;
                    }
                    line.push(symbol);
                }
            }
            length += symbol.len_utf8();
            check_length(length)?;
        }
        let is_text = !line.contains(char::REPLACEMENT_CHARACTER);
        Ok(if is_text { Line::Text(line) } else { Line::Undecodable })
    }

    fn next_char(&mut self, idle: Idle<'_>) -> io::Result<Option<char>> {
        loop {
            if let Some(symbol) = self.decoded[self.next..].chars().next() {
                self.next += symbol.len_utf8();
                return Ok(Some(symbol));
            }
            let Some(decoder) = &mut self.decoder else { return Ok(None) };
            idle()?;
            let bytes = self.reader.fill_buf().map_err(|error| {
                io::Error::new(error.kind(), format!("cannot read the input: {error}"))
            })?;
            let room = decoder.max_utf8_buffer_length(bytes.len()).expect("the buffer is small");
            (self.decoded, self.next) = (String::with_capacity(room), 0);
            let (_, used, _) = decoder.decode_to_string(bytes, &mut self.decoded, bytes.is_empty());
            if bytes.is_empty() {
                self.decoder = None;
            }
            self.reader.consume(used);
        }
    }
}
