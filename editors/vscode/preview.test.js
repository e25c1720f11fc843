// The preview against the real server, which DRILLSMITH names, through the extension's own protocol library.

const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const { mkdtempSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { createProtocolConnection } = require("vscode-languageserver-protocol/node");
const { Preview } = require("./preview.js");

const DOMAIN = `actions:
  wave: {tell: Wave <b>twice</b>.}
  bow: {tell: Bow.}
templates:
  parting: {steps: bow}
  greeting: {steps: wave}
`;

test("the preview keeps to its template while the file is edited", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "drillsmith-"));
  const server = spawn(process.env.DRILLSMITH ?? "drillsmith", ["lsp"]);
  const connection = createProtocolConnection(server.stdout, server.stdin);
  context.after(() => {
    connection.dispose();
    server.kill();
    rmSync(folder, { recursive: true });
  });
  connection.listen();
  await connection.sendRequest("initialize", { capabilities: {} });
  const uri = pathToFileURL(join(folder, "manners.yaml")).href;
  await connection.sendNotification("textDocument/didOpen", {
    textDocument: { uri, languageId: "yaml", version: 1, text: DOMAIN },
  });
  /** @type {(version: number, text: string) => Promise<void>} */
  const edit = (version, text) =>
    connection.sendNotification("textDocument/didChange", {
      textDocument: { uri, version },
      contentChanges: [{ text }],
    });
  let changes = 0;
  const preview = new Preview(
    (params) => connection.sendRequest("drillsmith/preview", params),
    () => changes++,
  );

  await preview.start(uri, { line: 5, character: 4 });
  assert.match(preview.text, /Wave <b>twice<\/b>\./);

  await edit(2, `# A line more.\n${DOMAIN.replace("twice", "once")}`);
  await preview.next();
  assert.match(preview.text, /Wave <b>once<\/b>\./);
  assert.match(preview.text, /seed 2/);

  await edit(3, DOMAIN.replace("steps: wave", "steps: wav"));
  await preview.update();
  assert.match(preview.text, /no action or task "wav"/);
  assert.equal(changes, 3);
});
