import { expect, test } from '../../src/fixtures.ts';
import { startBrowserHost } from '../../src/launch.ts';
import { card, expectDuelPaddles } from '../../src/screen.ts';

test('the court is desynchronized, and comes back so after its WebGL context is lost for good', async ({
  page,
  dataDir,
}) => {
  const host = await startBrowserHost(['--data-dir', dataDir, '--game', 'duel']);
  // Software WebGL is passed off as a GPU, or the court would not use it.
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    const { getParameter } = WebGL2RenderingContext.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return getContext.call(this, type, { ...options, failIfMajorPerformanceCaveat: false });
    };
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === 0x9246 ? 'GPU' : getParameter.call(this, name);
    };
  });
  await page.goto(host.address);
  await expectDuelPaddles(page, 0.5, 0.5);
  const attributes = (type) =>
    page.locator('canvas').evaluate((canvas, type) => canvas.getContext(type).getContextAttributes(), type);
  const lowLatency = { desynchronized: true, alpha: false };
  expect(await attributes('webgl2')).toMatchObject({ ...lowLatency, preserveDrawingBuffer: true });
  await page
    .locator('canvas')
    .evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await page.keyboard.down('KeyZ');
  await expectDuelPaddles(page, 1, 0.5);
  expect(await attributes('2d')).toMatchObject(lowLatency);
  await host.stop();
});

test("a card's picture that cannot be painted holds up no other", async ({ page, dataDir }) => {
  const host = await startBrowserHost(['--data-dir', dataDir]);
  await page.addInitScript(() => {
    const { toDataURL } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toDataURL = () => {
      HTMLCanvasElement.prototype.toDataURL = toDataURL;
      throw new Error('No memory');
    };
  });
  await page.goto(host.address);
  await expect(card(page, 'Bricks').locator('img')).toHaveAttribute('src', /^data:/);
  await expect(card(page, 'Neon').locator('img')).not.toHaveAttribute('src');
  await host.stop();
});
