//! Whether one name is near enough to another to have been meant.

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;

/// The time to compare two names grows with the product of their lengths, so only this much is read.
const LONGEST: usize = 64;
/// A part of a name that is shorter than this says too little about the whole.
const SHORTEST_PART: usize = 4;

/// The known name that `typed` is a slip for; or else the only one of which it is a part, or that is
/// a part of it. `typed` is a key, and each known name comes after its key.
pub fn probably_meant<'a>(
    typed: &str,
    known: impl Iterator<Item = (CompactString, &'a str)>,
) -> Option<&'a str> {
    let typed: String = typed.nfkc().take(LONGEST).collect();
    let mut slips = Vec::new();
    let mut overlapping = Vec::new();
    for (key, name) in known {
        let key = &key[..key.char_indices().nth(LONGEST).map_or(key.len(), |(end, _)| end)];
        if let Some(edits) = slip(&typed, key) {
            slips.push((edits, name));
        } else if is_start(&typed, key) || has_words_of(key, &typed) || has_words_of(&typed, key) {
            overlapping.push(name);
        }
    }
    if let Some(&(_, name)) = slips.iter().min() {
        return Some(name);
    }
    let (&first, others) = overlapping.split_first()?;
    others.iter().all(|&other| other == first).then_some(first)
}

/// The number of edits between two names, if they are few for names of that length.
fn slip(typed: &str, known: &str) -> Option<usize> {
    if letters(typed).next().is_some() && letters(typed).eq(letters(known)) {
        return Some(usize::from(typed != known));
    }
    let typed_length = typed.chars().count();
    let known_length = known.chars().count();
    let allowed = match typed_length.max(known_length) {
        0..=2 => 0,
        3..=6 => 1,
        7..=14 => 2,
        _ => 3,
    };
    if typed_length.abs_diff(known_length) > allowed {
        return None;
    }
    let edits = strsim::osa_distance(typed, known);
    (edits <= allowed).then_some(edits)
}

/// A name without its signs, such as the `_` between words or the `?` of a PDDL variable.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|character| !character.is_ascii_punctuation() && *character != ' ')
}

fn is_start(part: &str, whole: &str) -> bool {
    whole.starts_with(part) && part.chars().count() >= SHORTEST_PART
}

/// Whether each word of `part` is a word of `whole`, in any order.
fn has_words_of(whole: &str, part: &str) -> bool {
    let is_in_whole = |word| whole.split(['_', ' ']).any(|other| other == word);
    part.split(['_', ' ']).all(is_in_whole) && letters(part).count() >= SHORTEST_PART
}
