import { useEffect, useState } from "preact/hooks";

/** The time played. It counts on from `seconds`, which the engine gives anew with each screen. */
export function Clock({ seconds }: { seconds: number }) {
  const [shown, setShown] = useState(seconds);
  useEffect(() => {
    const since = performance.now();
    const tick = () => setShown(seconds + (performance.now() - since) / 1000);
    const timer = setInterval(tick, 250);
    tick();
    return () => clearInterval(timer);
  }, [seconds]);
  const whole = Math.floor(shown);
  return (
    <span class="clock quiet" role="timer" translate={false}>
      {Math.floor(whole / 60)}:{String(whole % 60).padStart(2, "0")}
    </span>
  );
}
