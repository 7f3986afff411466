// Gives the event loop a turn between slices of work, without the 4 ms that nested timers wait.

declare const setImmediate: ((callback: () => void) => void) | undefined;

let channel: MessageChannel | undefined;
const waiting: (() => void)[] = [];

export function afterATurn(callback: () => void): void {
  if (typeof setImmediate === "function") {
    setImmediate(callback);
    return;
  }
  channel ??= new MessageChannel();
  channel.port1.onmessage = () => waiting.shift()?.();
  waiting.push(callback);
  channel.port2.postMessage(null);
}
