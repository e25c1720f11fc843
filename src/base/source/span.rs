//! A place in the text that was read.

/// A range of bytes in one of the [`Sources`](super::Sources).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The file's position among the sources.
    pub(super) file: u32,
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Span {
    /// The position of its file among the sources.
    #[inline]
    pub fn file(self) -> usize {
        self.file as usize
    }

    /// From the start of this span to the end of `last`.
    #[inline]
    pub fn to(self, last: Span) -> Span {
        if self.file == last.file { Span { end: last.end.max(self.end), ..self } } else { self }
    }

    /// The bytes `start..end`, counted from the start of this span.
    #[inline]
    pub fn part(self, start: usize, end: usize) -> Span {
        Span { file: self.file, start: self.start + start as u32, end: self.start + end as u32 }
    }
}
