import { capture } from "./capture.js";
import { main } from "./main.js";
import { watchActivity } from "./settle.js";
import { shutOutDevTools } from "./shut-out.js";
import { watchReact } from "./watch-react.js";

/**
 * The script that every page gets in dev. It is put together from the source text of this folder's functions and
 * never meets the app's bundler, so each of them may use only its arguments and the browser's globals.
 */
export function tabScript(socketPath: string): string {
  const parts = Object.entries({ capture, shutOutDevTools, watchActivity, watchReact }).map(
    ([name, part]) => `${name}: ${String(part)}`,
  );
  const code = `(${String(main)})({${parts.join(",")}}, ${JSON.stringify(socketPath)});`;
  // On the ignore list, DevTools shows the app's line beside a console message, and not ours.
  const map = {
    version: 3,
    sources: ["next-dev-mcp"],
    names: [],
    mappings: code.replace(/.*\n?/g, "AAAA;"),
    ignoreList: [0],
  };
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${btoa(JSON.stringify(map))}\n`;
}
