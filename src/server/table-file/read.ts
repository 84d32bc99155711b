import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { ContentError } from '../../content/files/fault.ts';
import { type Fields, isFields } from '../../engine/base/json.ts';
import { parseFields } from '../../engine/base/parse-fields.ts';
import { Refusal } from '../../engine/base/refusal.ts';
import { mapInSteps, type Work } from '../../engine/base/work.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { rulesetFor } from '../../rulesets/index.ts';
import { type Account, NO_CHANGES, rowOf, sizeOf } from '../../store/commit-row.ts';
import { StoreError } from '../../store/database.ts';
import type { Intake } from '../../store/intake.ts';
import { parseInSteps } from '../../store/json-steps.ts';
import { Ledger } from '../../store/ledger.ts';
import type { CommitRow } from '../../store/schema.ts';
import { inSlices } from '../../store/slices.ts';
import type { RecordAsStored, StoredChange } from '../../store/stored-change.ts';
import { Denial, deny } from '../base/failure.ts';
import { type Limits, MB, SERVER_LIMITS } from '../base/limits.ts';
import { blankFor, checkedAccount, checkedChanges } from './commits.ts';
import { recordSchema } from './format.ts';
import { headerOf } from './header.ts';
import { type Lines, linesOf } from './lines.ts';
import { pictureIn } from './pictures.ts';
import { unsealed } from './sealed.ts';
import { tryOut } from './try-out.ts';

type Bounds = Pick<Limits, 'tableBytes' | 'recordsBytes' | 'pictures' | 'seats'>;

/** Base64 makes a picture a third larger. */
export const UNPACKED_PER_STORED = 1.4;
/** A table plays on for a while past the limit of its records. */
const RECORDS_LEEWAY = 1.5;
/** Two commits with one id would only confuse the log's pages, which is not worth memory without end. */
const IDS_REMEMBERED = 200_000;

/** For the host's own files: the server may have been run with higher limits. */
const UNBOUNDED: Bounds = {
  ...SERVER_LIMITS,
  tableBytes: Number.POSITIVE_INFINITY,
  recordsBytes: Number.POSITIVE_INFINITY,
};

interface ReadOptions {
  /** For messages. */
  file?: string;
  /** Where the pictures and commits go as they are read. With none, the file is only checked. */
  intake?: Intake;
  /** The keys that may open a sealed file. They are asked for only if it is one. */
  sealKeys?(): Promise<string[]>;
  /** If given, a fault that the table can do without is told here, and does not refuse the file. */
  onFlaw?(flaw: string): void;
}

function messageOf(thrown: unknown): string {
  return thrown instanceof Refusal ? thrown.reason.message : (thrown as Error).message;
}

function* fieldsIn(line: Buffer): Work<Fields> {
  const value = yield* parseInSteps(line.toString());
  if (!isFields(value)) throw new Error('the line is not an object');
  return value;
}

/** Takes the lines that follow the header, and builds the table from them. */
class Reader {
  private readonly ledger: Ledger;
  private readonly reading: ReadOptions;
  private readonly ids = new Set<string>();

  constructor(ledger: Ledger, reading: ReadOptions) {
    this.ledger = ledger;
    this.reading = reading;
  }

  fault(thrown: unknown, where = ''): undefined {
    if (!this.reading.onFlaw) throw thrown;
    this.reading.onFlaw(where + messageOf(thrown));
  }

  async picture(line: Buffer): Promise<void> {
    const picture = await pictureIn(line, this.ledger.id).catch((thrown) => this.fault(thrown, 'A picture is lost: '));
    if (!picture) return;
    this.requireNew(`picture ${picture.id}`);
    await this.reading.intake?.addPicture(picture);
  }

  *record(line: Buffer): Work<void> {
    const { record } = parseFields(recordSchema, yield* fieldsIn(line), 'line');
    this.ledger.load(record as RecordAsStored);
  }

  /** With `replay`, the table is built from its commits, as it must be for a file of version 1. */
  *commit(line: Buffer, replay: boolean): Work<CommitRow> {
    const { ledger } = this;
    const seq = ledger.table.seq + 1;
    let account: Account = blankFor(seq);
    let changes: StoredChange[] | null = null;
    try {
      const fields = yield* fieldsIn(line);
      changes = yield* checkedChanges(fields.changes);
      const checked = checkedAccount(fields.commit, seq);
      this.requireNew(`commit ${checked.id}`);
      account = checked;
    } catch (thrown) {
      this.fault(thrown, `Commit ${seq} is damaged: `);
    }
    const texts = changes && (yield* mapInSteps(changes, (change) => JSON.stringify(change)));
    const row = rowOf(ledger.id, account, texts ? `[${texts.join()}]` : NO_CHANGES);
    if (replay) ledger.apply(yield* ledger.read(row, account, changes ?? []));
    else {
      ledger.table.seq = seq;
      ledger.charge(account, sizeOf(row));
    }
    return row;
  }

  private requireNew(name: string): void {
    if (this.ids.has(name)) throw new Error(`${name} is there twice`);
    if (this.ids.size >= IDS_REMEMBERED) this.ids.clear();
    this.ids.add(name);
  }
}

/** Reads a file to its end, or refuses it. Only the table's present state is held in memory. */
export async function readTableFile(
  source: Readable,
  rulesets: readonly Ruleset[],
  bounds: Bounds,
  reading: ReadOptions = {},
): Promise<Ledger> {
  const { file, intake, sealKeys } = reading;
  const plain = sealKeys && unsealed(source, sealKeys);
  const lines: Lines = linesOf(plain ?? source, bounds.tableBytes * UNPACKED_PER_STORED);
  let number: number | undefined = 1;
  try {
    const { version, ruleset, pictures, records = 0, commits } = await headerOf(lines, file);
    if (pictures > bounds.pictures) throw new Error(`it has more than ${bounds.pictures} pictures`);
    const ledger = new Ledger(intake?.id ?? '', rulesetFor(ruleset, rulesets));
    const reader = new Reader(ledger, reading);
    const mostRecords = bounds.recordsBytes * RECORDS_LEEWAY;
    await intake?.begin(ruleset);
    for (number = 2; number <= 1 + pictures + records + commits; number++) {
      const { value: line } = await lines.next();
      if (line === undefined) throw new Error('it ends too soon');
      if (number <= 1 + pictures) await reader.picture(line);
      else if (number <= 1 + pictures + records) await inSlices(reader.record(line));
      else {
        const row = await inSlices(reader.commit(line, version === 1));
        await intake?.addCommit(row);
      }
      if (ledger.usage.records > mostRecords)
        deny('too-large', `What is on this table takes more than ${Math.floor(mostRecords / MB)} MB.`);
    }
    // Reading to the end also checks gzip's checksum.
    if (!(await lines.next()).done) throw new Error('it goes on past its last commit');
    number = undefined;
    await inSlices(tryOut(ledger.table, bounds.seats, (thrown) => reader.fault(thrown)));
    return ledger;
  } catch (thrown) {
    if (thrown instanceof Denial || thrown instanceof StoreError) throw thrown;
    if (thrown instanceof ContentError && number === 1) throw thrown;
    const message = `The table file is damaged or cannot be used here, so nothing was imported: ${messageOf(thrown)}`;
    throw new ContentError([{ file, line: number, message }]);
  } finally {
    await lines.return(undefined);
    if (plain) source.unpipe(plain);
  }
}

/** One of the host's own files, whatever its size. */
export function readHostsFile(file: string, rulesets: readonly Ruleset[], reading: ReadOptions): Promise<Ledger> {
  const source = createReadStream(file);
  return readTableFile(source, rulesets, UNBOUNDED, { ...reading, file }).finally(() => source.destroy());
}
