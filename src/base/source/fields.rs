//! The keys of one declaration, read through the additions that `extend` makes to it.

use smallvec::SmallVec;

use super::{Code, Node, Report, Value, name, syntax};

/// A declaration as it was written, or one addition that `extend` makes to it.
#[derive(Clone, Copy, Debug)]
pub struct Layer<'a> {
    pub node: &'a Node,
    /// A higher rank replaces the single values of a lower one. The declaration itself has 0.
    pub rank: u32,
}

/// A declaration's layers, by rising rank.
#[derive(Clone, Debug, Default)]
pub struct Fields<'a> {
    layers: SmallVec<[Layer<'a>; 1]>,
}

impl<'a> Fields<'a> {
    /// A declaration that nothing extends.
    #[inline]
    pub fn of(node: &'a Node) -> Self {
        Fields { layers: SmallVec::from_buf([Layer { node, rank: 0 }]) }
    }

    /// Adds a layer whose rank is no lower than those so far. Equal ranks are ordered by content,
    /// so that file names change no result.
    pub fn push(&mut self, layer: Layer<'a>) {
        let tied = self.layers.last().is_some_and(|last| last.rank == layer.rank);
        self.layers.push(layer);
        if tied {
            self.layers.sort_by_cached_key(|layer| (layer.rank, layer.node.to_json().to_string()));
        }
    }

    /// By rising rank.
    #[inline]
    pub fn layers(&self) -> &[Layer<'a>] {
        &self.layers
    }

    /// Reports every key that is in none of the `known` lists.
    pub fn allow(&self, what: &str, known: &[&[&str]], report: &mut Report) {
        let is_known = |key: &str| known.iter().any(|keys| keys.contains(&key));
        let known = known.iter().copied().flatten().copied();
        for Layer { node, .. } in &self.layers {
            let entries =
                if node.is_map() { node.entries() } else { node.map(&keys_of(what), report) };
            for entry in entries {
                let key = entry.key();
                if is_known(key.text) {
                    continue;
                }
                // The help lists the keys, so the message names only one that is near.
                let suggestion = name::suggest(key.text, known.clone());
                let nearest = if suggestion.ends_with('?') { suggestion.as_str() } else { "" };
                let message = format!("{what} has no key {:?}{nearest}", key.text);
                let finding = report.error(Code::UNKNOWN_KEY, key.span, message);
                if key.text.contains('\u{a0}') {
                    finding.help("this line has a no-break space; type a plain space in its place");
                } else if let Some((start, _)) = key.text.split_once(':')
                    && is_known(start)
                {
                    finding.help("put a space after the colon");
                } else if entry.value.is_empty()
                    && matches!(node.value, Value::Map { flow: true, .. })
                {
                    finding.help(syntax::stray_key_help(key.text));
                } else if nearest.is_empty() {
                    let keys = Vec::from_iter(known.clone()).join(", ");
                    finding.help(format!("its keys are {keys}"));
                }
            }
        }
    }

    /// The layers of one key's value.
    pub fn within(&self, key: &str) -> Fields<'a> {
        let mut layers = SmallVec::new();
        for layer in &self.layers {
            if let Some(node) = layer.node.get(key) {
                layers.push(Layer { node, rank: layer.rank });
            }
        }
        Fields { layers }
    }

    /// The items of a list, which each layer adds to.
    pub fn list(&self, key: &str) -> SmallVec<[&'a Node; 8]> {
        let mut items = SmallVec::new();
        for layer in &self.layers {
            for item in layer.node.get(key).map_or(&[][..], Node::items) {
                items.push(item);
            }
        }
        items
    }

    /// A single value, which each layer replaces.
    pub fn one(&self, key: &str, report: &mut Report) -> Option<&'a Node> {
        match self.layers[..] {
            [only] => only.node.get(key).filter(|node| !node.is_empty()),
            _ => self.within(key).last(key, report),
        }
    }

    /// The highest layer, unless it is empty. Layers that share the highest rank must agree.
    pub fn last(&self, what: &str, report: &mut Report) -> Option<&'a Node> {
        let (last, earlier) = self.layers.split_last()?;
        let differs = |other: &&Layer<'_>| {
            other.rank == last.rank && other.node.to_json() != last.node.to_json()
        };
        if let Some(other) = earlier.iter().find(differs) {
            let message = format!("\"{what}\" is given two different values");
            report
                .error(Code::REPEATED, last.node.span, message)
                .related(other.node.span, "the other stands here");
        }
        Some(last.node).filter(|node| !node.is_empty())
    }
}

impl<'a> FromIterator<Layer<'a>> for Fields<'a> {
    fn from_iter<Layers: IntoIterator<Item = Layer<'a>>>(layers: Layers) -> Self {
        let mut layers: SmallVec<[Layer<'a>; 1]> = layers.into_iter().collect();
        layers.sort_by_key(|layer| layer.rank);
        Fields { layers }
    }
}

fn keys_of(what: &str) -> String {
    format!("the keys of {what}")
}
