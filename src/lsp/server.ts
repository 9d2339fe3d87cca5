import { fileURLToPath } from "node:url";
import {
  CodeActionKind,
  createConnection,
  type Diagnostic,
  MessageType,
  ShowMessageNotification,
  TextDocuments,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { SILENT } from "../engine/listener.ts";
import { messageOf, UserError } from "../system/errors.ts";
import { VERSION } from "../system/runtime/build.ts";
import { fenced } from "../system/text/code_fences.ts";
import { OpenFiles } from "./open_files.ts";
import { actionsFor, diagnosticsOf, FIX_ALL, notChecked } from "./protocol.ts";

/** Typing in one file can change the findings of another, which can wait for a pause. */
const OTHERS_AFTER_MS = 400;

/** Undefined for what is no file, such as an untitled buffer or git's earlier version. */
function pathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

/** Serves the Language Server Protocol on standard input and output, until the client leaves. */
export function serve(catalog: string | undefined): void {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const warn = (message: string): void =>
    void connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Warning,
      message: `dsx: ${message}`,
    });
  const files = new OpenFiles({ catalog, listener: { ...SILENT, warn } }, () => checkAll());
  const waiting = new Set<string>();
  let isChecking = false;
  let later: ReturnType<typeof setTimeout> | undefined;

  async function diagnose(path: string): Promise<Diagnostic[]> {
    try {
      const report = await files.check(path);
      if (!report) {
        connection.console.info(`Not checked: ${path} is not code with a catalog above it.`);
      }
      return report ? diagnosticsOf(report) : [];
    } catch (error) {
      const hint = error instanceof UserError ? error.hint : "This is a fault in dsx.";
      return [notChecked(`${messageOf(error)}\n${hint}`)];
    }
  }

  async function checkWaiting(): Promise<void> {
    for (const uri of waiting) {
      // Edits that have arrived meanwhile are taken in first, so that only the latest is checked.
      await new Promise((resolve) => setImmediate(resolve));
      waiting.delete(uri);
      const [version, path] = [documents.get(uri)?.version, pathOf(uri)];
      if (version === undefined || !path) continue;
      const diagnostics = await diagnose(path);
      if (documents.get(uri)?.version === version) {
        await connection.sendDiagnostics({ uri, version, diagnostics });
      }
    }
  }

  function check(uris: string[]): void {
    for (const uri of uris) waiting.add(uri);
    if (isChecking) return;
    isChecking = true;
    void checkWaiting().finally(() => {
      isChecking = false;
      if (waiting.size > 0) check([]);
    });
  }

  const checkAll = (): void => check(documents.keys());

  documents.onDidChangeContent(({ document }) => {
    const path = pathOf(document.uri);
    if (path) files.set(path, document.getText());
    check([document.uri]);
    clearTimeout(later);
    later = setTimeout(
      () => check(documents.keys().filter((uri) => uri !== document.uri)),
      OTHERS_AFTER_MS,
    );
  });
  documents.onDidClose(({ document: { uri } }) => {
    const path = pathOf(uri);
    if (path) files.set(path, undefined);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
    checkAll();
  });
  documents.onDidSave(checkAll);
  connection.onDidChangeWatchedFiles(checkAll);

  /** A project that cannot be opened has a diagnostic already, and needs no error at each request. */
  async function answer<Result>(
    uri: string,
    work: (document: TextDocument, path: string) => Promise<Result | undefined>,
  ): Promise<Result | null> {
    const [document, path] = [documents.get(uri), pathOf(uri)];
    if (!document || !path) return null;
    const { version } = document;
    try {
      const result = await work(document, path);
      return document.version === version ? result ?? null : null;
    } catch (error) {
      if (error instanceof UserError) return null;
      throw error;
    }
  }

  connection.onCodeAction(({ textDocument, range, context: { only } }) =>
    answer(
      textDocument.uri,
      async (document, path) =>
        actionsFor(document, (await files.check(path))?.findings ?? [], range)
          .filter(({ kind }) =>
            only?.some((wanted) => `${kind}.`.startsWith(`${wanted}.`)) ?? true
          ),
    )
  );
  connection.onHover(({ textDocument, position }) =>
    answer(textDocument.uri, async (document, path) => {
      const hover = await files.hover(path, document.offsetAt(position));
      return hover && {
        // In a code block, a library's text can be neither a link nor a picture.
        contents: { kind: "markdown" as const, value: fenced(hover.text) },
        range: { start: document.positionAt(hover.start), end: document.positionAt(hover.end) },
      };
    })
  );
  connection.onInitialize(() => ({
    serverInfo: { name: "dsx", version: VERSION },
    capabilities: {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
      hoverProvider: true,
      codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] },
    },
  }));
  connection.onShutdown(() => files.close());
  documents.listen(connection);
  connection.listen();
}
