//! Makes a [`Tree`] of any text. Indentation decides, so a bracket or quote that is left open spoils
//! only the block that it is in.

use std::ops::Range;

use super::schema::Language;
use super::tree::{Node, NodeId, NodeSort, Tree};

/// What is nested deeper counts as part of its parent. The domain's reader refuses it in any case.
const MAX_DEPTH: usize = 128;

pub fn scan(text: &str, language: Language) -> Tree {
    let mut scanner = Scanner { text, at: 0, line_start: 0, nodes: Vec::new(), open: Vec::new() };
    scanner.open(NodeSort::Document, 0..0);
    if language == Language::Rules {
        let text = without_comments(text);
        for clause in clauses(&text) {
            scanner.add(NodeSort::Scalar, clause);
        }
        return Tree { text, nodes: scanner.nodes };
    }
    while scanner.at < text.len() {
        scanner.line();
        scanner.next_line();
    }
    Tree { text: text.to_owned(), nodes: scanner.nodes }
}

struct Scanner<'t> {
    text: &'t str,
    at: usize,
    line_start: usize,
    nodes: Vec<Node>,
    /// The nodes that may get more children, from the document down.
    open: Vec<NodeId>,
}

/// A scalar that has been found, and not yet passed.
struct Token {
    range: Range<usize>,
    /// The offset past its closing quote, or else past its text.
    end: usize,
    is_quoted: bool,
}

impl Scanner<'_> {
    fn line(&mut self) {
        if self.starts_with_word("---") {
            self.open.clear();
            self.open(NodeSort::Document, self.at..self.at + 3);
            self.at += 3;
        }
        self.skip_spaces();
        if self.is_at_line_end() {
            return;
        }
        self.close_blocks();
        while self.starts_with_word("-") {
            self.open(NodeSort::Item, self.at..self.at + 1);
            self.at += 1;
            self.skip_spaces();
        }
        let has_key = self.key(false);
        self.value(!has_key);
    }

    /// Closes all that the line is not indented under. A list may stand level with its key.
    fn close_blocks(&mut self) {
        let column = self.at - self.line_start;
        let is_item = self.starts_with_word("-");
        while self.open.len() > 1 {
            let top = self.top();
            let is_own_list = is_item && top.sort == NodeSort::Key && top.column == column;
            if top.column < column || is_own_list {
                break;
            }
            self.open.pop();
        }
    }

    /// Opens the key that stands here, if one does.
    fn key(&mut self, is_flow: bool) -> bool {
        if self.rest().starts_with(['[', '{', '&', '!']) {
            return false;
        }
        let token = self.token(is_flow, true);
        let after = self.text[token.end..].trim_start_matches(' ');
        let colon = self.text.len() - after.len();
        let is_json = is_flow && token.is_quoted && after.starts_with(':');
        if !is_json && !is_colon(after, is_flow) {
            return false;
        }
        let key = self.open(NodeSort::Key, token.range);
        self.nodes[key].is_quoted = token.is_quoted;
        self.at = colon + 1;
        self.extend_to(self.at);
        true
    }

    fn value(&mut self, may_be_key: bool) {
        self.skip_properties();
        if self.is_at_line_end() {
            return;
        }
        if self.rest().starts_with(['[', '{']) {
            return self.flow();
        }
        if self.rest().starts_with(['|', '>']) {
            let start = self.line_end(self.at);
            let range = start..self.block_end(|_| true);
            return self.scalar(Token { end: range.end, range, is_quoted: true }, false);
        }
        let mut token = self.token(false, false);
        if !token.is_quoted && !may_be_key {
            let end = self.block_end(|line| !line.starts_with('#') && !looks_like_key(line));
            if end > self.line_end(self.at) {
                token = Token { range: self.at..end, end, is_quoted: false };
            }
        }
        self.scalar(token, may_be_key);
    }

    fn flow(&mut self) {
        let outside = self.open.len();
        let least_column = if outside > 1 { self.top().column + 1 } else { 0 };
        loop {
            self.skip_properties();
            match self.rest().chars().next() {
                None => break,
                Some('\n' | '#') => {
                    if !self.continue_flow(least_column) {
                        break;
                    }
                }
                Some(sign @ ('[' | '{')) => {
                    let sort = if sign == '[' { NodeSort::Brackets } else { NodeSort::Braces };
                    self.open(sort, self.at..self.at + 1);
                    self.at += 1;
                }
                Some(sign @ (',' | ']' | '}')) => {
                    self.at += 1;
                    if self.open.len() > outside && self.top().sort == NodeSort::Key {
                        self.open.pop();
                    }
                    if sign != ',' && self.open.len() > outside {
                        self.extend_to(self.at);
                        self.open.pop();
                    }
                    if self.open.len() == outside {
                        break;
                    }
                }
                Some(_) => self.flow_entry(),
            }
        }
        self.open.truncate(outside);
    }

    fn flow_entry(&mut self) {
        let parent = self.top().sort;
        if parent == NodeSort::Key || !self.key(true) {
            self.scalar(self.token(true, false), parent == NodeSort::Braces);
        }
    }

    /// Goes on to the next line that has content, unless that is indented too little to be within
    /// the brackets.
    fn continue_flow(&mut self, least_column: usize) -> bool {
        let mut start = self.line_end(self.at) + 1;
        while start < self.text.len() {
            let line = &self.text[start..self.line_end(start)];
            let content = line.trim_start_matches([' ', '\t']);
            let column = line.len() - content.len();
            if content.is_empty() || content.starts_with('#') {
                start += line.len() + 1;
                continue;
            }
            if column < least_column && !content.starts_with([']', '}']) {
                return false;
            }
            self.line_start = start;
            self.at = start + column;
            return true;
        }
        false
    }

    fn scalar(&mut self, token: Token, may_be_key: bool) {
        let scalar = self.add(NodeSort::Scalar, token.range);
        self.nodes[scalar].is_quoted = token.is_quoted;
        self.nodes[scalar].may_be_key = may_be_key;
        self.nodes[scalar].end = token.end;
        self.extend_to(token.end);
        self.at = token.end;
    }

    fn token(&self, is_flow: bool, is_key: bool) -> Token {
        let Some(quote) = self.rest().chars().next().filter(|first| matches!(first, '"' | '\''))
        else {
            let end = self.at + plain_length(self.rest(), is_flow, is_key);
            return Token { range: self.at..end, end, is_quoted: false };
        };
        let start = self.at + 1;
        let mut closing = closing_quote(&self.text[start..], quote, false);
        if closing.is_none() && !is_key && !is_flow {
            closing = closing_quote(&self.text[start..self.block_end(|_| true)], quote, true);
        }
        let Some(length) = closing else {
            let end = self.line_end(start);
            return Token { range: start..end, end, is_quoted: true };
        };
        Token { range: start..start + length, end: start + length + 1, is_quoted: true }
    }

    /// The end of the last of the following lines that are indented under the open node and `belong`.
    fn block_end(&self, belongs: impl Fn(&str) -> bool) -> usize {
        let mut end = self.line_end(self.at);
        let mut line_end = end;
        for line in self.text[end..].split('\n').skip(1) {
            line_end += line.len() + 1;
            let content = line.trim_start_matches(' ');
            if content.is_empty() {
                continue;
            }
            if line.len() - content.len() <= self.top().column || !belongs(content) {
                break;
            }
            end = line_end;
        }
        end
    }

    fn add(&mut self, sort: NodeSort, range: Range<usize>) -> NodeId {
        let id = self.nodes.len();
        let parent = self.open.last().copied();
        if let Some(parent) = parent {
            self.nodes[parent].children.push(id);
        }
        self.extend_to(range.end);
        self.nodes.push(Node {
            sort,
            parent,
            children: Vec::new(),
            end: range.end,
            range,
            column: self.at - self.line_start,
            is_quoted: false,
            may_be_key: false,
        });
        id
    }

    fn open(&mut self, sort: NodeSort, range: Range<usize>) -> NodeId {
        let id = self.add(sort, range);
        if self.open.len() < MAX_DEPTH {
            self.open.push(id);
        }
        id
    }

    fn extend_to(&mut self, end: usize) {
        for &node in &self.open {
            self.nodes[node].end = end;
        }
    }

    fn top(&self) -> &Node {
        &self.nodes[self.open[self.open.len() - 1]]
    }

    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    fn starts_with_word(&self, word: &str) -> bool {
        let after = self.rest().strip_prefix(word);
        after.is_some_and(|after| after.is_empty() || after.starts_with([' ', '\t', '\n']))
    }

    fn is_at_line_end(&self) -> bool {
        self.rest().is_empty() || self.rest().starts_with(['\n', '#'])
    }

    fn line_end(&self, offset: usize) -> usize {
        self.text[offset..].find('\n').map_or(self.text.len(), |length| offset + length)
    }

    fn next_line(&mut self) {
        self.at = self.text.len().min(self.line_end(self.at) + 1);
        self.line_start = self.at;
    }

    fn skip_spaces(&mut self) {
        self.at = self.text.len() - self.rest().trim_start_matches([' ', '\t']).len();
    }

    /// Passes spaces, anchors and tags.
    fn skip_properties(&mut self) {
        self.skip_spaces();
        while self.rest().starts_with(['&', '!']) {
            let rest = self.rest();
            self.at += rest.find([' ', '\t', '\n', ',', ']', '}']).unwrap_or(rest.len());
            self.skip_spaces();
        }
    }
}

/// Whether a text starts with the colon that ends a key.
fn is_colon(text: &str, is_flow: bool) -> bool {
    let Some(after) = text.strip_prefix(':') else { return false };
    after.is_empty()
        || after.starts_with([' ', '\t', '\n'])
        || (is_flow && after.starts_with([',', ']', '}']))
}

fn looks_like_key(line: &str) -> bool {
    line.contains(": ") || line.ends_with(':')
}

/// The length of the unquoted scalar with which a text starts. As in the domain's reader, a comma
/// within an atom does not end it.
fn plain_length(text: &str, is_flow: bool, is_key: bool) -> usize {
    let mut open_calls = 0;
    let mut is_in_mention = false;
    let mut previous = ' ';
    let mut length = text.len();
    for (offset, character) in text.char_indices() {
        let is_end = match character {
            '\n' => true,
            '#' => matches!(previous, ' ' | '\t'),
            ':' => is_key && is_colon(&text[offset..], is_flow),
            ',' => is_flow && open_calls == 0,
            '{' => is_flow && previous != '$',
            '}' => is_flow && !is_in_mention,
            '[' | ']' => is_flow,
            _ => false,
        };
        if is_end {
            length = offset;
            break;
        }
        match character {
            '(' => open_calls += 1,
            ')' if open_calls > 0 => open_calls -= 1,
            '{' => is_in_mention = true,
            '}' | ' ' => is_in_mention = false,
            _ => {}
        }
        previous = character;
    }
    text[..length].trim_end_matches([' ', '\t']).len()
}

fn closing_quote(text: &str, quote: char, may_span_lines: bool) -> Option<usize> {
    let mut characters = text.char_indices().peekable();
    while let Some((offset, character)) = characters.next() {
        let is_doubled = characters.peek().is_some_and(|&(_, next)| next == quote);
        match character {
            '\n' if !may_span_lines => return None,
            '\\' if quote == '"' => _ = characters.next_if(|&(_, next)| next != '\n'),
            '\'' if quote == '\'' && is_doubled => _ = characters.next(),
            _ if character == quote => return Some(offset),
            _ => {}
        }
    }
    None
}

/// Rules with spaces in place of their comments, so that every offset stays.
fn without_comments(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut is_quoted = false;
    let mut is_comment = false;
    for character in text.chars() {
        match character {
            '\n' => {
                is_quoted = false;
                is_comment = false;
            }
            '"' => is_quoted = !is_quoted,
            '%' if !is_quoted => is_comment = true,
            _ => {}
        }
        if is_comment {
            kept.extend(std::iter::repeat_n(' ', character.len_utf8()));
        } else {
            kept.push(character);
        }
    }
    kept
}

/// A clause ends at a full stop, or else before a line that starts the head of another.
fn clauses(text: &str) -> Vec<Range<usize>> {
    let mut clauses = Vec::new();
    let mut start = 0;
    let mut is_quoted = false;
    for (offset, character) in text.char_indices() {
        let after = &text[offset + character.len_utf8()..];
        let is_end = match character {
            '"' => {
                is_quoted = !is_quoted;
                false
            }
            '.' => !is_quoted && !after.starts_with(|next: char| next.is_ascii_digit()),
            '\n' => {
                is_quoted = false;
                let next = after.lines().next().unwrap_or_default();
                !next.starts_with([' ', '\t', ':']) && next.contains(":-")
            }
            _ => false,
        };
        if is_end {
            clauses.push(start..offset);
            start = offset + 1;
        }
    }
    clauses.push(start..text.len());
    clauses
}
