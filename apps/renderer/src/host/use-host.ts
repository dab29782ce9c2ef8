import { useEffect } from 'react';
import { useStore } from '../store.ts';
import { send } from './wire.ts';

export const useIsOnline = (): boolean => useStore((state) => state.connection === 'online');

let watchers = 0;

/** Asks for every sample and the diagnostics, for as long as any caller is on screen. */
export function useBoxWatch(): void {
  const isOnline = useIsOnline();
  useEffect(() => {
    if (!isOnline) return;
    watchers++;
    send({ type: 'watch-box', on: true });
    return () => send({ type: 'watch-box', on: --watchers > 0 });
  }, [isOnline]);
}
