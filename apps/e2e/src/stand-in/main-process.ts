// Runs an app folder's built main file under plain Node, with `electron` resolved to the stand-in.
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app, becomeReady, receive } from './electron.ts';

const standInUrl = JSON.stringify(new URL('./electron.ts', import.meta.url));
const hook = `export const resolve = (name, context, next) => next(name === 'electron' ? ${standInUrl} : name, context)`;
register(`data:text/javascript,${encodeURIComponent(hook)}`);

process.on('message', receive);
process.on('disconnect', () => app.quit());
const { main } = JSON.parse(readFileSync(join(app.getAppPath(), 'package.json'), 'utf8'));
await import(pathToFileURL(join(app.getAppPath(), main)).href);
becomeReady();
