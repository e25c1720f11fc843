//! Rows in columns that line up.

use textwrap::core::display_width;

pub fn table(rows: impl IntoIterator<Item = impl AsRef<[String]>>, indent: &str) -> String {
    let plain =
        |row: &[String]| Vec::from_iter(row.iter().map(|cell| cell.replace(char::is_control, " ")));
    let rows = Vec::from_iter(rows.into_iter().map(|row| plain(row.as_ref())));
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in &rows {
        widths.iter_mut().zip(row).for_each(|(most, cell)| *most = display_width(cell).max(*most));
    }
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths);
        let cells =
            cells.map(|(cell, most)| cell.clone() + &" ".repeat(most - display_width(cell) + 2));
        format!("{indent}{}\n", String::from_iter(cells).trim_end())
    };
    rows.iter().map(line).collect()
}
