import { expect, test, vi } from "vitest";
import { tasks } from "../../src/index.js";
import { serve } from "../wire.js";
import { connect } from "./harness.js";

const loaded = vi.hoisted(() => vi.fn());
vi.mock("@modelcontextprotocol/server/ext/tasks", (original) => {
  loaded();
  return original();
});

test("the code for tasks is loaded only when a server that has them is built", async () => {
  await connect(serve(() => {}));
  const withTasks = serve(() => {}, { extensions: [tasks()] });
  expect(loaded).not.toHaveBeenCalled();

  await connect(withTasks);
  expect(loaded).toHaveBeenCalledOnce();
});
