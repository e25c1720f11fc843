//! The shape of a file, as far as it can be made out.

use std::ops::Range;

/// A position among a tree's nodes. A parent comes before its children.
pub type NodeId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeSort {
    Document,
    /// A key. Its children are its value, or the keys or items of that value.
    Key,
    /// One item of a list that is written with dashes.
    Item,
    /// A whole list in `[...]`.
    Brackets,
    /// A whole map in `{...}`.
    Braces,
    /// A single value; or, in a file of rules, one clause.
    Scalar,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub sort: NodeSort,
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
    /// The text of a key or scalar, without quotes. Of anything else, the sign that opens it.
    pub range: Range<usize>,
    /// The offset just past it and all that it holds.
    pub end: usize,
    /// The bytes before it on its line.
    pub column: usize,
    pub is_quoted: bool,
    /// Whether it is a scalar where a key could stand, and so may be a key that lacks its colon yet.
    pub may_be_key: bool,
}

pub struct Tree {
    pub text: String,
    pub nodes: Vec<Node>,
}

impl Tree {
    pub fn text_of(&self, node: NodeId) -> &str {
        &self.text[self.nodes[node].range.clone()]
    }

    pub fn documents(&self) -> impl Iterator<Item = NodeId> {
        (0..self.nodes.len()).filter(|&node| self.nodes[node].parent.is_none())
    }

    /// The key or scalar that an offset lies in, or at the end of.
    pub fn node_at(&self, offset: usize) -> Option<NodeId> {
        self.nodes.iter().position(|node| {
            let has_text = matches!(node.sort, NodeSort::Key | NodeSort::Scalar);
            has_text && node.range.start <= offset && offset <= node.range.end
        })
    }

    /// The nodes from a document down to this one.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let upwards = std::iter::successors(Some(node), |&node| self.nodes[node].parent);
        let mut path = Vec::from_iter(upwards);
        path.reverse();
        path
    }

    /// The keys on the way from a document down to this node.
    pub fn keys_to(&self, node: NodeId) -> Vec<&str> {
        let keys = self.path_to(node).into_iter().filter(|&it| self.is(it, NodeSort::Key));
        keys.map(|key| self.text_of(key)).collect()
    }

    /// The keys and scalars directly within a node, whatever dashes and brackets lie between.
    pub fn members(&self, node: NodeId) -> Vec<NodeId> {
        let mut members = Vec::new();
        for &child in &self.nodes[node].children {
            match self.nodes[child].sort {
                NodeSort::Key | NodeSort::Scalar => members.push(child),
                _ => members.extend(self.members(child)),
            }
        }
        members
    }

    /// The key of this name within a node.
    pub fn get(&self, node: NodeId, key: &str) -> Option<NodeId> {
        let is_it =
            |&member: &NodeId| self.is(member, NodeSort::Key) && self.text_of(member) == key;
        self.members(node).into_iter().find(is_it)
    }

    /// The key of this name at the top of any document.
    pub fn top(&self, key: &str) -> Option<NodeId> {
        self.documents().find_map(|document| self.get(document, key))
    }

    pub fn is(&self, node: NodeId, sort: NodeSort) -> bool {
        self.nodes[node].sort == sort
    }

    /// Whether a node stands directly within `[...]` or `{...}`, where a comma ends it.
    pub fn is_in_flow(&self, node: NodeId) -> bool {
        let is_flow =
            |&it: &NodeId| self.is(it, NodeSort::Brackets) || self.is(it, NodeSort::Braces);
        self.path_to(node).iter().any(is_flow)
    }
}
