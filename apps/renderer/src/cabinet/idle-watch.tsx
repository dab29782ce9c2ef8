import { type ReactNode, useEffect, useState } from 'react';
import { activity } from '../input/activity.ts';
import { useStore } from '../store.ts';
import { Countdown } from '../ui/countdown.tsx';
import { enterCabinet } from './cabinet.ts';

const WARNING_SECONDS = 5;

/** Returns a cabinet that its visitor has left to the attract show. */
export function IdleWatch(): ReactNode {
  const idleSeconds = useStore((state) => state.preferences.cabinet.idleSeconds);
  const hasVisitor = useStore((state) => state.screen.name !== 'attract');
  const [isIdle, setIdle] = useState(false);

  useEffect(() => {
    if (!hasVisitor) return;
    let timer: number | undefined;
    function restart(): void {
      clearTimeout(timer);
      setIdle(false);
      timer = setTimeout(() => setIdle(true), idleSeconds * 1000);
    }
    restart();
    const stopListening = activity.listen(restart);
    return () => {
      stopListening();
      clearTimeout(timer);
      setIdle(false);
    };
  }, [hasVisitor, idleSeconds]);

  return (
    isIdle && <Countdown title="Still there? Turn a knob" seconds={WARNING_SECONDS} onDone={enterCabinet} />
  );
}
