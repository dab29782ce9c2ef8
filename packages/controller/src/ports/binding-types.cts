// The package offers its types only to CommonJS, hence this file's extension.
export type { BindingInterface, BindingPortInterface, PortInfo } from '@serialport/bindings-interface';
