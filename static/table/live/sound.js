// A chime, for phones that cannot vibrate. It is off until asked for, and each browser remembers its own choice.

import { on, onClick, table } from "../page.js";

let wanted = /\bclinch_sound=1/.test(document.cookie);
let audio;

function chime() {
  if (!wanted || !audio) return;
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.setValueAtTime(660, now).setValueAtTime(880, now + 0.12);
  volume.gain.setValueAtTime(0.3, now).exponentialRampToValueAtTime(0.001, now + 0.6);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.6);
}

// Browsers start sound only during a tap, and an iPhone stops it again whenever it sleeps.
const wake = () => wanted && (audio ??= new AudioContext()).resume();
const show = () => table.querySelector("#sound")?.setAttribute("aria-pressed", wanted);

onClick("#sound", () => {
  wanted = !wanted;
  document.cookie = `clinch_sound=${+wanted}; path=/; max-age=31536000; samesite=lax`;
  show();
  wake();
  chime();
});
for (const name of ["pointerup", "touchend", "keydown"]) addEventListener(name, wake, true);
table.addEventListener("htmx:afterSettle", show);
on("nudge", chime);
