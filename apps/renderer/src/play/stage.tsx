import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from '../store.ts';
import type { startGameLoop } from './game-loop.ts';

let loop: ReturnType<typeof startGameLoop> | undefined;

/** Pixi is most of the page's code, so it loads after the title screen has shown. */
export function loadGameLoop(): ReturnType<typeof startGameLoop> {
  loop ??= import('./game-loop.ts').then((module) => module.startGameLoop());
  return loop;
}

/** The court, with any panels over it. The second half of a double click on a card is no press. */
export function Stage({ children, onPress }: { children?: ReactNode; onPress?(): void }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const scanLines = useStore((state) => state.preferences.scanLines);

  useEffect(() => {
    const element = holder.current as HTMLDivElement;
    const observer = new ResizeObserver(() => {
      loadGameLoop().then((fit) => element.isConnected && fit(element), reportError);
    });
    // In device pixels, so that a move to another screen counts as a change of size.
    observer.observe(element, { box: 'device-pixel-content-box' });
    return () => observer.disconnect();
  }, []);

  return (
    <div className={scanLines ? 'stage scan-lines' : 'stage'}>
      <div
        className="court"
        role="img"
        aria-label="Court"
        ref={holder}
        onMouseDown={({ detail }) => detail === 1 && onPress?.()}
      />
      {children}
    </div>
  );
}
