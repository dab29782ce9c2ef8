import type { MatchRecord } from '@rallybox/contract';
import type { ReactNode } from 'react';
import { send } from '../host/wire.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { formatDate, fullName } from './format.ts';

export function DeleteButton({ match }: { match: MatchRecord }): ReactNode {
  const which = `the ${fullName(match.game, match.variant)} match of ${formatDate(match.endedAtMs, 'time')}`;
  return (
    <ConfirmButton
      label={`Delete ${which}`}
      question={`Delete ${which} from the history and the high scores?`}
      answer="Delete"
      onConfirm={() => send({ type: 'delete-match', id: match.id })}
    >
      Delete
    </ConfirmButton>
  );
}
