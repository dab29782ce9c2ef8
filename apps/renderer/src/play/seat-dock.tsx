import { Device, type GameChoice, isStandard, type SeatChoice } from '@rallybox/contract';
import { type ReactNode, useEffect, useRef } from 'react';
import { lastDevice } from '../input/activity.ts';
import { canBeUnplugged, deviceName, isKnob } from '../input/devices.ts';
import { type Play, showTitle, useStore } from '../store.ts';
import { Choice, type Option, percentOptions } from '../ui/fields.tsx';
import { arrangeMatch, beginPlay, isEndless, rememberChoice } from './flow.ts';
import { seatChoices, seatName, wantedDevice } from './seats.ts';

const PADDLE_SCALES = [0.5, 0.75, 1, 1.25, 1.5];

function deviceOptions(play: Play, wanted: Device | 'auto', pluggedIn: Device[]): Option<Device | 'auto'>[] {
  const hasAndroid = play.variant.seats.some((seat) => seat.player === 'android');
  const isAbsent = (device: Device): boolean => canBeUnplugged(device) && !pluggedIn.includes(device);
  const offered = Device.options.filter(
    (device) => device === wanted || (device === 'android' ? hasAndroid : !isAbsent(device)),
  );
  return [
    ['auto', 'Automatic'],
    ...offered.map(
      (device) => [device, deviceName(device) + (isAbsent(device) ? ' (unplugged)' : '')] as const,
    ),
  ];
}

/** Under the waiting court: who sits where, and the start. */
export function SeatDock({ play }: { play: Play }): ReactNode {
  const { game, variant, match } = play;
  const pluggedIn = useStore((state) => state.pluggedIn);
  const cabinet = useStore((state) => state.cabinet);
  const remembered = useStore((state) => state.preferences.games[game.id]);

  const start = useRef<HTMLButtonElement>(null);
  useEffect(() => start.current?.focus(), []);

  function change(choice: Partial<GameChoice>): void {
    rememberChoice(game, choice);
    arrangeMatch(game);
    // Left in the list, the focus would keep the arrow keys from the paddle.
    if (lastDevice() === 'mouse') start.current?.focus();
  }

  function changeSeat(seat: number, part: Partial<SeatChoice>): void {
    const seats = seatChoices(Math.max(variant.seats.length, remembered?.seats.length ?? 0), remembered);
    change({ seats: seats.map((other, index) => (index === seat ? { ...other, ...part } : other)) });
  }

  const goal =
    match.score.length === 1 ? 'One life' : isEndless(play) ? 'Endless' : `First to ${match.winningScore}`;

  return (
    <section className="dock" aria-label="Match set-up">
      <div className="dock-start">
        <h2>{game.name}</h2>
        <p>
          {goal}
          {!isStandard(play.speed, play.seats) && ' · not for high scores'}
        </p>
        <div className="row">
          <button type="button" className="primary" data-knob ref={start} onClick={beginPlay}>
            Start
          </button>
          <button type="button" data-back onClick={showTitle}>
            Games
          </button>
          {game.variants.length > 1 && !cabinet && (
            <Choice
              label="Variant"
              hideLabel
              value={variant.id}
              options={game.variants.map(({ id, name }) => [id, name])}
              onChange={(id) => change({ variant: id })}
            />
          )}
        </div>
        {play.devices.some(isKnob) && <p>Or turn a knob to the middle, and hold</p>}
      </div>
      {[0, 1].map((side) => (
        <div key={side} className={`dock-side side-${side}`}>
          {variant.seats.map((seat, index) => {
            if (index % 2 !== side || cabinet) return null;
            const name = seatName(index, variant.seats.length);
            const wanted = wantedDevice(seat, play.seats[index]);
            return (
              <div key={name} className="row">
                <Choice
                  label={name}
                  value={wanted}
                  options={deviceOptions(play, wanted, pluggedIn)}
                  onChange={(device) => changeSeat(index, { device })}
                />
                <Choice
                  label="Paddle"
                  fullLabel={`${name} paddle length`}
                  value={play.seats[index]?.paddleScale ?? 1}
                  options={percentOptions(PADDLE_SCALES)}
                  onChange={(paddleScale) => changeSeat(index, { paddleScale })}
                />
              </div>
            );
          })}
        </div>
      ))}
    </section>
  );
}
