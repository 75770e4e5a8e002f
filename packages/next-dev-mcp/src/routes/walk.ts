import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";

export interface Tree {
  /** Each file's name, and the names of the folders from the root down to it. */
  files: { folders: string[]; name: string }[];
  /** The path of every folder that was read. */
  read: string[];
}

/** Lists the files below `root`, through links. It leaves out `node_modules`, and the folders that `skips` names. */
export function walk(root: string | undefined, skips: (name: string) => boolean = () => false): Tree {
  const tree: Tree = { files: [], read: root ? [root] : [] };
  function list(folder: string, folders: string[]): void {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const { name } = entry;
      const child = folder + path.sep + name;
      const target = entry.isSymbolicLink() ? statSync(child, { throwIfNoEntry: false }) : entry;
      if (!target?.isDirectory()) tree.files.push({ folders, name });
      else if (name !== "node_modules" && !skips(name)) {
        tree.read.push(child);
        list(child, [...folders, name]);
      }
    }
  }
  if (root && existsSync(root)) list(root, []);
  return tree;
}
