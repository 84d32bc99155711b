// Calls someone back to the table when it waits for them. Both ways, and the board's sounds, are off until they ask.
import { preference } from '../ui/state/preference.ts';

export const chimeWanted = preference('chime', false);
export const soundWanted = preference('sound', false);
export const noticeWanted = preference('notice', false);

/** Browsers offer notices only over HTTPS, or on the server's own machine. */
export const canNotify = 'Notification' in window && 'serviceWorker' in navigator;

const NOTES_HZ = [659, 880];
const NOTE_GAP_S = 0.16;
const RING_S = 0.9;

let audio: AudioContext | undefined;

/** A browser lets a page make sound only once it has been woken by a tap or a key. */
export function wakeAudio(): void {
  if (!chimeWanted.value && !soundWanted.value) return;
  audio ??= new AudioContext();
  void audio.resume();
}

/** Where the board's sounds go, if they are wanted and can be heard now. */
export function audioForEffects(): AudioContext | undefined {
  return soundWanted.value && audio?.state === 'running' ? audio : undefined;
}

export function wantSound(wanted: boolean): void {
  soundWanted.set(wanted);
  wakeAudio();
}

function chime(): void {
  // Notes given to a sleeping context would all sound at the next tap.
  if (audio?.state !== 'running') return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_GAP_S;
    const bell = new OscillatorNode(audio, { frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.2, start + 0.01);
    fade.gain.exponentialRampToValueAtTime(0.001, start + RING_S);
    bell.connect(fade).connect(audio.destination);
    bell.start(start);
    bell.stop(start + RING_S);
  }
}

/** Turning it on plays it, so that the volume can be set. */
export async function wantChime(wanted: boolean): Promise<void> {
  chimeWanted.set(wanted);
  if (!wanted) return;
  wakeAudio();
  await audio?.resume();
  chime();
}

/** A phone shows notices only through a service worker. */
export async function wantNotice(wanted: boolean): Promise<void> {
  noticeWanted.set(wanted);
  if (!wanted) return;
  try {
    if ((await Notification.requestPermission()) !== 'granted')
      throw new Error('This browser blocks notices from this site. Its site settings can allow them.');
    await navigator.serviceWorker.register('/notices.js');
  } catch (error) {
    noticeWanted.set(false);
    throw error;
  }
}

export async function callBack(title: string, body: string): Promise<void> {
  if (chimeWanted.value) chime();
  if (!noticeWanted.value || !canNotify || Notification.permission !== 'granted' || document.hasFocus()) return;
  const worker = await navigator.serviceWorker.getRegistration();
  for (const old of (await worker?.getNotifications({ tag: location.pathname })) ?? []) old.close();
  await worker?.showNotification(title, { body, icon: '/icon-192.png', tag: location.pathname });
}
