//! What the server can do, and what the editor says that it can.

use std::path::PathBuf;

use lsp_types::{
    CodeActionKind, CodeActionOptions, CompletionOptions, InitializeResult, OneOf, RenameOptions,
    ServerCapabilities, ServerInfo, SignatureHelpOptions, TextDocumentSyncKind,
    TextDocumentSyncOptions,
};
use serde_json::Value;

use super::uri;

/// What the editor said of itself. It is read key by key, so that one odd value does not lose the rest.
#[derive(Default)]
pub struct Client {
    pub has_snippets: bool,
    pub has_nested_symbols: bool,
    pub has_versioned_edits: bool,
    /// What the user has said are domains.
    pub domains: Vec<PathBuf>,
}

impl Client {
    pub fn of(params: &Value) -> Client {
        let capabilities = &params["capabilities"];
        let document = &capabilities["textDocument"];
        let root = params["rootUri"].as_str().or(params["workspaceFolders"][0]["uri"].as_str());
        let root = root.and_then(|root| uri::to_path(&root.parse().ok()?)).unwrap_or_default();
        let domains = params["initializationOptions"]["domains"].as_array().into_iter().flatten();
        Client {
            has_snippets: document["completion"]["completionItem"]["snippetSupport"] == true,
            has_nested_symbols: document["documentSymbol"]["hierarchicalDocumentSymbolSupport"]
                == true,
            has_versioned_edits: capabilities["workspace"]["workspaceEdit"]["documentChanges"]
                == true,
            domains: domains.filter_map(Value::as_str).map(|path| root.join(path)).collect(),
        }
    }
}

pub fn of_server() -> InitializeResult {
    let characters = |signs: &str| Some(signs.chars().map(String::from).collect());
    // Each change brings the whole text, so a message that is lost does no lasting harm.
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::FULL),
        save: Some(true.into()),
        ..Default::default()
    };
    let fixes = CodeActionOptions {
        code_action_kinds: Some(vec![CodeActionKind::QUICKFIX]),
        ..Default::default()
    };
    let rename = RenameOptions {
        prepare_provider: Some(true),
        work_done_progress_options: Default::default(),
    };
    let capabilities = ServerCapabilities {
        text_document_sync: Some(sync.into()),
        completion_provider: Some(CompletionOptions {
            trigger_characters: characters(" $.([{/"),
            ..Default::default()
        }),
        signature_help_provider: Some(SignatureHelpOptions {
            trigger_characters: characters("(,"),
            ..Default::default()
        }),
        hover_provider: Some(true.into()),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        document_highlight_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        workspace_symbol_provider: Some(OneOf::Left(true)),
        code_action_provider: Some(fixes.into()),
        rename_provider: Some(OneOf::Right(rename)),
        ..Default::default()
    };
    let version = Some(env!("CARGO_PKG_VERSION").to_owned());
    let server_info = Some(ServerInfo { name: "drillsmith".to_owned(), version });
    InitializeResult { capabilities, server_info }
}
