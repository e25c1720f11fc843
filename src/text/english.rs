//! The little English grammar that default wording needs. A label's `a` and `the` overrule it.

const ARTICLES: &[&str] = &["a", "an", "the", "some", "de", "het", "een"];

/// A name with spaces.
pub fn words(name: &str) -> String {
    name.replace(['_', '-'], " ")
}

pub fn indefinite(noun: &str) -> String {
    [article(noun), noun].concat()
}

/// `a` or `an`, with the space after it.
pub fn article(noun: &str) -> &'static str {
    if takes_an(noun) { "an " } else { "a " }
}

fn takes_an(noun: &str) -> bool {
    let word = noun.split([' ', '-']).next().unwrap_or_default();
    if word.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit()) {
        // Read letter by letter: an AED, a CO2 extinguisher.
        return word.starts_with(['A', 'E', 'F', 'H', 'I', 'L', 'M', 'N', 'O', 'R', 'S', 'X', '8']);
    }
    if word.starts_with(|first: char| !"aeiouhAEIOUH".contains(first)) {
        return false;
    }
    let word = word.to_lowercase();
    let starts =
        |beginnings: &[&str]| beginnings.iter().any(|beginning| word.starts_with(beginning));
    let as_consonant =
        starts(&["unif", "unio", "unit", "univ", "use", "usu", "ute", "uti", "uri", "eu", "one"]);
    starts(&["hour", "honest", "heir"]) || (starts(&["a", "e", "i", "o", "u"]) && !as_consonant)
}

/// A label's `a` or `the`, which is a whole phrase, a lone article, or empty for none.
pub fn with_article(stated: &str, noun: &str) -> String {
    match stated {
        "" => noun.to_owned(),
        article if ARTICLES.contains(&article) => format!("{article} {noun}"),
        phrase => phrase.to_owned(),
    }
}

/// Whether the author has written the article for what comes next.
pub fn ends_with_article(said: &str) -> bool {
    let last = said.strip_suffix(' ').and_then(|said| said.rsplit(' ').next());
    last.is_some_and(|word| {
        ["a", "an", "the"].iter().any(|article| word.eq_ignore_ascii_case(article))
    })
}

/// Appends a mention, making an "a" before it agree, and with `capitals` starting a sentence right.
pub fn append(said: &mut String, mention: &str, capitals: bool) {
    if (said.ends_with(" a ") || said.ends_with(" A ") || said == "A " || said == "a ")
        && takes_an(mention)
    {
        said.insert(said.len() - 1, 'n');
    }
    let starts_sentence = said.is_empty()
        || (said.ends_with([' ', '\n']) && said.trim_end().ends_with(['.', '!', '?']));
    if capitals && starts_sentence {
        said.push_str(&capitalised(mention))
    } else {
        said.push_str(mention)
    }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// The word that tells the `number`th of a kind from the others, counting from 1.
pub fn ordinal(number: usize) -> String {
    const WORDS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    WORDS
        .get(number.wrapping_sub(1))
        .map_or_else(|| format!("{number}{suffix}"), |&word| word.to_owned())
}

/// Such as `a, b and c`.
pub fn listing<S: AsRef<str>>(items: &[S]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, most)) if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
