import type { ReactElement } from 'react';
import { Avatar } from '../characters/avatar.tsx';
import { Chips } from '../ui/inputs/chips.tsx';
import type { Company } from './company.ts';

interface WhoPickerProps {
  company: Company;
  who: string;
  onPick(id: string): void;
}

export function WhoPicker({ company, who, onPick }: WhoPickerProps): ReactElement {
  const options = company.map(([value, one]) => ({ value, label: one.name, picture: <Avatar character={one} /> }));
  return (
    <div className="between-who">
      <Chips label="For" options={options} chosen={[who]} onChange={([id = who]) => onPick(id)} />
    </div>
  );
}
