/** The one IPC channel, used in both directions. */
export const CHANNEL = 'rallybox';
