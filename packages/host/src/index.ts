export { readFirmware, savedProgramFile } from './box/box-assets.ts';
export { createBoxSession } from './box/box-session.ts';
export { checkPort } from './box/check-port.ts';
export { createHost, type Host, type HostOptions, type Shell } from './host.ts';
export { readPageFile } from './page/page-files.ts';
export { setAutostartEntry } from './start-at-login.ts';
export { chromiumProfileDir, claimDataDir, DataDirInUse, resolveDataDir } from './storage/data-dir.ts';
export { openSettings } from './storage/settings-store.ts';
