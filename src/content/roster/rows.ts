/** One character as a file has it, whatever the file's format. */
export interface Row {
  line: number;
  /** The key that it is listed under. */
  id?: string;
  cells: { heading: string; value: unknown; line: number /** Where the heading is. */; headingLine: number }[];
}

/** A spreadsheet would run such a cell, so it is written with a ' in front. A ' that is already there gains another. */
export const FORMULA = /^(['\s]*[=+\-@＝＋－＠]|'*[\t\r])/;
