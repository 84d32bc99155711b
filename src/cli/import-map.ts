import type { Command } from 'commander';
import { describeFault } from '../content/files/fault.ts';
import { encodingOption } from './arguments.ts';

interface Options {
  json?: boolean;
  openDoors?: boolean;
  encoding?: string;
}

export function addImportMapCommand(program: Command): void {
  program
    .command('import-map')
    .description('read a Universal VTT map (.dd2vtt, .df2vtt, .uvtt)')
    .argument('<file>')
    .option('--json', "print it as a script's map, without the picture")
    .option('--open-doors', 'read a portal that is not closed as an open door (Arkenforge), not a window')
    .addOption(encodingOption())
    .action(async (file: string, { json, openDoors, encoding }: Options) => {
      const { MAX_UVTT_BYTES, readUvtt, takePicture } = await import('../content/media/uvtt.ts');
      const { readPicture } = await import('../content/media/picture.ts');
      const { sourceAt } = await import('../content/files/disk.ts');
      const uvtt = readUvtt({ ...sourceAt(file, MAX_UVTT_BYTES, encoding), openDoors });
      const { picture, warnings } = await takePicture(uvtt, (bytes) => readPicture(bytes, file));
      for (const warning of warnings) console.error(`makimono: ${describeFault(warning)}`);
      if (json) return console.log(JSON.stringify(uvtt.map));

      const { width, height, walls, windows, doors, lights } = uvtt.map;
      console.log(`Size:    ${width} x ${height} cells`);
      console.log(`Walls:   ${walls.length}`);
      if (windows) console.log(`Windows: ${windows.length} (for a map from Arkenforge, add --open-doors)`);
      console.log(`Doors:   ${doors.length} (${doors.filter((door) => door.open).length} open)`);
      if (lights) console.log(`Lights:  ${lights.length}`);
      if (uvtt.light) console.log(`Light:   ${uvtt.light}`);
      console.log(`Picture: ${picture ? `${picture.width} x ${picture.height} pixels, ${picture.type}` : 'none'}`);
    });
}
