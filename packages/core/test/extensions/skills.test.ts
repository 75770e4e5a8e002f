import { SkillsClient } from "@modelcontextprotocol/client/ext/skills";
import { memorySkillFiles, SkillsExtension } from "@modelcontextprotocol/server/ext/skills";
import { describe, expect, test } from "vitest";
import { serve, errorLog } from "../wire.js";
import { connect } from "./harness.js";

const LOGO = new Uint8Array([0x89, 0x50, 0, 0xff]);
const files = {
  "refunds/SKILL.md":
    "---\nname: refunds\ndescription: How to refund an order.\n---\nCheck the order first.\n",
  "refunds/assets/logo.png": LOGO,
};

describe.each(["2026", "2025"])("skills, to a %s client", (era) => {
  test("are listed, read with their digests checked, and browsed", async () => {
    const catalog = await SkillsExtension.load(memorySkillFiles(files));
    const skills = new SkillsClient(
      await connect(
        serve(() => {}, { extensions: [catalog] }),
        { era },
      ),
    );

    const listing = await skills.list();
    expect(listing.skills.map(({ uri }) => uri)).toEqual(["skill://refunds/SKILL.md"]);
    expect(listing.cacheScope).toBe(era === "2026" ? "private" : undefined);
    const { skill } = await skills.get("skill://refunds/SKILL.md");
    expect(await skills.read(skill)).toMatchObject({
      verified: true,
      body: expect.stringContaining("Check the"),
    });
    expect(await skills.read(skill, "assets/logo.png")).toMatchObject({ verified: true, bytes: LOGO });
    const { resources } = await skills.readDirectory("skill://refunds");
    expect(new Set(resources.map(({ name }) => name))).toContain("assets");
    await expect(skills.get("skill://none/SKILL.md")).rejects.toMatchObject({ code: -32602 });
  });

  test("follow a catalog that is reloaded", async () => {
    let current = memorySkillFiles(files);
    const catalog = await SkillsExtension.load({
      list: (path) => current.list(path),
      read: (path) => current.read(path),
    });
    const client = await connect(
      serve(() => {}, { extensions: [catalog] }),
      { era },
    );
    expect((await client.listResources()).resources).toHaveLength(1);

    current = memorySkillFiles({
      ...files,
      "returns/SKILL.md": "---\nname: returns\ndescription: Returns.\n---\n",
    });
    await catalog.reload();
    expect((await client.listResources()).resources).toHaveLength(2);
    expect((await new SkillsClient(client).list()).skills).toHaveLength(2);
  });

  test("come from a source that sees each caller, and whose errors are masked", async () => {
    errorLog();
    const fail = () => Promise.reject(new Error("password=hunter2"));
    const listResources = async (ctx) => [
      { uri: "skill://mine/SKILL.md", name: ctx.http.authInfo.extra.sub },
    ];
    const source = { list: fail, get: fail, read: fail, listResources };
    const handler = serve(() => {}, { extensions: [new SkillsExtension({ source })] });
    const [ada, bob] = await Promise.all(["ada", "bob"].map((user) => connect(handler, { era, user })));

    expect((await ada.listResources()).resources).toMatchObject([{ name: "ada" }]);
    expect((await bob.listResources()).resources).toMatchObject([{ name: "bob" }]);
    for (const call of [
      () => new SkillsClient(ada).list(),
      () => ada.readResource({ uri: "skill://mine/SKILL.md" }),
    ]) {
      await expect(call()).rejects.toMatchObject({
        code: -32603,
        message: expect.not.stringContaining("hunter2"),
      });
    }
  });
});
