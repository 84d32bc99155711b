// What a dialog is given, and the names by which one is opened. Apart from `dialogs.ts`, which imports every dialog.

export interface TableDialogProps {
  /** The id of the character or object that it was opened for. */
  subject?: string;
  onClose(): void;
}

export type DialogName =
  | 'mission'
  | 'journal'
  | 'search'
  | 'between'
  | 'character'
  | 'extras'
  | 'call'
  | 'rules'
  | 'houseRules'
  | 'compendium'
  | 'odds'
  | 'simulator'
  | 'shortcuts'
  | 'invite'
  | 'seats'
  | 'discord'
  | 'settings'
  | 'move'
  | 'roster'
  | 'copy'
  | 'saveOrDelete'
  | 'note'
  | 'counter'
  | 'print'
  | 'sheet'
  | 'vitals'
  | 'combat'
  | 'object'
  | 'belongings'
  | 'pile'
  | 'editObject';
