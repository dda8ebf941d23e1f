import { mention, obey } from "./bridge.js";

export function serveAudio() {
  /** @type {AudioContext | undefined} */
  let context;
  let wanted = false;

  // Browsers start audio only during a gesture, which a touch is on release. iOS can also leave it "interrupted".
  function wake() {
    if (wanted && context?.state !== "running" && navigator.userActivation?.hasBeenActive !== false) {
      context?.resume().catch(() => {});
    }
  }
  addEventListener("pointerup", wake);
  addEventListener("keydown", wake);

  mention("ability", "canVibrate", "vibrate" in navigator && navigator.maxTouchPoints > 0);
  mention("ability", "canSpeak", "speechSynthesis" in window);

  obey({
    /** @param {number} audible */
    audible(audible) {
      wanted = !!audible;
      if (!wanted) return context?.suspend();
      context ??= new AudioContext();
      return wake();
    },

    /** @type {(hertz: number, afterMs: number, lengthMs: number, gain: number) => void} */
    tone(hertz, afterMs, lengthMs, gain) {
      if (context?.state !== "running") return; // it would sound late, on waking
      const start = context.currentTime + afterMs / 1000;
      const end = start + lengthMs / 1000;
      const wave = new OscillatorNode(context, { frequency: hertz });
      const volume = new GainNode(context, { gain });
      volume.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(gain / 1000, end);
      wave.connect(volume).connect(context.destination);
      wave.start(start);
      wave.stop(end);
    },

    /** @param {number} ms */
    vibrate: (ms) => navigator.userActivation?.hasBeenActive !== false && navigator.vibrate(ms),

    /** @param {string} text */
    speak(text) {
      const speech = new SpeechSynthesisUtterance(text);
      speech.lang = document.documentElement.lang;
      // Other voices send the text to a server.
      speech.voice =
        speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith(speech.lang)) ?? null;
      speechSynthesis.cancel();
      speechSynthesis.speak(speech);
    },
  });
}
