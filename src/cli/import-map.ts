import { readFile, stat } from 'node:fs/promises';
import type { Command } from 'commander';
import { UsageError } from './failure.ts';

export function addImportMapCommand(program: Command): void {
  program
    .command('import-map')
    .description('read a Universal VTT map (.dd2vtt, .df2vtt, .uvtt)')
    .argument('<file>')
    .option('--json', "print it as a script's map, without the picture")
    .action(async (file: string, options: { json?: boolean }) => {
      const [{ MAX_UVTT_BYTES, readUvtt }, { readPicture }] = await Promise.all([
        import('../content/uvtt.ts'),
        import('../content/picture.ts'),
      ]);
      const stats = await stat(file);
      if (stats.isDirectory()) throw new UsageError(`${file}: This is a folder, not a map.`);
      if (stats.size > MAX_UVTT_BYTES)
        throw new UsageError(`${file}: The map is larger than ${MAX_UVTT_BYTES / 2 ** 20} MB.`);
      const { map, picture } = readUvtt(await readFile(file), file);
      if (options.json) return console.log(JSON.stringify(map));

      const shown = picture && readPicture(picture);
      console.log(`Size:    ${map.width} x ${map.height} cells`);
      console.log(`Walls:   ${map.walls.length}`);
      console.log(`Doors:   ${map.doors.length} (${map.doors.filter((door) => door.open).length} open)`);
      console.log(`Picture: ${shown ? `${shown.width} x ${shown.height} pixels, ${shown.type}` : 'none'}`);
    });
}
