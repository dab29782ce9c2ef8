import { type ReactNode, useEffect } from 'react';
import { send } from '../host/wire.ts';
import { setState, useStore } from '../store.ts';

const CONNECTION_NOTICE = {
  online: null,
  offline: 'Rallybox is not answering. Trying again…',
  replaced: 'Rallybox is open in another window. Reload this page to play here.',
};

const CABINET_NOTICE_MS = 60_000;

function dismiss(topic: string): void {
  setState(({ notices }) => ({ notices: { ...notices, [topic]: null } }));
  send({ type: 'dismiss-notice', topic });
}

export function Notices(): ReactNode {
  const notices = useStore((state) => state.notices);
  const connection = useStore((state) => CONNECTION_NOTICE[state.connection]);
  const cabinet = useStore((state) => state.cabinet);
  // A cabinet has nobody to dismiss them. One that still holds, such as a full disk, comes back.
  useEffect(() => {
    if (!cabinet || !Object.values(notices).some(Boolean)) return;
    const timer = setTimeout(() => Object.keys(notices).forEach(dismiss), CABINET_NOTICE_MS);
    return () => clearTimeout(timer);
  }, [cabinet, notices]);

  return (
    <div className="notices" role="alert">
      {connection && <p>{connection}</p>}
      {Object.entries(notices).map(
        ([topic, text]) =>
          text && (
            <p key={topic}>
              <span>{text}</span>
              <button type="button" className="for-keys" onClick={() => dismiss(topic)}>
                Dismiss
              </button>
            </p>
          ),
      )}
    </div>
  );
}
