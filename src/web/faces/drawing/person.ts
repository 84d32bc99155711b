import type { Face } from '../../../engine/base/face.ts';
import { brush, lighter, moved, shape, wash, within } from './brush.ts';
import type { Colours } from './colours.ts';
import { band, clothes, mask } from './dress.ts';
import { beard, brows, ears, eyes, headOutline, mark, mouth, nose, shadeOf, wrinkles } from './features.ts';
import { hairOf } from './hair.ts';
import { hat } from './hats.ts';

/** Degrees. The head goes with the mouth, so that a row of faces does not stand to attention. */
const TILTS: Record<Face['mouth'], number> = {
  smile: 3,
  grin: -4,
  smirk: -5,
  'straight-mouth': 0,
  frown: 1.5,
  shout: 4,
  'red-lips': 5,
};

/** The layers of a person, from the back. */
export function person(face: Face, colours: Colours): string {
  const head = headOutline(face);
  const hair = hairOf(face, colours);
  const worn = hat(face, colours);
  const tied = band(face, colours);
  const isCovered = face.mask === 'cloth-mask' || face.mask === 'war-mask' || face.mask === 'fox-mask';
  const whiskers = isCovered ? {} : beard(face, colours);
  const shade = shadeOf(colours.skin);
  const underHat = (name: string, marks = ''): string => (worn.hair ? within(name, worn.hair, marks) : marks);
  const size = face.age === 'child' ? 'translate(50 82) scale(.94 .88) translate(-50 -78)' : '';
  const posed = (...marks: (string | undefined)[]): string =>
    moved(`rotate(${TILTS[face.mouth]} 50 70) ${size}`, marks.join(''));
  const isOverHair = face.mask === 'fox-mask';
  return [
    posed(worn.back, underHat('back', hair.back), tied.back),
    moved(face.age === 'child' ? 'translate(50 3) scale(.8 1) translate(-50 0)' : '', clothes(face, colours)),
    posed(
      ears(colours),
      shape(head, colours.skin),
      within(
        'head',
        head,
        wash('M66 18 Q73 44 69 58 Q65 72 50 80 L80 80 L80 18Z', shade, 0.5),
        moved('translate(.6 2.6)', wash(hair.fringe, shade, 0.75)),
        wrinkles(face, colours),
        mark(face, colours),
      ),
      whiskers.under,
      eyes(face, colours),
      nose(face, colours),
      mouth(face, colours),
      whiskers.over,
      isOverHair ? '' : mask(face, colours),
      underHat(
        'fringe',
        (hair.fringe && shape(hair.fringe, colours.hair) + brush(hair.shine, 1.2, lighter(colours.hair, 0.28))) +
          (hair.front ?? ''),
      ),
      brows(face, colours),
      face.hat === 'hood' ? underHat('band', tied.front) : tied.front,
      isOverHair ? mask(face, colours) : '',
      worn.front,
    ),
  ].join('');
}
