/**
 * Keeps what `read` gives while one event is being handled, so that a loop over many routes asks the disk once.
 * The next event may be a call from an agent that has just saved a file, even within one turn of the event loop.
 */
export function perEvent<Value extends object>(read: () => Value): () => Value {
  let kept: Value | undefined;
  return () => {
    if (!kept) process.nextTick(() => (kept = undefined));
    return (kept ??= read());
  };
}
