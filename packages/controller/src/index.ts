export { type Box, openBox } from './box.ts';
export { flashBox, restoreBox } from './flash/flash-box.ts';
export { createKnobs } from './knobs/knobs.ts';
export { boxKey, describePort } from './ports/identity.ts';
export { listPorts } from './ports/list.ts';
export { createLink } from './protocols/link.ts';
