const GREETING = 65;

/**
 * The baseline, as hosts for SerialCallResponse are usually written: wait for `A`, then count to three and
 * ask again, with no timeout and no filter. `onSample` gets both knobs, from 0 to 255.
 */
export function createUsualHost(
  write: (bytes: number[]) => void,
  onSample: (knobs: number[]) => void,
): (bytes: Iterable<number>) => void {
  const reply: number[] = [];
  let greeted = false;
  return (bytes) => {
    for (const byte of bytes) {
      if (greeted) {
        if (reply.push(byte) < 3) continue;
        onSample(reply.splice(0).slice(0, 2));
      } else if (byte !== GREETING) continue;
      greeted = true;
      write([GREETING]);
    }
  };
}
