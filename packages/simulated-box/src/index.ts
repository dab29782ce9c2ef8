export { createSimulatedBox, type SimulatedBox } from './simulated-box.ts';
