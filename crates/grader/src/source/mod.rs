//! A learner's file: its text, and what its syntax tree shows. Nothing here runs it.

mod decode;
mod drivers;
mod entry;
mod live;
mod outline;
mod parse;

use std::ops::Range;

use tree_sitter::{Query, QueryCursor, StreamingIterator};

use crate::digest::Digest;
use crate::language::Language;
pub use decode::decode;
pub(crate) use decode::decode_exactly;
pub(crate) use entry::{Entry, defines, describe_functions, find_entry};
pub(crate) use live::live_literals;
pub(crate) use outline::{Function, Outline, Role, TokenKind};

/// No exercise needs more, and parsing must stay quick.
pub(crate) const MAX_BYTES: u64 = 1 << 20;

#[derive(Debug)]
pub(crate) struct Source {
    /// The learner's own name for the file, without its folder.
    pub(crate) name: String,
    pub(crate) language: &'static Language,
    /// UTF-8 with LF line endings, whatever the file had. Empty when refused.
    pub(crate) text: String,
    /// Of the bytes as handed in.
    pub(crate) sha256: String,
    pub(crate) outline: Outline,
    /// Why it will not be compiled, if so.
    pub(crate) refusal: Option<&'static str>,
}

impl Source {
    /// `bytes` may be cut off, so long as that is after more than [`MAX_BYTES`].
    pub(crate) fn new(name: &str, language: &'static Language, bytes: &[u8]) -> Source {
        let (text, outline, refusal) = match read(language, bytes) {
            Ok((text, outline)) => (text, outline, None),
            Err(refusal) => (String::new(), Outline::default(), Some(refusal)),
        };
        Source {
            name: name.to_owned(),
            language,
            text,
            sha256: Digest::of(bytes),
            outline,
            refusal,
        }
    }

    pub(crate) fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }

    pub(crate) fn at(&self, range: &Range<usize>) -> &str {
        &self.text[range.clone()]
    }

    /// The line, from 1, that holds this byte.
    pub(crate) fn line_of(&self, byte: usize) -> usize {
        self.text[..byte].matches('\n').count() + 1
    }

    /// The text of everything that the language's query captures in this role.
    pub(crate) fn texts(&self, role: Role) -> impl Iterator<Item = &str> {
        self.outline.ranges(role).map(|range| self.at(range))
    }

    /// Its code, without comments or spacing.
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.outline.tokens.iter().map(|token| self.at(&token.range))
    }

    /// The identifiers within a range.
    pub(crate) fn names_in(&self, range: &Range<usize>) -> impl Iterator<Item = &str> + use<'_> {
        let names = self.outline.tokens_in(range).iter().filter(|it| it.kind == TokenKind::Name);
        names.map(|token| self.at(&token.range))
    }

    /// Where a query of the course's own finds this capture, in order.
    pub(crate) fn captured(&self, query: &Query, capture: &str) -> Vec<Range<usize>> {
        let (Ok(tree), Some(index)) =
            (parse::parse(self.language, &self.text), query.capture_index_for_name(capture))
        else {
            return Vec::new();
        };
        let (mut cursor, mut ranges) = (QueryCursor::new(), Vec::new());
        let mut matches = cursor.matches(query, tree.root_node(), self.text.as_bytes());
        while let Some(found) = matches.next() {
            ranges.extend(found.nodes_for_capture_index(index).map(|node| node.byte_range()));
        }
        ranges.sort_by_key(|range| range.start);
        ranges
    }

    /// Whether it reads its command line.
    pub(crate) fn takes_arguments(&self) -> bool {
        self.outline.ranges(Role::Arguments).any(|range| !self.outline.is_in(Role::Test, range))
            || self.outline.functions.iter().filter(|it| it.name == "main").any(|main| {
                let mut vectors = self.outline.within(Role::ArgumentsParameter, &main.range);
                vectors.any(|vector| self.names_in(&main.body).any(|name| name == self.at(vector)))
            })
    }
}

fn read(language: &Language, bytes: &[u8]) -> Result<(String, Outline), &'static str> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(
            "The file is larger than 1 MiB, the limit for a source file. Hand in only the code.",
        );
    }
    let text = decode(bytes)
        .ok_or("The file is not source code: it holds binary data. Save the code as plain text.")?;
    let tree = parse::parse(language, &text)?;
    let outline = Outline::new(language, &tree, &text);
    Ok((text, outline))
}
