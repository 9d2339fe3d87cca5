import { dirname, join, posix } from "node:path";
import { filesOnDisk } from "../../../project/files.ts";
import { Folders } from "../../../project/folders.ts";
import { textOf } from "../../../project/packages.ts";
import { filesUnder } from "../../../project/walk.ts";
import {
  type ListedTokens,
  listTokens,
  warningsAbout,
} from "../../../theme/token_files/list_tokens.ts";
import { isResolver, resolverSets } from "../../../theme/token_files/resolver_sets.ts";
import {
  isTokenData,
  TOKEN_DOCUMENT,
  tokenFilesAmong,
} from "../../../theme/token_files/token_files.ts";
import { setsByMode } from "../../../theme/token_files/token_sets.ts";
import { nodeAt } from "../../../theme/token_files/token_tree.ts";
import type { Context, Document, Format } from "../../source.ts";

/** Stops the reading of a resolver until a file that it needs has been fetched. */
class NotLoaded extends Error {}

async function readResolver(document: Document): Promise<ListedTokens> {
  const loaded = new Map<string, unknown>();
  const load = (reference: string): unknown => {
    if (!loaded.has(reference)) throw new NotLoaded(reference);
    return loaded.get(reference);
  };
  for (;;) {
    try {
      return listTokens(resolverSets({ path: document.id, data: document.data }, load));
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      loaded.set(error.message, (await document.follow(error.message, 1)).data);
    }
  }
}

/** One file's tokens. Aliases that it cannot resolve itself may lead to the files beside it. */
function readAlone({ id, data, path }: Document, { touched }: Context): ListedTokens {
  const sets = setsByMode([{ path: id, data }]);
  const alone = listTokens(sets);
  if (alone.broken.length === 0 || !path) return alone;
  const folders = new Folders(filesOnDisk(dirname(path)));
  const beside = filesUnder(folders, ".", (name) => TOKEN_DOCUMENT.test(name), { depth: 1 });
  const { files } = tokenFilesAmong(beside.filter((one) => one !== posix.basename(id)), folders);
  const joined = files.length > 0 ? listTokens(sets, setsByMode(files).light) : alone;
  if (joined.broken.length === alone.broken.length) return alone;
  for (const file of files) touched.add(join(dirname(path), file.path));
  return joined;
}

export const dtcg: Format = {
  kind: "dtcg",
  title: "design tokens (DTCG, Style Dictionary, Tokens Studio or Figma)",
  recognizes: (data) => isTokenData(Array.isArray(data.items) ? data.items : data),
  async read(document, context) {
    const { id, data } = document;
    const listed = isResolver(data) ? await readResolver(document) : readAlone(document, context);
    for (const warning of warningsAbout(listed, id)) context.warn(warning);
    const name = isResolver(data) ? textOf(nodeAt(data, ["name"])) : undefined;
    return { name, tokens: listed.tokens };
  },
};
