import { SIMULATED_PORT } from '@rallybox/contract';
import type { ReactNode } from 'react';
import { AttractShow } from './cabinet/attract-show.tsx';
import { IdleWatch } from './cabinet/idle-watch.tsx';
import { ControllerScreen } from './controller/controller-screen.tsx';
import { SimulatedKnob } from './controller/simulated-knob.tsx';
import { useWindow } from './host/use-window.ts';
import { OpponentScreen } from './menus/opponent-screen.tsx';
import { TitleScreen } from './menus/title-screen.tsx';
import { CourtScreen } from './play/court-screen.tsx';
import { StatsOverlay } from './play/stats-overlay.tsx';
import { HighScoresScreen } from './scores/high-scores-screen.tsx';
import { HistoryScreen } from './scores/history-screen.tsx';
import { SettingsScreen } from './settings/settings-screen.tsx';
import { useStore } from './store.ts';
import { Notices } from './ui/notices.tsx';

const SCREENS = {
  title: TitleScreen,
  attract: AttractShow,
  scores: HighScoresScreen,
  history: HistoryScreen,
  controller: ControllerScreen,
  settings: SettingsScreen,
};

function CurrentScreen(): ReactNode {
  const screen = useStore((state) => state.screen);
  const play = useStore((state) => state.play);
  if (screen.name === 'court') return play && <CourtScreen play={play} />;
  if (screen.name === 'opponent') return <OpponentScreen game={screen.game} />;
  const Screen = SCREENS[screen.name];
  return <Screen />;
}

export function App(): ReactNode {
  const isGreeted = useStore((state) => state.hello !== null);
  const cabinet = useStore((state) => state.cabinet);
  const showStats = useStore((state) => state.showStats);
  const isSimulated = useStore(({ box }) => box?.port?.path === SIMULATED_PORT);
  const isReplaced = useStore((state) => state.connection === 'replaced');
  useWindow();
  if (!isGreeted) return null;
  return (
    <div className={cabinet ? 'app cabinet' : 'app'}>
      <Notices />
      {!isReplaced && <CurrentScreen />}
      {isSimulated && [0, 1].map((knob) => <SimulatedKnob key={knob} knob={knob} />)}
      {cabinet && <IdleWatch />}
      {showStats && <StatsOverlay />}
    </div>
  );
}
