//! The partial order of a scenario's steps as a Mermaid flowchart.

use std::fmt::Write;

use super::chart::{Chart, ChartNode, NodeSort};
use super::drill::{Drill, drill_name};

/// Mermaid's `maxEdges` and `maxTextSize`, which a chart cannot raise by itself.
const MOST_EDGES: usize = 500;
const MOST_CHARACTERS: usize = 50_000;

/// Why Mermaid, with its default settings, would refuse a chart or graph that drillsmith wrote.
pub fn mermaid_excess(chart: &str) -> Option<String> {
    // Each edge has one arrow, and no label has a bare `>`.
    let edges = chart.matches("-> ").count();
    // JavaScript measures a text in UTF-16.
    let characters = chart.encode_utf16().count();
    let excess = |count: usize, most: usize, what: &str| {
        format!("this chart has {count} {what}, and by default Mermaid draws none with over {most}")
    };
    if edges > MOST_EDGES {
        Some(excess(edges, MOST_EDGES, "edges"))
    } else if characters > MOST_CHARACTERS {
        Some(excess(characters, MOST_CHARACTERS, "characters"))
    } else {
        None
    }
}

/// Several drills are subgraphs of one chart, since a file holds only one.
pub fn render(drills: &[Drill<'_>]) -> String {
    let mut text = String::from("flowchart TD\n");
    if let [drill] = drills {
        chart(drill, "", &mut text);
    } else {
        for (number, drill) in (1..).zip(drills) {
            let name = drill_name(drill.language, number);
            _ = writeln!(text, "  subgraph d{number}[\"{}\"]\n  direction TB", escaped(&name));
            chart(drill, &format!("d{number}_"), &mut text);
            text += "  end\n";
        }
    }
    text + "  classDef critical stroke-width:3px\n"
}

fn chart(drill: &Drill<'_>, prefix: &str, text: &mut String) {
    let Chart { nodes, edges } = Chart::of(drill);
    for ChartNode { id, label, sort } in &nodes {
        let (open, close) = match sort {
            NodeSort::Event => ("([", "])"),
            NodeSort::Start => ("((", "))"),
            NodeSort::Step => ("[", "]"),
            NodeSort::Critical => ("[", "]:::critical"),
            NodeSort::Missed => (">", "]"),
            NodeSort::Decision => ("{{", "}}"),
            NodeSort::Option => ("[/", "/]"),
        };
        _ = writeln!(text, "  {prefix}{id}{open}\"{}\"{close}", escaped(label));
    }
    for (from, to) in edges {
        let arrow = if nodes[to].sort == NodeSort::Missed { "-.->" } else { "-->" };
        _ = writeln!(text, "  {prefix}{} {arrow} {prefix}{}", nodes[from].id, nodes[to].id);
    }
}

/// All but the plainest signs become entity codes: within quotes Mermaid still reads HTML, Markdown,
/// formulas, icons and directives.
fn escaped(text: &str) -> String {
    let mut said = String::new();
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c }).peekable();
    while let Some(character) = characters.next() {
        let ends_a_word = characters.peek().is_none_or(|next| *next == ' ');
        let opens_a_block = "-.)".contains(character)
            && said.trim_start().bytes().all(|byte| byte.is_ascii_digit());
        let is_plain = !character.is_ascii_punctuation()
            || (",.'?!()-/".contains(character) && !opens_a_block)
            || (character == ':' && ends_a_word);
        if is_plain {
            said.push(character);
        } else {
            _ = write!(said, "#{};", u32::from(character));
        }
    }
    said
}
