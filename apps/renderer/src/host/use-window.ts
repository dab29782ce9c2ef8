import { useEffect } from 'react';
import { setPreferences, useStore } from '../store.ts';
import { useIsOnline } from './use-host.ts';
import { send } from './wire.ts';

/** A browser grants full screen only on a key or a click, and drops a wake lock whenever the tab hides. */
function holdBrowserWindow(fullscreen: boolean, cabinet: boolean): () => void {
  const listening = new AbortController();
  let wakeLock: Promise<WakeLockSentinel | null> | undefined;
  const refused = (): null => null;

  function fit(): void {
    if ((fullscreen || cabinet) === (document.fullscreenElement !== null)) return;
    if (!document.fullscreenElement && !navigator.userActivation.isActive) return;
    (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen()
    ).catch(refused);
  }
  function stayAwake(): void {
    if (cabinet && !document.hidden) wakeLock = navigator.wakeLock.request().catch(refused);
  }
  function followEscape(): void {
    if (fullscreen && !document.fullscreenElement) setPreferences({ fullscreen: false });
  }

  fit();
  stayAwake();
  document.addEventListener('click', fit, listening);
  document.addEventListener('keydown', fit, listening);
  document.addEventListener('visibilitychange', stayAwake, listening);
  document.addEventListener('fullscreenchange', followEscape, listening);
  return () => {
    listening.abort();
    void wakeLock?.then((lock) => lock?.release());
  };
}

/** Keeps the window full screen and awake, as the settings and cabinet mode ask. */
export function useWindow(): void {
  const isOnline = useIsOnline();
  const inBrowser = useStore((state) => state.hello?.host === 'browser');
  const fullscreen = useStore((state) => state.preferences.fullscreen);
  const cabinet = useStore((state) => state.cabinet);
  useEffect(() => {
    if (isOnline) send({ type: 'set-window', fullscreen, cabinet });
  }, [isOnline, fullscreen, cabinet]);
  useEffect(
    () => (inBrowser ? holdBrowserWindow(fullscreen, cabinet) : undefined),
    [inBrowser, fullscreen, cabinet],
  );
}
