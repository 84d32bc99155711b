import { reckon } from './reckoning.ts';

addEventListener('message', ({ data: text }: MessageEvent<string>) => postMessage([text, reckon(text)]));
