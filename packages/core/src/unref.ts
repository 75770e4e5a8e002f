/** Lets a process exit while `timer` is pending, on the runtimes where a timer would prevent it. */
export function unref<Timer>(timer: Timer): Timer {
  (timer as { unref?(): void }).unref?.();
  return timer;
}
