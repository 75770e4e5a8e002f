import { sourceLines } from "./code-frame.js";
import { type Fault, headline, mergeFaults } from "./fault.js";
import { locate, type Sources, type Thrown } from "./locate.js";

/** What was being done when an error showed: doing it again is the test of whether it is still there. */
export interface Attempt {
  side: "server" | "browser";
  /** `GET`, `POST`, `POST <action id>`, or `input` for what a user did in a page. */
  action: string;
  url: string | undefined;
}

/** An error with its place. An echo may be a build error showing at run time, and is not kept. */
export interface Recorded {
  fault: Fault;
  isEcho?: boolean;
}

interface Sighting {
  attempt: Attempt;
  fault: Fault;
  at: number;
  /** When any file that could have to do with it was last saved. */
  lastEdit(): number;
  /** The faulty line as it read then. */
  code: string | undefined;
  /** The same request has since succeeded, though no file was edited. */
  passedSince?: boolean;
}

export interface LedgerSources extends Sources {
  lastEdit(files: string[]): number;
  buildErrors(): Promise<{ file?: string }[]>;
}

const MAX_SIGHTINGS = 500;
const MAX_PENDING = 100;
const UNCONFIRMED_FOR_MS = 10 * 60_000;
const BUILD_ECHO =
  /^(Module(Build|NotFound|Parse)Error|\.{1,2}\/\S+(\n|$))|Module (build failed|not found|parse failed)|Could not parse module|Cannot find module/;

/**
 * The runtime errors that are believed to be in the app now. They are kept here and not in the tabs, so they
 * survive a reload, and leave when the faulty line is gone or the same attempt has passed after an edit.
 */
export class Ledger {
  readonly #sources: LedgerSources;
  readonly #sightings = new Map<string, Sighting>();
  readonly #pending = new Map<string, Promise<Recorded | undefined>>();

  constructor(sources: LedgerSources) {
    this.#sources = sources;
  }

  /** Notes an error. It is located at once, while the source maps still fit it, unless too many are waiting. */
  record(thrown: Thrown, attempt: Attempt): Promise<Recorded | undefined> {
    const key = JSON.stringify([thrown, attempt]);
    let located = this.#pending.get(key);
    if (!located && this.#pending.size < MAX_PENDING) {
      located = this.#add(thrown, attempt).finally(() => this.#pending.delete(key));
      this.#pending.set(key, located);
    }
    return located ?? Promise.resolve(undefined);
  }

  /**
   * Notes that an attempt which began at `startedAt` is over. What it did not hit again is fixed if the code has
   * been edited in between. With no edit it is at most in doubt, as it may need a login or other data; a user's
   * reload, which is not `thorough`, leaves a browser error standing.
   */
  async retried(attempt: Attempt, startedAt: number, thorough: boolean): Promise<void> {
    if (this.#sightings.size === 0) return;
    await Promise.all(this.#pending.values());
    for (const [key, sighting] of this.#sightings) {
      const { side, action, url } = sighting.attempt;
      if (side !== attempt.side || action !== attempt.action || url !== attempt.url) continue;
      if (sighting.at >= startedAt) continue;
      const editedAt = sighting.lastEdit();
      if (editedAt > sighting.at && editedAt < startedAt) this.#sightings.delete(key);
      else if (thorough || (side === "server" && action === "GET")) sighting.passedSince = true;
    }
  }

  /** The faults that stand, and those which may have been fixed by an edit but have not been tried since. */
  async faults(): Promise<{ standing: Fault[]; unconfirmed: Fault[] }> {
    await Promise.all(this.#pending.values());
    const standing: Fault[] = [];
    const doubtful: Fault[] = [];
    for (const [key, sighting] of this.#sightings) {
      const { fault, code, at, passedSince } = sighting;
      const editedAt = sighting.lastEdit();
      const isStillWritten = (): boolean =>
        !fault.file ||
        sourceLines(this.#sources.dir, fault.file).some((line) => !fault.line || line.trim() === code);
      if (editedAt > at && !isStillWritten()) this.#sightings.delete(key);
      else if (editedAt <= at && !passedSince) standing.push(fault);
      else if (Date.now() - Math.max(editedAt, at) < UNCONFIRMED_FOR_MS) doubtful.push(fault);
      else this.#sightings.delete(key);
    }
    const isStanding = (fault: Fault): boolean =>
      standing.some((other) => other.file === fault.file && headline(other) === headline(fault));
    return {
      standing: mergeFaults(standing),
      unconfirmed: mergeFaults(doubtful.filter((f) => !isStanding(f))),
    };
  }

  /** Code that does not compile also fails when it is run. The bundler's own report is the useful one. */
  async #echoesBuildError({ file, message }: Fault, { url }: Attempt): Promise<boolean> {
    const soundsLikeOne = BUILD_ECHO.test(message);
    if (file && !soundsLikeOne) return false;
    const broken = await this.#sources.buildErrors();
    if (broken.length === 0 || soundsLikeOne) return broken.length > 0;
    const used = this.#sources.filesBehind([], url);
    return broken.some((error) => error.file && used.includes(error.file));
  }

  async #add(thrown: Thrown, attempt: Attempt): Promise<Recorded> {
    const at = Date.now();
    const { fault, files } = await locate(thrown, this.#sources);
    if (await this.#echoesBuildError(fault, attempt)) return { fault, isEcho: true };

    const code = fault.file && sourceLines(this.#sources.dir, fault.file)[(fault.line ?? 1) - 1]?.trim();
    const key = JSON.stringify([attempt, fault.kind, fault.file, fault.file ? fault.line : headline(fault)]);
    this.#sightings.delete(key);
    let watched: string[] | undefined;
    const lastEdit = (): number =>
      this.#sources.lastEdit((watched ??= this.#sources.filesBehind(files, attempt.url)));
    this.#sightings.set(key, { attempt, fault, at, code, lastEdit });
    const [oldest] = this.#sightings.keys();
    if (oldest && this.#sightings.size > MAX_SIGHTINGS) this.#sightings.delete(oldest);
    return { fault };
  }
}
