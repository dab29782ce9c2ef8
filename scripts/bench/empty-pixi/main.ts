import 'pixi.js/unsafe-eval';
import { Application } from 'pixi.js';

// With no GPU this is the quicker renderer to start, and so the harder baseline.
const app = new Application();
void app.init({ preference: 'canvas', resizeTo: window }).then(() => document.body.append(app.canvas));
