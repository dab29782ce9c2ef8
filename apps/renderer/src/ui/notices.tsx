import type { ReactNode } from 'react';
import { send } from '../host/wire.ts';
import { setState, useStore } from '../store.ts';

const CONNECTION_NOTICE = {
  online: null,
  offline: 'Rallybox is not answering. Trying again…',
  replaced: 'Rallybox is open in another window. Reload this page to play here.',
};

export function Notices(): ReactNode {
  const notices = useStore((state) => state.notices);
  const connection = useStore((state) => CONNECTION_NOTICE[state.connection]);

  function dismiss(topic: string): void {
    setState({ notices: { ...notices, [topic]: null } });
    send({ type: 'dismiss-notice', topic });
  }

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
