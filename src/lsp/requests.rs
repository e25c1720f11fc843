//! The requests that are answered at once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use drillsmith::api::editing::{Editor, Occurrence, Position, Replacement};
use lsp_server::{ErrorCode, Request};
use lsp_types::request::{self, Request as _};
use lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, DocumentChanges, DocumentHighlight,
    DocumentHighlightKind, DocumentSymbolParams, Hover, HoverContents, OneOf,
    OptionalVersionedTextDocumentIdentifier, ReferenceParams, RenameParams, TextDocumentEdit,
    TextDocumentPositionParams, TextEdit, WorkspaceEdit, WorkspaceSymbolParams,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::capabilities::Client;
use super::convert;
use super::places::{Places, position, range};

/// Why a request has no result.
pub struct Refusal(pub ErrorCode, pub String);

impl From<drillsmith::Error> for Refusal {
    fn from(error: drillsmith::Error) -> Refusal {
        let line = |found: &drillsmith::Diagnostic| match &found.location {
            Some(location) => format!("{location}: {}", found.message),
            None => found.message.clone(),
        };
        let lines = Vec::from_iter(error.diagnostics().iter().take(10).map(line));
        Refusal(ErrorCode::RequestFailed, lines.join("\n"))
    }
}

pub fn params<P: DeserializeOwned>(params: &Value) -> Result<P, Refusal> {
    P::deserialize(params).map_err(|error| Refusal(ErrorCode::InvalidParams, error.to_string()))
}

pub struct Answerer<'s> {
    pub editor: &'s Editor<'s>,
    pub places: &'s Places,
    pub client: &'s Client,
}

impl Answerer<'_> {
    /// A request about a file that is in no domain has the result `null`.
    pub fn answer(
        &self,
        Request { method, params: given, .. }: &Request,
    ) -> Result<Value, Refusal> {
        match method.as_str() {
            request::Completion::METHOD => self.at(given, Self::completion),
            request::HoverRequest::METHOD => self.at(given, Self::hover),
            request::SignatureHelpRequest::METHOD => self.at(given, Self::signature),
            request::GotoDefinition::METHOD => self.at(given, Self::definition),
            request::DocumentHighlightRequest::METHOD => self.at(given, Self::highlights),
            request::References::METHOD => Ok(self.references(&params(given)?)),
            request::DocumentSymbolRequest::METHOD => Ok(self.outline(&params(given)?)),
            request::WorkspaceSymbolRequest::METHOD => Ok(self.search(&params(given)?)),
            request::CodeActionRequest::METHOD => Ok(self.fixes(&params(given)?)),
            request::PrepareRenameRequest::METHOD => {
                let (file, at) = self.place(&params(given)?);
                Ok(json!(range(&self.editor.renamable(&file, at)?)))
            }
            request::Rename::METHOD => {
                let asked: RenameParams = params(given)?;
                let (file, at) = self.place(&asked.text_document_position);
                Ok(json!(self.edit(&self.editor.rename(&file, at, &asked.new_name)?)))
            }
            _ => Err(Refusal(ErrorCode::MethodNotFound, format!("there is no request {method}"))),
        }
    }

    fn at(
        &self,
        given: &Value,
        answer: fn(&Self, &Path, Position) -> Value,
    ) -> Result<Value, Refusal> {
        let (file, at) = self.place(&params(given)?);
        Ok(answer(self, &file, at))
    }

    fn place(&self, asked: &TextDocumentPositionParams) -> (PathBuf, Position) {
        (self.places.path(&asked.text_document.uri).unwrap_or_default(), position(asked.position))
    }

    fn completion(&self, file: &Path, at: Position) -> Value {
        let found = self.editor.complete(file, at);
        json!(found.map(|found| convert::completions(found, self.client.has_snippets)))
    }

    fn hover(&self, file: &Path, at: Position) -> Value {
        json!(self.editor.hover(file, at).map(|hover| Hover {
            range: Some(range(&hover.region)),
            contents: HoverContents::Markup(convert::markdown(hover.markdown)),
        }))
    }

    fn signature(&self, file: &Path, at: Position) -> Value {
        json!(self.editor.signature(file, at).map(convert::signature))
    }

    fn definition(&self, file: &Path, at: Position) -> Value {
        let region = self.editor.definition(file, at);
        json!(region.and_then(|region| self.places.location(self.editor, &region)))
    }

    fn highlights(&self, file: &Path, at: Position) -> Value {
        let highlight = |found: &Occurrence| {
            let kind = if found.is_declaration {
                DocumentHighlightKind::WRITE
            } else {
                DocumentHighlightKind::READ
            };
            DocumentHighlight { range: range(&found.region), kind: Some(kind) }
        };
        let found = self.editor.references(file, at);
        json!(Vec::from_iter(found.iter().filter(|it| it.region.file == file).map(highlight)))
    }

    fn references(&self, asked: &ReferenceParams) -> Value {
        let (file, at) = self.place(&asked.text_document_position);
        let mut found = self.editor.references(&file, at);
        found.retain(|it| asked.context.include_declaration || !it.is_declaration);
        let locations = found.iter().filter_map(|it| self.places.location(self.editor, &it.region));
        json!(Vec::from_iter(locations))
    }

    fn outline(&self, asked: &DocumentSymbolParams) -> Value {
        let file = self.places.path(&asked.text_document.uri).unwrap_or_default();
        let outline = self.editor.outline(&file);
        if self.client.has_nested_symbols {
            return json!(Vec::from_iter(outline.into_iter().map(convert::nested_symbol)));
        }
        let all = outline.iter().flat_map(|outer| std::iter::once(outer).chain(&outer.children));
        json!(Vec::from_iter(all.filter_map(|it| convert::flat_symbol(
            self.editor,
            self.places,
            it
        ))))
    }

    fn search(&self, asked: &WorkspaceSymbolParams) -> Value {
        let found = self.editor.search(&asked.query);
        let symbols =
            found.iter().filter_map(|it| convert::flat_symbol(self.editor, self.places, it));
        json!(Vec::from_iter(symbols))
    }

    fn fixes(&self, asked: &CodeActionParams) -> Value {
        let mut actions = Vec::new();
        let file = self.places.path(&asked.text_document.uri).unwrap_or_default();
        let start = position(asked.range.start);
        for (finding, fixes) in self.editor.fixes(&file, start, position(asked.range.end)) {
            let diagnostic = convert::diagnostic(self.editor, self.places, &finding);
            actions.extend(fixes.into_iter().map(|fix| CodeAction {
                kind: Some(CodeActionKind::QUICKFIX),
                diagnostics: Some(vec![diagnostic.clone()]),
                edit: Some(self.edit(&fix.replacements)),
                is_preferred: Some(fix.is_preferred),
                title: fix.title,
                ..CodeAction::default()
            }));
        }
        json!(actions)
    }

    /// With versions, an editor refuses the edit if more has been typed since.
    fn edit(&self, replacements: &[Replacement]) -> WorkspaceEdit {
        let mut by_file: BTreeMap<&Path, Vec<TextEdit>> = BTreeMap::new();
        for Replacement { region, text, .. } in replacements {
            by_file
                .entry(&region.file)
                .or_default()
                .push(TextEdit::new(range(region), text.clone()));
        }
        let files = by_file.into_iter().filter_map(|(file, edits)| {
            Some((self.places.uri(file)?, self.places.version(file), edits))
        });
        if !self.client.has_versioned_edits {
            return WorkspaceEdit::new(files.map(|(uri, _, edits)| (uri, edits)).collect());
        }
        let documents = files.map(|(uri, version, edits)| TextDocumentEdit {
            text_document: OptionalVersionedTextDocumentIdentifier { uri, version },
            edits: edits.into_iter().map(OneOf::Left).collect(),
        });
        let document_changes = Some(DocumentChanges::Edits(documents.collect()));
        WorkspaceEdit { document_changes, ..WorkspaceEdit::default() }
    }
}
