// Starts `drillsmith lsp`, and shows previews of drills.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { Preview } = require("./preview.js");

// The preview is a read-only document of plain text, so nothing in a domain can become markup.
const PREVIEW = vscode.Uri.parse("drillsmith-preview:drill.txt");
const LANGUAGES = ["yaml", "drillsmith-rules"];
const PAUSE_MS = 400;

/** @type {LanguageClient | undefined} */
let running;

const settings = () => vscode.workspace.getConfiguration("drillsmith");

/** @param {vscode.ExtensionContext} context */
async function activate(context) {
  const command = settings().get("path", "drillsmith");
  const client = new LanguageClient(
    "drillsmith",
    { command, args: ["lsp"] },
    {
      documentSelector: LANGUAGES.map((language) => ({ scheme: "file", language })),
      initializationOptions: { domains: settings().get("domains", []) },
    },
  );
  context.subscriptions.push(...previews(client));
  try {
    await client.start();
    running = client;
  } catch {
    void vscode.window.showErrorMessage(
      "drillsmith could not be started. Install it, or say where it is in the setting drillsmith.path.",
    );
  }
}

/** @param {LanguageClient} client */
function previews(client) {
  const changed = /** @type {vscode.EventEmitter<vscode.Uri>} */ (new vscode.EventEmitter());
  const preview = new Preview(
    (params) => {
      const level = settings().get("previewLevel", "") || undefined;
      return client.sendRequest("drillsmith/preview", { ...params, level });
    },
    () => changed.fire(PREVIEW),
  );
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pause;
  const isShown = () =>
    vscode.window.visibleTextEditors.some(({ document }) => document.uri.scheme === PREVIEW.scheme);

  return [
    changed,
    vscode.workspace.registerTextDocumentContentProvider(PREVIEW.scheme, {
      onDidChange: changed.event,
      provideTextDocumentContent: () => preview.text,
    }),
    vscode.commands.registerTextEditorCommand("drillsmith.preview", async (editor) => {
      const { line, character } = editor.selection.active;
      await preview.start(editor.document.uri.toString(), { line, character });
      const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true, preview: false };
      await vscode.window.showTextDocument(PREVIEW, beside);
    }),
    vscode.commands.registerCommand("drillsmith.nextDrill", () => preview.next()),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (LANGUAGES.includes(document.languageId) && isShown()) {
        clearTimeout(pause);
        pause = setTimeout(() => void preview.update(), PAUSE_MS);
      }
    }),
  ];
}

function deactivate() {
  return running?.stop();
}

module.exports = { activate, deactivate };
