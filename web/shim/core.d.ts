// What the build gives the shim: Emscripten's loader, and the address of the module that it loads.
declare module "flagfall-core" {
  export type Value = number | string | boolean;
  export type Core = {
    orders: [string, ...(number | string)[]][];
    stringToNewUTF8(text: string): number;
    _free(pointer: number): void;
  } & Record<`_${string}`, (...values: number[]) => number>;
  export default function load(settings: { locateFile(): string; orders: Core["orders"] }): Promise<Core>;
}

declare module "flagfall-wasm" {
  const address: string;
  export default address;
}

// Chromium's own, which TypeScript's DOM library leaves out.
interface Navigator {
  getBattery?(): Promise<EventTarget & { level: number; charging: boolean }>;
}
interface WindowEventMap {
  beforeinstallprompt: Event & { prompt(): Promise<unknown> };
}
