//! Tells the editor of the findings that have changed.

use std::collections::BTreeMap;

use drillsmith::api::editing::{Editor, Finding};
use lsp_types::{PublishDiagnosticsParams, Uri};

use super::convert;
use super::places::Places;

/// What the editor was last told of each file that has findings.
#[derive(Default)]
pub struct Publisher {
    /// By the text of the URI.
    shown: BTreeMap<String, Shown>,
}

#[derive(PartialEq)]
struct Shown {
    uri: Uri,
    /// An editor moves its marks along with an edit, so they are sent again for each version.
    version: Option<i32>,
    findings: Vec<Finding>,
}

impl Publisher {
    /// A notice for each file whose findings are new, and an empty one for each that has none left.
    pub fn changes(
        &mut self,
        editor: &Editor<'_>,
        places: &Places,
    ) -> Vec<PublishDiagnosticsParams> {
        let mut earlier = std::mem::take(&mut self.shown);
        let mut notices = Vec::new();
        for (file, findings) in editor.findings() {
            let Some(uri) = places.uri(&file) else { continue };
            let shown = Shown { uri: uri.clone(), version: places.version(&file), findings };
            if earlier.remove(uri.as_str()).as_ref() != Some(&shown) {
                let list = shown.findings.iter().map(|it| convert::diagnostic(editor, places, it));
                notices.push(PublishDiagnosticsParams::new(
                    uri.clone(),
                    list.collect(),
                    shown.version,
                ));
            }
            self.shown.insert(uri.as_str().to_owned(), shown);
        }
        // These come first, since an editor may take two spellings of a URI for one file.
        let cleared = earlier.into_values().map(|Shown { uri, .. }| {
            let version = places.path(&uri).and_then(|file| places.version(&file));
            PublishDiagnosticsParams::new(uri, Vec::new(), version)
        });
        cleared.chain(notices).collect()
    }
}
