import type { CallToolResult } from "@modelcontextprotocol/server";
import { keepAliveFor } from "../background.js";
import type { Round } from "../exchange/round.js";
import type { Services } from "../services.js";
import { ToolError } from "../tool-error.js";
import { within } from "../within.js";
import { Allowances, type Place } from "./allowance.js";
import { completedWith, endingFor, sized } from "./ending.js";
import { Keeper } from "./keeper.js";
import { taskOf, type Ending, type TaskRecord } from "./record.js";
import type { TaskSettings } from "./settings.js";
import { ownerOf, StoredTask } from "./stored-task.js";
import { runningTask, type Job } from "./task.js";

const SHUT_DOWN = "The server shut down before the task finished.";

/** Runs one handler's tasks on this instance. */
export class Runner {
  readonly #services: Services;
  readonly #settings: TaskSettings;
  readonly #allowances: Allowances;
  /** By key, until the task has ended in the backend. */
  readonly #kept = new Map<string, { keeper: Keeper; over: Promise<void> }>();

  constructor(services: Services, settings: TaskSettings) {
    this.#services = services;
    this.#settings = settings;
    this.#allowances = new Allowances(services.backend, settings);
    services.closers.add(() => this.#close());
  }

  runs({ key }: StoredTask): boolean {
    return this.#kept.has(key);
  }

  /** Resolves to the task's handle once any instance would find the task. */
  async start({ ctx, exchange, work }: Job): Promise<CallToolResult> {
    const { backend, reporter } = this.#services;
    const { runMs, keepMs, leaseMs, pollIntervalMs } = this.#settings;
    const finish = exchange.round?.finish;
    const id = crypto.randomUUID();
    const stored = new StoredTask(backend, ownerOf(exchange), id);
    const place = await this.#allowances.take(exchange.account);
    const now = Date.now();
    const record: TaskRecord = {
      v: 1,
      createdAt: now,
      updatedAt: now,
      ttlMs: runMs + keepMs,
      pollIntervalMs,
    };
    try {
      await stored.create(record, leaseMs);
      if (exchange.ended) throw new ToolError("The call ended before its task could start.");
    } catch (error) {
      place.release();
      throw error;
    }

    const keeper = new Keeper(stored, leaseMs, reporter);
    const over = keeper.keep(now + record.ttlMs).finally(() => this.#kept.delete(stored.key));
    this.#kept.set(stored.key, { keeper, over });
    const worked = this.#work(() => work(runningTask(ctx, keeper)), finish, keeper, place);
    const workedOrLate = within(runMs, worked, { ref: false }).catch(() =>
      keeper.interrupt(`The task took too long: the runMs option of tasks() is ${runMs}.`),
    );
    // Work that ignores a cancellation keeps its place, or cancelling would be a way around the limits.
    const done = Promise.all([over, workedOrLate]).finally(place.release);
    void done.finally(exchange.holdServer?.());
    keepAliveFor(done, exchange.request);
    return { ...taskOf(id, record), resultType: "task", content: [] };
  }

  /** Never rejects: whatever the work does becomes the task's ending. */
  async #work(
    work: () => ReturnType<Job["work"]>,
    finish: Round["finish"],
    keeper: Keeper,
    place: Place,
  ): Promise<void> {
    const { reporter } = this.#services;
    const { signal } = keeper;
    // The handle goes out first.
    await new Promise((resume) => setTimeout(resume));
    if (signal.aborted) return;
    let ending: Ending;
    try {
      ending = await completedWith(await work(), finish);
    } catch (error) {
      // Work that obeys its signal has not failed.
      if (signal.aborted && error instanceof Error && error.name === "AbortError") return;
      ending = endingFor(error, reporter);
    }
    if (signal.aborted) return;
    try {
      const kept = sized(ending, this.#settings.resultBytes);
      // If this is lost the backend is away, which the keeper reports.
      void place.charge(kept.bytes).catch(() => {});
      keeper.end(kept.ending);
    } catch (error) {
      keeper.end(endingFor(error, reporter));
    }
  }

  /** Tasks get the same grace as calls, but for those that wait for a person. */
  async #close(): Promise<void> {
    const running = [...this.#kept.values()];
    const allOver = Promise.all(running.map(({ over }) => over));
    for (const { keeper } of running) if (keeper.waitsForClient) keeper.interrupt(SHUT_DOWN);
    await within(this.#services.limits.graceMs, allOver).catch(() => {});
    for (const { keeper } of this.#kept.values()) {
      keeper.stopRetrying();
      keeper.interrupt(SHUT_DOWN);
    }
    await allOver;
  }
}
