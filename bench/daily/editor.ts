import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  createMessageConnection,
  type Diagnostic,
  type MessageConnection,
  type PublishDiagnosticsParams,
} from "vscode-languageserver/node";

/** A client of `dsx lsp`, as little as tests and benchmarks need. */
export class Editor {
  readonly child: ChildProcessWithoutNullStreams;
  readonly #connection: MessageConnection;
  readonly #versions = new Map<string, number>();
  readonly #latest = new Map<string, PublishDiagnosticsParams>();
  #published = Promise.withResolvers<void>();

  constructor([program, ...args]: string[], private readonly cwd: string, env = process.env) {
    this.child = spawn(program, args, { cwd, env });
    this.#connection = createMessageConnection(this.child.stdout, this.child.stdin);
    this.#connection.onNotification(
      "textDocument/publishDiagnostics",
      (params: PublishDiagnosticsParams) => {
        this.#latest.set(params.uri, params);
        this.#published.resolve();
        this.#published = Promise.withResolvers();
      },
    );
    this.child.on("exit", () => this.#published.resolve());
    this.#connection.listen();
  }

  uriOf(path: string): string {
    return path.includes(":") ? path : pathToFileURL(join(this.cwd, path)).href;
  }

  async start(): Promise<this> {
    const rootUri = this.uriOf(".");
    await this.#connection.sendRequest("initialize", {
      processId: null,
      rootUri,
      capabilities: {},
    });
    await this.#connection.sendNotification("initialized", {});
    return this;
  }

  /** Opens a file with `text`, or replaces the text of one that is open. */
  type(path: string, text: string): Promise<void> {
    const uri = this.uriOf(path);
    const version = (this.#versions.get(uri) ?? 0) + 1;
    this.#versions.set(uri, version);
    return version === 1
      ? this.#connection.sendNotification("textDocument/didOpen", {
        textDocument: { uri, version, text, languageId: "" },
      })
      : this.#connection.sendNotification("textDocument/didChange", {
        textDocument: { uri, version },
        contentChanges: [{ text }],
      });
  }

  close(path: string): Promise<void> {
    const uri = this.uriOf(path);
    this.#versions.delete(uri);
    return this.#connection.sendNotification("textDocument/didClose", { textDocument: { uri } });
  }

  /** The diagnostics of the file's present text, once they are as wanted. */
  async diagnostics(path: string, wanted = (_: Diagnostic[]) => true): Promise<Diagnostic[]> {
    const uri = this.uriOf(path);
    while (this.child.exitCode === null && this.child.signalCode === null) {
      const latest = this.#latest.get(uri);
      if (latest && latest.version === this.#versions.get(uri) && wanted(latest.diagnostics)) {
        return latest.diagnostics;
      }
      await this.#published.promise;
    }
    throw new Error(`The server ended with: ${JSON.stringify(this.#latest.get(uri))}`);
  }

  ask<Result>(method: string, path: string, params: object): Promise<Result> {
    const textDocument = { uri: this.uriOf(path) };
    return this.#connection.sendRequest(`textDocument/${method}`, { textDocument, ...params });
  }

  /** Gives the server's exit code. */
  async stop(): Promise<number> {
    const exited = once(this.child, "exit");
    await this.#connection.sendRequest("shutdown");
    await this.#connection.sendNotification("exit");
    const [code] = await exited;
    this.#connection.dispose();
    return code;
  }
}
