// Plays the game's effects and music through Web Audio. It is the twin of game/platform/src/mixer.rs.

export class Speaker {
  #context = new AudioContext();
  #music = new GainNode(this.#context, { gain: 0 });
  #releaseSeconds;
  #fadeSeconds;

  /**
   * @param {number} releaseSeconds
   * @param {number} fadeSeconds
   */
  constructor(releaseSeconds, fadeSeconds) {
    this.#releaseSeconds = releaseSeconds;
    this.#fadeSeconds = fadeSeconds;
    // Otherwise an iPhone's silent switch mutes the game.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    this.#music.connect(this.#context.destination);
    // A browser allows sound only in answer to these, and may take it away again, as for a phone call.
    for (const gesture of ["pointerup", "touchend", "keydown"]) {
      addEventListener(gesture, () => this.#context.resume(), { capture: true });
    }
  }

  /**
   * @param {Float32Array} samples
   * @param {number} sampleRate
   */
  load(samples, sampleRate) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    return buffer;
  }

  now() {
    return this.#context.currentTime;
  }

  /**
   * Plays a note of the music from `start` to `end`, or without them an effect at once.
   * @param {AudioBuffer} buffer
   * @param {number} gain
   * @param {number} pan
   * @param {number} playbackRate
   * @param {number} [start]
   * @param {number} [end]
   */
  play(buffer, gain, pan, playbackRate, start, end) {
    const context = this.#context;
    // Otherwise every sound since the page opened would wait, and then all play at once.
    if (context.state !== "running") return;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const level = new GainNode(context, { gain });
    const panner = new StereoPannerNode(context, { pan });
    source.connect(level).connect(panner);
    panner.connect(end === undefined ? context.destination : this.#music);
    source.addEventListener("ended", () => panner.disconnect());
    source.start(start);
    if (end !== undefined) {
      level.gain.setTargetAtTime(0, end, this.#releaseSeconds);
      source.stop(end + 6 * this.#releaseSeconds);
    }
  }

  /** @param {number} gain */
  setMusicGain(gain) {
    this.#music.gain.setTargetAtTime(gain, this.now(), this.#fadeSeconds);
  }
}
