// Runs before the site. It seeds chance, and notes each clip as it starts and ends it at once.
// A clip is known by a checksum of the bytes that it was decoded from.

const probe = (globalThis.probe = { heard: [], storedWhenHeard: [], errors: [], realSound: false });
probe.ended = 0;
addEventListener("error", ({ message }) => probe.errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => probe.errors.push(String(reason)));
addEventListener("securitypolicyviolation", ({ blockedURI }) => probe.errors.push(blockedURI));

probe.told = [];
navigator.serviceWorker?.addEventListener("message", ({ data }) => probe.told.push(data));

/** Each number is three bytes of chance. `used` of them went before a reload. */
probe.seed = (numbers, used = 0) => {
  probe.used = used;
  crypto.getRandomValues = (bytes) => {
    const number = numbers[probe.used++];
    bytes.set([number >> 16, number >> 8, number]);
    return bytes;
  };
};

probe.decoded = new Set(); // to something other than silence
const marks = new WeakMap();
const { decodeAudioData } = BaseAudioContext.prototype;
BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
  const mark = new Uint8Array(bytes).reduce((total, byte) => (total * 257 + byte) % 1_000_000_007);
  const buffer = await decodeAudioData.call(this, bytes);
  marks.set(buffer, mark);
  if (buffer.getChannelData(0).some(Boolean)) probe.decoded.add(mark);
  return buffer;
};

const { start, stop } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function () {
  probe.heard.push(marks.get(this.buffer));
  probe.storedWhenHeard.push(probe.stored());
  probe.context = this.context;
  if (probe.realSound) {
    this.addEventListener("ended", () => (probe.ended += 1));
    return start.call(this);
  }
  queueMicrotask(() => this.onended?.());
};
AudioBufferSourceNode.prototype.stop = function () {
  if (probe.realSound) stop.call(this);
};

// A voice that has no sound, in place of whichever this computer has.
Object.assign(probe, { voices: [], spoken: [] });
globalThis.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
const synthesis = Object.assign(new EventTarget(), {
  getVoices: () => probe.voices,
  cancel() {},
  speak(utterance) {
    if (utterance.text) probe.spoken.push([utterance.voice.voiceURI, utterance.text]);
    queueMicrotask(() => utterance.onend?.());
  },
});
Object.defineProperty(globalThis, "speechSynthesis", { value: synthesis });

// A computer with no screen refuses the real lock.
probe.locks = [];
const wakeLock = { request: async () => probe.locks[probe.locks.push({}) - 1] };
Object.defineProperty(navigator, "wakeLock", { value: wakeLock });

// Browsers answer when they please, and some would put a question to the player.
probe.persisted = 0;
if (navigator.storage) navigator.storage.persist = async () => (probe.persisted += 1);

probe.clicks = 0;
addEventListener("click", () => (probe.clicks += 1), { capture: true });

probe.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};

probe.stored = () => {
  try {
    return Object.entries(localStorage).find(([key]) => key.endsWith(" nvm"))?.[1];
  } catch {
    return undefined;
  }
};

probe.until = async (condition) => {
  for (const began = Date.now(); Date.now() - began < 30_000; ) {
    const value = await condition();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const shown = JSON.stringify(document.body.dataset) + document.body.innerText;
  throw new Error(`never ${condition}: ${shown} ${probe.errors}`);
};

probe.find = (selector) =>
  probe.until(() =>
    [...document.querySelectorAll(selector)].find((element) => element.checkVisibility()),
  );

probe.centreOf = async (selector) => {
  await probe.find(selector);
  await document.fonts.ready; // until when, things move
  const element = await probe.find(selector);
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};

/** The page tells the unit of a new screen a moment after it shows it. */
probe.toldOfScreen = () =>
  probe.until(() => {
    const { screen, surface } = document.body.dataset;
    return surface === (screen === "remote" ? "buttons" : "screen") || window.main.inert;
  });

probe.ready = async () => {
  await probe.until(() => document.body?.dataset.moment);
  await probe.toldOfScreen();
  document.body.style.setProperty("--settle-ms", 0);
  // The page may already have begun to ignore presses, on telling the unit of its screen.
  document.body.classList.remove("settling");
};

/** Each move is what is asked, the offer to take, and how many clips are heard in answer. */
probe.play = async (moves) => {
  for (const [asks, offer, clips] of moves) {
    await probe.until(() => (document.body.dataset.asks || null) === asks);
    const wanted = probe.heard.length + clips;
    (await probe.find(`[data-offer="${offer}"]`)).click();
    // Clips end in microtasks, so most moves are over before a frame need be drawn.
    for (let turn = 0; turn < 100; turn++) await null;
    await probe.until(() => probe.heard.length >= wanted);
    // The next move would cut the last clip short, and then it might never report its end.
    if (probe.realSound) await probe.until(() => !document.querySelector(".sounding"));
  }
};

/** Takes the first offer each time. Returns whether the game ended within that many moves. */
probe.playOn = async (moves) => {
  const { dataset } = document.body;
  for (let move = 0; move < moves && dataset.asks !== "again"; move++) {
    const { moment } = dataset;
    // In one go, since texts that arrive meanwhile have the buttons drawn afresh.
    await probe.until(() => {
      const offers = [...document.querySelectorAll("#picture [data-offer]")];
      const first = offers.find((element) => element.checkVisibility());
      first?.click();
      return first;
    });
    await probe.until(() => dataset.moment !== moment);
  }
  return dataset.asks === "again";
};

/** Turns the phone about its long axis from one angle to another, at 60 readings a second. */
probe.turn = (fromDegrees, toDegrees, movingMs, restingMs) => {
  for (let ms = 0; ms < movingMs + restingMs; ms += 1000 / 60) {
    const done = (1 - Math.cos(Math.PI * Math.min(ms / movingMs, 1))) / 2;
    const angle = ((fromDegrees + (toDegrees - fromDegrees) * done) * Math.PI) / 180;
    probe.motionMs = (probe.motionMs ?? 0) + 1000 / 60;
    const felt = { x: 9.8 * Math.sin(angle), y: 0.05 * Math.sin(ms), z: 9.8 * Math.cos(angle) };
    const event = Object.assign(new Event("devicemotion"), { accelerationIncludingGravity: felt });
    dispatchEvent(Object.defineProperty(event, "timeStamp", { value: probe.motionMs }));
  }
};
