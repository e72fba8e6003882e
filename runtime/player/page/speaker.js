// The runtime's mixer, played through Web Audio. Blocks are queued end to end from the frame loop, since a
// worklet would need a secure context and shared memory, which a plain web server does not give.

import {sampleRate} from './engine.js';

const blockFrames = 1024;
/** How long a frame may take before the sound has a gap. */
const queuedSeconds = 0.07;

export class Speaker {
  /** @type {AudioContext | null} */
  #context = null;
  #queuedFrames = 0;
  #track = -1;
  #engine;

  /** @param {import('./engine.js').Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** A browser allows sound only after a key or a click. */
  wake() {
    this.#context ??= new AudioContext({sampleRate});
    if (this.#context.state === 'suspended') this.#context.resume();
  }

  feed() {
    const context = this.#context;
    if (context?.state !== 'running') {
      // Sounds that nobody can hear must not pile up for later.
      this.#engine.mix(blockFrames);
      return;
    }
    const now = Math.ceil(context.currentTime * sampleRate);
    if (this.#queuedFrames < now) this.#queuedFrames = now + blockFrames / 2;
    for (; this.#queuedFrames < now + queuedSeconds * sampleRate; this.#queuedFrames += blockFrames) {
      const samples = this.#engine.mix(blockFrames);
      const buffer = context.createBuffer(2, blockFrames, sampleRate);
      for (const ear of [0, 1]) {
        const channel = buffer.getChannelData(ear);
        for (let i = 0; i < blockFrames; ++i) channel[i] = samples[2 * i + ear];
      }
      const source = new AudioBufferSourceNode(context, {buffer});
      source.connect(context.destination);
      source.start(this.#queuedFrames / sampleRate);
    }
  }

  /**
   * The browser decodes it, and the mixer loops it. One that cannot be decoded is silence.
   * @param {number} track
   */
  async playTrack(track) {
    if (track === this.#track) return;
    this.#track = track;
    this.#engine.playMusic(new Float32Array());
    if (track < 0) return;
    const decoder = new OfflineAudioContext(2, 1, sampleRate);
    const music = await decoder.decodeAudioData(this.#engine.musicFile(track).buffer).catch(() => null);
    if (!music || track !== this.#track) return;
    const samples = new Float32Array(music.length * 2);
    for (const ear of [0, 1]) {
      const channel = music.getChannelData(Math.min(ear, music.numberOfChannels - 1));
      for (let i = 0; i < channel.length; ++i) samples[2 * i + ear] = channel[i];
    }
    this.#engine.playMusic(samples);
  }
}
