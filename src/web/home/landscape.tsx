import type { ReactElement } from 'react';

const HALF_A_KEEP =
  'M206 200q14-14 18-34h4v-14q-16 2-26-8 22-2 34-18h2v-14q-14 2-22-7 20-2 30-16h2V77q-12 1-19-7 19-2 27-17l-4-9q7 2 9 7h10v149z';

/** A ninja leaps across the sun, to the roofs of a keep. */
export function Landscape(): ReactElement {
  return (
    <svg className="landscape" viewBox="0 0 340 200" aria-hidden="true">
      <circle className="sun" cx="150" cy="76" r="68" />
      <path className="far" d="M0 200 46 150l20 12 44-44 22 26 12-6 56 62z" />
      <path d={HALF_A_KEEP} />
      <path d={HALF_A_KEEP} transform="matrix(-1 0 0 1 540 0)" />
      <path
        className="windows"
        d="M260 78h5v8h-5zm15 0h5v8h-5zm-24 36h5v8h-5zm32 0h5v8h-5zm-42 40h5v8h-5zm26 0h5v8h-5zm26 0h5v8h-5z"
      />
      <path d="M40 200q50-6 84-24 40 18 96 20v4z" />
      <g className="ninja">
        <circle cx="172" cy="52" r="8.5" />
        <path d="M168 58q-20-14-34-8t-28-8q10 18 28 15t28 8zM165 48l-15-9 3 7-8 1z" />
        <path className="limbs" strokeWidth="15" d="m163 66-17 17" />
        <path className="limbs" strokeWidth="10" d="m147 84 24 6M145 84l-16 15" />
        <path
          className="limbs"
          strokeWidth="6"
          d="m172 90-10 19 8 3M128 100l-22 3-4 7M164 65l15 10 14-7M160 63l-17 2-12 6"
        />
        <path className="limbs" strokeWidth="2.5" d="m137 70-41 11M128 68l2 8" />
        <path className="eyes" d="m172 49.5 8 1.5-.5 3-7-1.5z" />
      </g>
    </svg>
  );
}
