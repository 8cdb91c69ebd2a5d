//! Lines from a script as people really save it: any line ends, and UTF-8 or UTF-16.

use std::io::{self, ErrorKind, Read};

const LONGEST_LINE: usize = 64 * 1024;
/// Some Windows tools end a text file with this.
const END_OF_FILE_MARK: u16 = 0x1a;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    /// The bytes are not text in the script's encoding.
    Undecodable,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16(Endian),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Endian {
    Little,
    Big,
}

/// Buffered bytes. Before it waits for more, it calls `idle`, so that the prompt is out by then.
pub struct Bytes<R> {
    reader: R,
    buffer: Box<[u8]>,
    next: usize,
    end: usize,
}

/// What to do before waiting for input.
pub type Idle<'a> = &'a mut dyn FnMut() -> io::Result<()>;

impl<R: Read> Bytes<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, buffer: vec![0; 8192].into(), next: 0, end: 0 }
    }

    pub fn read(&mut self, idle: Idle<'_>) -> io::Result<Option<u8>> {
        let byte = self.peek(1, idle)?.first().copied();
        self.next += usize::from(byte.is_some());
        Ok(byte)
    }

    /// The waiting bytes, once there are `count` of them or the input has ended.
    fn peek(&mut self, count: usize, idle: Idle<'_>) -> io::Result<&[u8]> {
        while self.end - self.next < count {
            idle()?;
            self.buffer.copy_within(self.next..self.end, 0);
            (self.next, self.end) = (0, self.end - self.next);
            match self.reader.read(&mut self.buffer[self.end..]) {
                Ok(0) => break,
                Ok(length) => self.end += length,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    return Err(io::Error::new(
                        error.kind(),
                        format!("cannot read the input: {error}"),
                    ));
                }
            }
        }
        Ok(&self.buffer[self.next..self.end])
    }
}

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
    bytes: Bytes<R>,
    encoding: Option<Encoding>,
    after_carriage_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { bytes: Bytes::new(reader), encoding: None, after_carriage_return: false }
    }

    /// By the byte-order mark, or without one by the zero byte of the first ASCII character.
    fn detect(&mut self, idle: Idle<'_>) -> io::Result<Encoding> {
        // A program that has sent an empty line is waiting for the next prompt, not about to go on.
        let is_whole_line = matches!(self.bytes.peek(1, idle)?, [b'\n' | b'\r']);
        Ok(match self.bytes.peek(if is_whole_line { 1 } else { 2 }, idle)? {
            [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => Encoding::Utf16(Endian::Little),
            [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => Encoding::Utf16(Endian::Big),
            _ => Encoding::Utf8,
        })
    }

    fn unit(&mut self, encoding: Encoding, idle: Idle<'_>) -> io::Result<Option<u16>> {
        let Some(first) = self.bytes.read(idle)? else { return Ok(None) };
        let Encoding::Utf16(endian) = encoding else { return Ok(Some(first.into())) };
        Ok(Some(match (self.bytes.read(idle)?, endian) {
            (Some(second), Endian::Little) => u16::from_le_bytes([first, second]),
            (Some(second), Endian::Big) => u16::from_be_bytes([first, second]),
            // Half a unit is as undecodable as a lone surrogate.
            (None, _) => 0xd800,
        }))
    }

    pub fn read(&mut self, idle: Idle<'_>) -> io::Result<Line> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => self.detect(idle)?,
        };
        self.encoding = Some(encoding);
        let mut units = Vec::new();
        loop {
            let unit = self.unit(encoding, idle)?;
            let skip_line_feed =
                std::mem::replace(&mut self.after_carriage_return, unit == Some(0x0d));
            match unit {
                Some(0x0a) if skip_line_feed => {}
                Some(0x0a | 0x0d) => break,
                Some(unit) => units.push(unit),
                None => {
                    units.pop_if(|last| *last == END_OF_FILE_MARK);
                    if units.is_empty() {
                        return Ok(Line::End);
                    }
                    break;
                }
            }
            check_length(units.len())?;
        }
        let text = match encoding {
            Encoding::Utf8 => {
                String::from_utf8(units.iter().map(|&byte| byte as u8).collect()).ok()
            }
            Encoding::Utf16(_) => String::from_utf16(&units).ok(),
        };
        Ok(text.map_or(Line::Undecodable, Line::Text))
    }
}
