export { type Arrival, createUno, flashContents, type Uno } from '../uno.ts';
export { type Bootloader, compileSketch, sketchImage } from './images.ts';
export { missingTools, type PtyBox, type PtyBoxOptions, startPtyBox } from './pty-box.ts';
