import { type BoxView, FIRMWARE_VERSION, inWords, SIMULATED_PORT } from '@rallybox/contract';
import { type ReactNode, useEffect, useState } from 'react';
import { ask, useFlow } from '../../runtime/store.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { Choice, type Option } from '../parts/fields.tsx';

const OWN_PROGRAM: Option<null> = [null, "This box's own"];

/** Shorter than `formatDate`, which the list would cut off. */
const dateOf = (timeMs: number): string =>
  new Date(timeMs).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'short' });

export function Firmware({ box: { port, status } }: { box: BoxView }): ReactNode {
  const { path } = port;
  const latest = useFlow(({ flash }) => (flash?.path === path ? flash.progress : null));
  const programs = useFlow((state) => state.savedPrograms);
  const [fromBefore] = useState(latest);
  const [file, setFile] = useState<string | null>(null);
  const isFlashing = status.state === 'flashing';
  useEffect(() => {
    if (!isFlashing) ask({ type: 'list-saved-programs' });
  }, [isFlashing]);

  // How a job ended is news only to whoever watched it, and a host that was stopped ends none.
  const isNews = latest?.state === 'working' ? isFlashing : latest !== fromBefore;
  const progress = isNews ? latest : null;
  const isCurrent = (status.link?.firmwareVersion ?? 0) >= FIRMWARE_VERSION;
  const isBlocked = path === SIMULATED_PORT || isFlashing || status.state === 'missing';
  const hasChoice = programs.length > 1 || file !== null || progress?.phrase.code === 'choose-program';
  const pitch = isCurrent
    ? 'This box has the newest Rallybox firmware.'
    : '1,000 finer samples a second from an Uno or Nano, on the same wiring.';
  return (
    <section className="group">
      <h2>Firmware</h2>
      {!progress && <p>{pitch}</p>}
      {hasChoice && !isBlocked && (
        <Choice<string | null>
          label="Old program"
          value={file}
          options={[OWN_PROGRAM, ...programs.map((saved) => [saved.file, dateOf(saved.savedAtMs)] as const)]}
          onChange={setFile}
        />
      )}
      <div className="row">
        {!isCurrent && (
          <ConfirmButton
            question={`The present sketch on ${path} will be replaced by the Rallybox firmware. It is saved first, so you can put it back.`}
            answer="Replace the sketch"
            disabled={isBlocked}
            onConfirm={() => ask({ type: 'flash', path, action: 'upgrade' })}
          >
            Upgrade this box
          </ConfirmButton>
        )}
        {programs.length > 0 && (
          <ConfirmButton
            question={`The present sketch on ${path} will be replaced by the saved program.`}
            answer="Replace the sketch"
            disabled={isBlocked}
            onConfirm={() => ask({ type: 'flash', path, action: 'restore', file: file ?? undefined })}
          >
            Put the old program back
          </ConfirmButton>
        )}
      </div>
      {progress?.state === 'working' && <progress aria-label="Writing to the box" value={progress.share} />}
      <p role="status" className={progress?.state === 'failed' ? 'advice' : undefined}>
        {progress && inWords(progress.phrase)}
      </p>
    </section>
  );
}
