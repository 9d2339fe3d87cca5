import { CatalogIndex } from "../model/catalog_index.ts";
import { Folders } from "../project/folders.ts";
import type { CheckRequest } from "./check.ts";
import type { Coverage } from "./coverage.ts";
import { Policy } from "./policy.ts";

export const MDX_FILE = /\.mdx$/i;

const QUOTED_CODE = /^ *(`{3,}|~{3,})[^]*?^ *\1|`[^`\n]+`/gm;

/** MDX is not read. A page that renders a component of the catalog is counted, so that it cannot pass for clean. */
export function countMdx(coverage: Coverage, paths: string[], request: CheckRequest): void {
  const pages = paths.filter((path) => MDX_FILE.test(path));
  if (pages.length === 0) return;
  const { files, catalog, settings = {} } = request;
  const index = CatalogIndex.of(catalog);
  const policy = new Policy(settings, index, files.root);
  const folders = new Folders(files);
  const modules = new Set(catalog.components.map((component) => component.import));
  const unread = pages.filter((path) => !policy.ignores(path)).filter((path) => {
    const text = folders.read(path)?.replace(QUOTED_CODE, "") ?? "";
    return [...text.matchAll(/<([A-Z]\w*)|\bfrom ["']([^"']+)/g)]
      .some(([, tag, module]) => tag ? index.named(tag).length > 0 : modules.has(module));
  });
  if (unread.length > 0) coverage.componentsUnread[".mdx"] = unread.length;
}
