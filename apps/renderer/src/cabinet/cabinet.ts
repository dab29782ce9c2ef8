import { type Game, games } from '@rallybox/engine';
import { type State, setState, show, showTitle } from '../store.ts';

export function enterCabinet(): void {
  setState({ cabinet: true });
  show({ name: 'attract' });
}

export function leaveCabinet(): void {
  setState({ cabinet: false });
  showTitle();
}

/** A cabinet with every game turned off offers them all. */
export function gamesOnOffer({ cabinet, preferences }: State): readonly Game[] {
  const offered = games.filter((game) => !preferences.cabinet.hiddenGames.includes(game.id));
  return cabinet && offered.length > 0 ? offered : games;
}
