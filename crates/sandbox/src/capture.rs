//! The start and the end of a stream, in bounded memory.

/// The real error is usually the last thing in a log, so the end is always kept.
pub(crate) const TAIL: usize = 128 * 1024;

/// What a step printed on one stream.
#[derive(Clone, Debug, Default)]
pub struct Capture {
    head: Vec<u8>,
    head_limit: usize,
    tail: Vec<u8>,
    total: u64,
}

impl Capture {
    pub(crate) fn new(head_limit: usize) -> Capture {
        Capture { head_limit, ..Capture::default() }
    }

    pub(crate) fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let (head, tail) = bytes.split_at(bytes.len().min(self.head_limit - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(tail);
        if self.tail.len() > 2 * TAIL {
            self.tail.drain(..self.tail.len() - TAIL);
        }
    }

    /// How many bytes were printed, kept or not.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// Whether [`Capture::text`] leaves nothing out.
    pub fn is_whole(&self) -> bool {
        self.total <= (self.head_limit + TAIL) as u64
    }

    /// The text, with LF line endings, and with a line of dots in place of a missing middle.
    pub fn text(&self) -> String {
        let gap: &[u8] = if self.is_whole() { b"" } else { b"\n...\n" };
        let tail = &self.tail[self.tail.len().saturating_sub(TAIL)..];
        String::from_utf8_lossy(&[&self.head, gap, tail].concat()).replace("\r\n", "\n")
    }
}
