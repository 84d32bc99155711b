import { useState } from 'react';
import type { Fields } from '../../engine/base/json.ts';
import type { Reply } from '../../engine/pipeline/request.ts';
import type { Command, FormField } from '../../engine/ruleset/description.ts';
import { useTable } from '../connection/use-table.ts';
import { type Faults, leftEmpty, placed } from './faults.ts';

interface CheckedForm {
  /** From the last try, until the form is changed. */
  faults: Faults | undefined;
  /** As the table's `send`, but what is wrong with a field is kept for showing beside it. */
  submit(command: Command): Promise<Reply | undefined>;
}

/** `blank` has the defaults that the table would put in an empty field. Faults are shown until `edition` changes. */
export function useCheckedForm(
  fields: readonly FormField[],
  value: Fields,
  blank: Fields = {},
  edition: object = value,
): CheckedForm {
  const { send } = useTable();
  const [found, setFound] = useState<{ edition: object; faults: Faults }>();

  function show(faults: Faults | undefined): boolean {
    if (!faults || Object.keys(faults).length === 0) return false;
    setFound({ edition, faults });
    return true;
  }

  return {
    faults: found?.edition === edition ? found.faults : undefined,
    submit: async (command) =>
      show(leftEmpty(fields, value, blank)) ? undefined : send(command, (faults) => show(placed(fields, faults))),
  };
}
