import { type Device, isComputer } from '@rallybox/contract';
import { activity } from '../input/activity.ts';
import { canBeUnplugged } from '../input/devices.ts';
import { turns } from '../input/knobs.ts';
import { getState, useStore } from '../store.ts';
import { pause, resume, updatePlay } from './flow.ts';
import { assignDevices, walkUpSeat } from './seats.ts';

/** A knob that is not playing takes over from a computer, on its own side if it can. */
export function joinByKnob(device: Device): void {
  const { play, pluggedIn } = getState();
  if (play?.mode !== 'walk-up' || play.phase === 'over' || play.devices.includes(device)) return;
  const open = play.devices.flatMap((other, seat) => (isComputer(other) ? [seat] : []));
  const seat = open.find((other) => other === walkUpSeat(play.variant.seats, device, device)) ?? open[0];
  const seats = play.seats.map((choice, index) => (index === seat ? { ...choice, device } : choice));
  if (seat !== undefined) updatePlay({ seats, devices: assignDevices(play.variant.seats, seats, pluggedIn) });
}

function reseat(pluggedIn: Device[]): void {
  const { play } = getState();
  if (!play || play.phase === 'over') return;
  const lost = play.devices.find((device) => canBeUnplugged(device) && !pluggedIn.includes(device));
  if (lost) pause(lost);
  const inHand = play.phase === 'waiting' ? [] : play.devices;
  updatePlay({ devices: assignDevices(play.variant.seats, play.seats, pluggedIn, inHand) });
  if (!play.lostDevice || !pluggedIn.includes(play.lostDevice)) return;
  if (getState().cabinet || document.hasFocus()) resume();
  else updatePlay({ lostDevice: null });
}

/** Hands seats to devices as they come and go, and pauses when the player cannot be playing. */
export function followDevices(): void {
  useStore.subscribe((state, before) => {
    if (state.pluggedIn !== before.pluggedIn) reseat(state.pluggedIn);
  });
  turns.listen(joinByKnob);
  activity.listen(() => getState().play?.isTouched === false && updatePlay({ isTouched: true }));
  // A cabinet has nobody to give it the focus back.
  addEventListener('blur', () => getState().cabinet || pause());
}
