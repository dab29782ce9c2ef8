// Draws the installers' icons from the page's own.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '@rallybox/e2e/launch';
import { BICUBIC, createICNS, createICO } from 'png2icons';
import { root } from './project.ts';

const iconsDir = join(root, 'apps/desktop/icons');
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 512, height: 512 } });
await page.setContent(
  `<body style="margin:0">${await readFile(join(root, 'apps/renderer/src/icon.svg'), 'utf8')}`,
);
const png = await page.screenshot({ omitBackground: true, path: join(iconsDir, '512x512.png') });
await browser.close();
await writeFile(join(iconsDir, 'icon.ico'), createICO(png, BICUBIC, 0, false, true) as Buffer);
await writeFile(join(iconsDir, 'icon.icns'), createICNS(png, BICUBIC, 0) as Buffer);
