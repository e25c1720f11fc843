//! The library's answers in the protocol's types.

use drillsmith::Severity;
use drillsmith::api::editing::{
    Completion, CompletionSort, Completions, Declared, Editor, Finding, Signature, SymbolSort,
};
use lsp_types::{
    CompletionItem, CompletionItemKind, CompletionList, Diagnostic, DiagnosticRelatedInformation,
    DiagnosticSeverity, DocumentSymbol, Documentation, InsertTextFormat, InsertTextMode,
    MarkupContent, MarkupKind, NumberOrString, ParameterInformation, ParameterLabel, SignatureHelp,
    SignatureInformation, SymbolInformation, SymbolKind, TextEdit,
};

use super::places::{Places, range};

pub fn diagnostic(editor: &Editor<'_>, places: &Places, finding: &Finding) -> Diagnostic {
    let found = &finding.diagnostic;
    let severity = match found.severity {
        Severity::Error => DiagnosticSeverity::ERROR,
        Severity::Warning => DiagnosticSeverity::WARNING,
        _ => DiagnosticSeverity::INFORMATION,
    };
    let mut related = Vec::new();
    for (region, part) in &finding.related {
        if let Some(location) = places.location(editor, region) {
            related.push(DiagnosticRelatedInformation { location, message: part.clone() });
        }
    }
    let help = found.help.as_ref().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
    Diagnostic {
        range: range(&finding.region),
        severity: Some(severity),
        code: Some(NumberOrString::String(found.code.name.to_owned())),
        source: Some("drillsmith".to_owned()),
        message: format!("{}{help}", found.message),
        related_information: Some(related).filter(|related| !related.is_empty()),
        ..Diagnostic::default()
    }
}

pub fn completions(completions: Completions, has_snippets: bool) -> CompletionList {
    let range = range(&completions.region);
    let item = |(position, completion): (usize, Completion)| {
        let snippet = completion.snippet.filter(|_| has_snippets);
        let (format, mode) = match snippet {
            Some(_) => (InsertTextFormat::SNIPPET, InsertTextMode::ADJUST_INDENTATION),
            None => (InsertTextFormat::PLAIN_TEXT, InsertTextMode::AS_IS),
        };
        CompletionItem {
            label: completion.label,
            kind: Some(completion_kind(completion.sort)),
            detail: completion.detail,
            documentation: completion.documentation.map(documentation),
            sort_text: Some(format!("{position:04}")),
            insert_text_format: Some(format),
            insert_text_mode: Some(mode),
            text_edit: Some(TextEdit::new(range, snippet.unwrap_or(completion.text)).into()),
            ..CompletionItem::default()
        }
    };
    let items = completions.items.into_iter().enumerate().map(item).collect();
    CompletionList { is_incomplete: completions.is_cut, items }
}

pub fn signature(signature: Signature) -> SignatureHelp {
    let width = |text: &str| text.encode_utf16().count() as u32;
    let mut start = width(&signature.name) + 1;
    let mut parameters = Vec::new();
    for param in &signature.params {
        let label = ParameterLabel::LabelOffsets([start, start + width(param)]);
        parameters.push(ParameterInformation { label, documentation: None });
        start += width(param) + width(", ");
    }
    let active_parameter = Some(signature.active as u32);
    let information = SignatureInformation {
        label: format!("{}({})", signature.name, signature.params.join(", ")),
        documentation: signature.documentation.map(documentation),
        parameters: Some(parameters),
        active_parameter,
    };
    SignatureHelp { signatures: vec![information], active_signature: Some(0), active_parameter }
}

#[expect(deprecated, reason = "the type has a deprecated field, and no default")]
pub fn nested_symbol(declared: Declared) -> DocumentSymbol {
    DocumentSymbol {
        name: declared.name,
        detail: None,
        kind: kinds(declared.sort).0,
        tags: None,
        deprecated: None,
        range: range(&declared.whole),
        selection_range: range(&declared.region),
        children: Some(declared.children.into_iter().map(nested_symbol).collect()),
    }
}

#[expect(deprecated, reason = "the type has a deprecated field, and no default")]
pub fn flat_symbol(
    editor: &Editor<'_>,
    places: &Places,
    declared: &Declared,
) -> Option<SymbolInformation> {
    Some(SymbolInformation {
        name: declared.name.clone(),
        kind: kinds(declared.sort).0,
        tags: None,
        deprecated: None,
        location: places.location(editor, &declared.region)?,
        container_name: None,
    })
}

pub fn markdown(value: String) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value }
}

fn documentation(text: String) -> Documentation {
    Documentation::MarkupContent(markdown(text))
}

fn completion_kind(sort: CompletionSort) -> CompletionItemKind {
    match sort {
        CompletionSort::Key => CompletionItemKind::PROPERTY,
        CompletionSort::Name(sort) => kinds(sort).1,
        CompletionSort::BuiltIn => CompletionItemKind::FUNCTION,
        CompletionSort::Word => CompletionItemKind::KEYWORD,
        CompletionSort::File => CompletionItemKind::FILE,
        CompletionSort::Skeleton => CompletionItemKind::SNIPPET,
    }
}

/// The icons of a sort of name, in an outline and in a list of completions.
fn kinds(sort: SymbolSort) -> (SymbolKind, CompletionItemKind) {
    use SymbolSort::*;
    match sort {
        Setting | Template => (SymbolKind::MODULE, CompletionItemKind::MODULE),
        Service => (SymbolKind::INTERFACE, CompletionItemKind::INTERFACE),
        State | Test => (SymbolKind::EVENT, CompletionItemKind::EVENT),
        Relation => (SymbolKind::OPERATOR, CompletionItemKind::OPERATOR),
        Type => (SymbolKind::CLASS, CompletionItemKind::CLASS),
        Object | Player => (SymbolKind::STRUCT, CompletionItemKind::STRUCT),
        ValueSet => (SymbolKind::ENUM, CompletionItemKind::ENUM),
        Value => (SymbolKind::ENUM_MEMBER, CompletionItemKind::ENUM_MEMBER),
        Action | Task => (SymbolKind::FUNCTION, CompletionItemKind::FUNCTION),
        Method => (SymbolKind::METHOD, CompletionItemKind::METHOD),
        Attribute => (SymbolKind::FIELD, CompletionItemKind::FIELD),
        Role | Variable => (SymbolKind::VARIABLE, CompletionItemKind::VARIABLE),
        _ => (SymbolKind::CONSTANT, CompletionItemKind::CONSTANT),
    }
}
