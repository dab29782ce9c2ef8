import type { MatchRecord } from '@rallybox/contract';
import { send } from './wire.ts';

/** Matches that the host has not yet confirmed. A dropped connection may have swallowed them. */
const unconfirmed = new Map<string, MatchRecord>();

export function saveMatch(match: MatchRecord): void {
  unconfirmed.set(match.id, match);
  send({ type: 'save-match', match });
}

export const confirmSaved = (id: string): void => void unconfirmed.delete(id);

export const resendUnconfirmed = (): void => unconfirmed.forEach(saveMatch);
