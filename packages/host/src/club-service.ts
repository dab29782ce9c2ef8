import { join } from 'node:path';
import {
  dayOf,
  type Exhibit,
  type Handlers,
  type HistoryQuery,
  phrase,
  type ToHost,
  type ToPage,
} from '@rallybox/contract';
import { replaceFile } from '@rallybox/controller';
import type { Notify } from './notices.ts';
import { CLUB_FILE } from './storage/club-file.ts';
import { readExhibit, storeLogo } from './storage/exhibit.ts';
import { historyCsv } from './storage/history-csv.ts';
import type { HistoryStore } from './storage/history-store.ts';
import { openJson } from './storage/json-file.ts';
import { causeOf } from './text.ts';

interface ClubOptions {
  dataDir: string;
  history: Promise<HistoryStore>;
  send(message: ToPage): void;
  notify: Notify;
}

interface ClubService {
  handlers: Pick<Handlers<ToHost>, 'set-club' | 'set-logo' | 'query-career' | 'export-history'>;
  /** Brings a new page up to date, ahead of its first screen. */
  greet(): void;
  close(): Promise<void>;
}

/** The players, their party, and what an operator has made their own. */
export async function serveClub({ dataDir, history, send, notify }: ClubOptions): Promise<ClubService> {
  const club = await openJson(dataDir, CLUB_FILE, notify);
  let exhibit = await readExhibit(dataDir, notify);
  let writing = Promise.resolve();

  /** Named for the second, so that it never replaces one that has been worked on. */
  async function exportHistory(query: HistoryQuery): Promise<void> {
    const time = new Date().toTimeString().slice(0, 8).replaceAll(':', '');
    const path = join(dataDir, `history-${dayOf(Date.now())}-${time}.csv`);
    await replaceFile(path, historyCsv((await history).matches(query), club.get().players)).then(
      () => notify('export', phrase('history-exported', path)),
      (error: unknown) => notify('export', phrase('cannot-write', path, causeOf(error))),
    );
  }

  async function setLogo(logo: Exhibit['logo']): Promise<void> {
    try {
      await storeLogo(dataDir, logo);
      exhibit = { ...exhibit, logo };
      send({ type: 'exhibit', exhibit });
      notify('logo', null);
    } catch (error) {
      notify('logo', phrase('cannot-write', 'logo.png', causeOf(error)));
    }
  }

  function finishBeforeClosing(job: Promise<void>): Promise<void> {
    writing = Promise.allSettled([writing, job]).then(() => {});
    return job;
  }

  return {
    handlers: {
      async 'set-club'({ club: changed, edit }) {
        club.update(changed);
        await club.save();
        send({ type: 'club-saved', edit });
      },
      'set-logo': ({ logo }) => finishBeforeClosing(setLogo(logo)),
      'query-career': async ({ player }) =>
        send({ type: 'career', player, career: await (await history).career(player) }),
      'export-history': ({ query }) => finishBeforeClosing(exportHistory(query)),
    },
    greet() {
      send({ type: 'club', club: club.get() });
      send({ type: 'exhibit', exhibit });
    },
    close: () => club.close().then(() => writing),
  };
}
