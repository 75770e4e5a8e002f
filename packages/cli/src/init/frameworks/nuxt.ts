import { posix } from "node:path";
import type { Node } from "@babel/types";
import { Failure } from "../../failure.js";
import type { Project } from "../../project/project.js";
import { findFile, peek } from "../app-files.js";
import type { Framework } from "../framework.js";
import { updateHandler, handlerText } from "../handler-file.js";
import { defaultPath } from "../mount.js";
import { CannotEdit, type Insertion, type Source } from "../source.js";
import { create, edit } from "../steps.js";
import { endOf, hasKey, isIdentifier, startOf, unwrap } from "../syntax.js";

const adapter = "@quayside/mcp-nitro";
const nuxtModule = `${adapter}/nuxt`;

const configOf = ({ dir }: Project): Source | undefined => peek(dir, findFile(dir, "nuxt.config"));

const serverFolder = (project: Project): string =>
  posix.normalize(configOf(project)?.literal("serverDir") ?? "server");

function configObject(node: Node): Node {
  const inner = unwrap(node);
  const [argument] =
    inner.type === "CallExpression" && isIdentifier(inner.callee, "defineNuxtConfig") ? inner.arguments : [];
  return argument ? unwrap(argument) : inner;
}

const pathOption = (path: string): string[] =>
  path === defaultPath ? [] : [`quayside: { path: "${path}" }`];

function addModule(source: Source, path: string): Insertion[] {
  if (source.hasString(nuxtModule)) {
    if (source.uses("quayside") ? source.hasString(path) : path === defaultPath) return [];
    throw new CannotEdit("already serves the endpoint at another path");
  }
  const exported = source.statements.find((statement) => statement.type === "ExportDefaultDeclaration");
  const config = exported && configObject(exported.declaration);
  if (config?.type !== "ObjectExpression")
    throw new CannotEdit("does not export its config as an object written in place");
  const members = config.properties.filter((member) => member.type !== "SpreadElement");
  if (members.length < config.properties.length)
    throw new CannotEdit("spreads a config that may set `modules`");

  const modules = members.find((member) => hasKey(member, "modules"));
  if (!modules) return [source.properties(config, `modules: ["${nuxtModule}"]`, ...pathOption(path))];
  const list = modules.type === "ObjectProperty" ? unwrap(modules.value) : modules;
  if (list.type !== "ArrayExpression") throw new CannotEdit("does not list `modules` in place");
  const last = list.elements.at(-1);
  const indent = last && /[\r\n][ \t]*$/.exec(source.text.slice(0, startOf(last)))?.[0].slice(1);
  const name = source.styled(`"${nuxtModule}"`);
  const item = !last
    ? { at: startOf(list) + 1, text: name }
    : indent === undefined
      ? { at: endOf(last), text: `, ${name}` }
      : source.below({ end: startOf(list) + 1 }, `${indent}"${nuxtModule}",`);
  return [item, ...pathOption(path).map((option) => source.properties(config, option))];
}

export const nuxt: Framework = {
  title: "Nuxt",
  dependency: "nuxt",
  oldest: "4.4.5",
  adapter,

  address(project) {
    const config = configOf(project);
    return {
      port: Number(config?.literal("devServer", "port")) || 3000,
      base: config?.literal("app", "baseURL") ?? "",
    };
  },

  steps(wish) {
    const { dir } = wish.project;
    // The module looks for the handler under these names only.
    const stem = `${serverFolder(wish.project)}/mcp`;
    const existing = findFile(dir, stem) ?? findFile(dir, `${stem}/index`);
    if (existing && !peek(dir, existing)?.hasString(adapter)) {
      throw new Failure(
        `${existing} is where the Nuxt module looks for the handler, and nothing was changed. Move that file, and run this again.`,
      );
    }
    const route = [`routes${wish.path}`, wish.path.replace(/^\/(?=api\/)/, "")]
      .map((name) => findFile(dir, `${serverFolder(wish.project)}/${name}`))
      .find((file) => file && file !== existing);
    if (route)
      throw new Failure(
        `${route} already serves ${wish.path}, and nothing was changed. Choose another URL with --path.`,
      );
    const handler = existing
      ? updateHandler(existing, wish)
      : create(`${stem}.${wish.extension}`, handlerText("export default", adapter, wish));

    const lines = [`modules: ["${nuxtModule}"]`, ...pathOption(wish.path)]
      .map((line) => `  ${line},\n`)
      .join("");
    const text = `export default defineNuxtConfig({\n${lines}});\n`;
    const config = findFile(dir, "nuxt.config");
    return [
      handler,
      config
        ? edit(dir, config, text, (source) => addModule(source, wish.path))
        : create(`nuxt.config.${wish.extension}`, text),
    ];
  },
};
