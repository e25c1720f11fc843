//! The little English grammar that default wording needs. A label's `a` and `the` overrule it.

/// A name with spaces in place of its underscores and hyphens.
pub fn words(name: &str) -> String {
    let mut words = String::with_capacity(name.len());
    for character in name.chars() {
        words.push(if matches!(character, '_' | '-') { ' ' } else { character });
    }
    words
}

pub fn indefinite(noun: &str) -> String {
    joined(article(noun), noun)
}

/// An article, with its space, and a noun.
pub fn joined(article: &str, noun: &str) -> String {
    String::with_capacity(article.len() + noun.len()) + article + noun
}

/// `a` or `an`, with the space after it.
pub fn article(noun: &str) -> &'static str {
    if takes_an(noun) { "an " } else { "a " }
}

pub fn takes_an(noun: &str) -> bool {
    if noun.starts_with(|first: char| {
        first.is_ascii_lowercase() && !matches!(first, 'a' | 'e' | 'i' | 'o' | 'u' | 'h')
    }) {
        return false;
    }
    let word = noun.split([' ', '-']).next().unwrap_or_default();
    if word.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit()) {
        // An abbreviation is spoken letter by letter: an AED, a CO2 extinguisher.
        return word.starts_with(['A', 'E', 'F', 'H', 'I', 'L', 'M', 'N', 'O', 'R', 'S', 'X', '8']);
    }
    if word.starts_with(|first: char| !"aeiouhAEIOUH".contains(first)) {
        return false;
    }
    let word = word.to_lowercase();
    let starts =
        |beginnings: &[&str]| beginnings.iter().any(|beginning| word.starts_with(beginning));
    let sounds_as_consonant =
        starts(&["unif", "unio", "unit", "univ", "use", "usu", "ute", "uti", "uri", "eu", "one"]);
    starts(&["hour", "honest", "heir"])
        || (starts(&["a", "e", "i", "o", "u"]) && !sounds_as_consonant)
}

/// Such as `second` for 2, or `21st` for 21.
pub fn ordinal(number: usize) -> String {
    const WORDS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
    if (1..=WORDS.len()).contains(&number) {
        return WORDS[number - 1].to_owned();
    }
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

/// Such as `a, b and c`.
pub fn listing<S: AsRef<str>>(items: &[S]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, most)) if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// A length of time to the second, such as `2 h 5 min`. Up to 72 hours it has no days.
pub fn duration(seconds: f64) -> String {
    const DAY: u64 = 86_400;
    let mut left = seconds as u64;
    let mut parts = Vec::new();
    for (unit, length) in [("d", DAY), ("h", 3600), ("min", 60), ("s", 1)] {
        if left >= length && (length < DAY || left > 3 * DAY) {
            parts.push(format!("{} {unit}", left / length));
            left %= length;
        }
    }
    if parts.is_empty() { "0 min".to_owned() } else { parts.join(" ") }
}
