import { oddsOfText } from './odds-result.ts';

addEventListener('message', ({ data: text }: MessageEvent<string>) => postMessage([text, oddsOfText(text)]));
