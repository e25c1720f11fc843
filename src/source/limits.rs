//! Bounds on what is read, well above real use. `docs/language.md` lists them.

/// The size of one file, in bytes.
pub const FILE_BYTES: usize = 64 << 20;

/// How deep lists and maps may nest.
pub const NESTING: usize = 64;

/// How much the aliases of one file may copy, in bytes of memory.
pub const ALIAS_BYTES: usize = 128 << 20;

/// How many unknown names get a search for the nearest known one, which reads every name.
pub const SUGGESTIONS: usize = 200;
