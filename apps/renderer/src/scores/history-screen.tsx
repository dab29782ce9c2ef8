import { HISTORY_PAGE_ROWS, type HistoryQuery, type HistoryView, type MatchRecord } from '@rallybox/contract';
import { games } from '@rallybox/engine';
import { type ReactNode, useEffect, useState } from 'react';
import { send } from '../host/wire.ts';
import { deviceName } from '../input/devices.ts';
import { setState, useStore } from '../store.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { Choice } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { BarChart } from './bar-chart.tsx';
import { DeleteButton } from './delete-button.tsx';
import { formatDate, formatDuration, fullName } from './format.ts';

function describeSeats({ seats, speed }: MatchRecord): string {
  const names = seats.map(
    ({ device, paddleScale }) => deviceName(device) + (paddleScale === 1 ? '' : ` (${paddleScale * 100}%)`),
  );
  const sides = [0, 1].map((side) => names.filter((_, seat) => seat % 2 === side).join(' + '));
  return sides.filter(Boolean).join(' v ') + (speed === 1 ? '' : `, speed ${speed * 100}%`);
}

function Matches({ view, onQuery }: { view: HistoryView; onQuery(query: HistoryQuery): void }): ReactNode {
  const { query, totals, rows, progress, days } = view;
  const turnPage = (pages: number): void =>
    onQuery({ ...query, offset: query.offset + pages * HISTORY_PAGE_ROWS });
  if (totals.matches === 0) return <p className="empty">No matches yet.</p>;
  return (
    <>
      <div className="summary">
        <dl className="group">
          <dt>Matches</dt>
          <dd>{totals.matches.toLocaleString()}</dd>
          <dt>Time played</dt>
          <dd>{formatDuration(totals.durationMs)}</dd>
          <dt>Longest rally</dt>
          <dd>{totals.longestRally}</dd>
        </dl>
        <BarChart
          title="Average best rally"
          bars={progress.map(({ endedAtMs, rally }) => ({ atMs: endedAtMs, value: rally }))}
        />
        <BarChart
          title="Plays per day"
          bars={days.map(({ startMs, plays }) => ({ atMs: startMs, value: plays }))}
        />
      </div>
      <table>
        <caption className="unseen">Matches, newest first</caption>
        <thead>
          <tr>
            <th>Date</th>
            <th>Game</th>
            <th>Seats</th>
            <th>Score</th>
            <th>Rally</th>
            <th colSpan={2}>Length</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((match) => (
            <tr key={match.id}>
              <td>{formatDate(match.endedAtMs, 'time')}</td>
              <td>{fullName(match.game, match.variant)}</td>
              <td>{describeSeats(match)}</td>
              <td>{match.score.join(' : ')}</td>
              <td>{match.longestRally}</td>
              <td>{formatDuration(match.durationMs)}</td>
              <td>
                <DeleteButton match={match} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {(query.offset > 0 || totals.matches > rows.length) && (
        <div className="row">
          <button type="button" disabled={query.offset === 0} onClick={() => turnPage(-1)}>
            Newer
          </button>
          <button
            type="button"
            disabled={query.offset + rows.length >= totals.matches}
            onClick={() => turnPage(1)}
          >
            Older
          </button>
        </div>
      )}
    </>
  );
}

export function HistoryScreen(): ReactNode {
  const [query, setQuery] = useState<HistoryQuery>({ game: null, offset: 0 });
  const view = useStore((state) => state.history);

  // The high scores are sent again after every change to the history.
  useEffect(() => {
    const ask = (): void => send({ type: 'query-history', query });
    ask();
    return useStore.subscribe((state, before) => state.highScores !== before.highScores && ask());
  }, [query]);
  useEffect(() => () => setState({ history: null }), []);

  const tools = (
    <>
      <Choice
        label="Game"
        value={query.game}
        options={[[null, 'All games'], ...games.map(({ id, name }) => [id, name] as const)]}
        onChange={(game) => setQuery({ game, offset: 0 })}
      />
      <ConfirmButton
        question="Clear every match of every game, and the high scores with them? This cannot be undone."
        answer="Clear everything"
        onConfirm={() => send({ type: 'clear-history' })}
      >
        Clear history
      </ConfirmButton>
    </>
  );
  return (
    <Page title="History" tools={tools}>
      {view && <Matches view={view} onQuery={setQuery} />}
    </Page>
  );
}
