// Short, quiet sounds and vibrations for pegs, key pegs and a win. They are made here, so no file is loaded.

/** The notes of a major chord, in hertz. */
const FANFARE = [523, 659, 784, 1047];
/** The time between two key pegs, in seconds. Their animation has the same. */
const KEY_PEG_GAP = 0.06;

let speaker: AudioContext | undefined;

/** Plays a tone that fades within `length`, after `delay`. Both are in seconds. */
function tone(hertz: number, delay: number, length: number): void {
  speaker ??= new AudioContext();
  if (speaker.state === "suspended") void speaker.resume();
  const start = speaker.currentTime + delay;
  const wave = new OscillatorNode(speaker, { type: "triangle", frequency: hertz });
  const volume = new GainNode(speaker, { gain: 0 });
  volume.gain.setValueAtTime(0.08, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  wave.connect(volume).connect(speaker.destination);
  wave.start(start);
  wave.stop(start + length);
}

/** Runs `sound` after the next paint, because starting the speaker can take longer than a frame. */
function play(vibration: number | number[], sound: () => void): void {
  if (!("AudioContext" in window)) return;
  requestAnimationFrame(() =>
    setTimeout(() => {
      sound();
      if ("vibrate" in navigator) navigator.vibrate(vibration);
    }),
  );
}

export function soundPeg(): void {
  play(5, () => tone(260, 0, 0.07));
}

/** A high tick for each black and a lower one for each white, and after a win a chord. */
export function soundAnswer(black: number, white: number, isWin: boolean): void {
  play(isWin ? [20, 60, 20, 60, 40] : 10, () => {
    if (black + white === 0) tone(160, 0, 0.12);
    for (let peg = 0; peg < black + white; peg++)
      tone(peg < black ? 880 : 620, peg * KEY_PEG_GAP, 0.05);
    if (isWin)
      FANFARE.forEach((hertz, note) => tone(hertz, black * KEY_PEG_GAP + 0.1 + note * 0.09, 0.35));
  });
}
