import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Choice } from '../../engine/state/kinds.ts';
import type { TalkResult, TalkStep, WrittenTalk } from '../../engine/state/schemas/talks.ts';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Select, TextArea, Toggle } from '../ui/inputs/field.tsx';
import { ChoiceFields } from './choice-fields.tsx';
import { Conditions, Consequences } from './clause-fields.tsx';
import { FaultsAt } from './faults.tsx';
import { StoryEditor } from './story-editor.tsx';
import { useCatalogue } from './use-catalogue.ts';

type Steps = WrittenTalk['steps'];

const BLANK: WrittenTalk = { start: 'step-1', steps: { 'step-1': { says: '' } } };

function withNewStep(steps: Steps): Steps {
  let number = Object.keys(steps).length + 1;
  while (Object.hasOwn(steps, `step-${number}`)) number++;
  return { ...steps, [`step-${number}`]: { says: '' } };
}

/** The choices that led to it end the talk instead. */
function withoutStep(steps: Steps, gone: string): Steps {
  const mended = <Result extends TalkResult>(result: Result): Result =>
    result.goto === gone ? { ...result, goto: undefined } : result;
  const kept = Object.entries(steps).filter(([id]) => id !== gone);
  return Object.fromEntries(
    kept.map(([id, step]) => [
      id,
      {
        ...step,
        choices: step.choices?.map((one) => ({ ...mended(one), failure: one.failure && mended(one.failure) })),
      },
    ]),
  );
}

interface StepFieldsProps {
  title: string;
  path: string;
  scene: string | undefined;
  steps: Choice<string | undefined>[];
  value: TalkStep;
  onChange(step: TalkStep): void;
  /** Absent for the first step. */
  onRemove?(): void;
}

function StepFields({ title, path, scene, steps, value, onChange, onRemove }: StepFieldsProps): ReactElement {
  const { says, speaker, then, choices = [] } = value;
  const speakers = [{ value: undefined, label: "The talk's speaker" }, ...useCatalogue().optionsOf('character')];
  const change = (fields: Partial<TalkStep>): void => onChange({ ...value, ...fields });
  return (
    <section className="card stack" aria-label={title}>
      <div className="row">
        <h3 className="grow">{title}</h3>
        {onRemove && <IconButton icon={Trash2} label={`Remove ${title}`} onClick={onRemove} />}
      </div>
      <TextArea label="What is said" required rows={2} value={says} onChange={(says) => change({ says })} />
      <FaultsAt path={path} labels={{ '': title, says: 'What is said', speaker: 'Said by' }} />
      {onRemove && (
        <Select label="Said by" options={speakers} value={speaker} onChange={(speaker) => change({ speaker })} />
      )}
      <Consequences
        label="Add what happens here"
        path={`${path}.then`}
        scene={scene}
        value={then}
        onChange={(then) => change({ then })}
      />
      {choices.map((choice, index) => (
        <ChoiceFields
          // biome-ignore lint/suspicious/noArrayIndexKey: its text changes as it is typed
          key={index}
          path={`${path}.choices.${index}`}
          scene={scene}
          steps={steps}
          value={choice}
          onChange={(changed) => change({ choices: choices.with(index, changed) })}
          onRemove={() => change({ choices: choices.toSpliced(index, 1) })}
        />
      ))}
      <div className="row">
        <Button icon={Plus} onClick={() => change({ choices: [...choices, { text: '' }] })}>
          Add a choice
        </Button>
      </div>
    </section>
  );
}

function TalkFields({ talk, change }: { talk: WrittenTalk; change(fields: Partial<WrittenTalk>): void }): ReactElement {
  const { speaker, offered = false, start, steps } = talk;
  const characters = useCatalogue().optionsOf('character');
  const shown = useScreen().scene;
  const scene = characters.find(({ value }) => value === speaker)?.scene ?? shown;
  const ordered = Object.entries(steps).sort(([a], [b]) => Number(b === start) - Number(a === start));
  const leads = [
    { value: undefined, label: 'The end of the talk' },
    ...ordered.map(([value, { says }], index) => ({ value, label: `Step ${index + 1}: ${says.slice(0, 40)}` })),
  ];
  return (
    <>
      <Select
        label="Speaker"
        options={[{ value: undefined, label: 'Nobody: it is narration' }, ...characters]}
        value={speaker}
        onChange={(speaker) => change({ speaker })}
      />
      <Toggle
        label="Players can begin it"
        help="They have a Talk button while they see the speaker. Otherwise you or a trigger opens it."
        checked={offered}
        onChange={(on) => change({ offered: on || undefined })}
      />
      <FaultsAt path="" labels={{ name: 'Name', speaker: 'Speaker' }} />
      {(offered || Boolean(talk.if?.length)) && (
        <Conditions
          label="Offer it only if"
          path="if"
          scene={scene}
          value={talk.if}
          onChange={(all) => change({ if: all })}
        />
      )}
      {ordered.map(([id, step], index) => (
        <StepFields
          key={id}
          title={`Step ${index + 1}`}
          path={`steps.${id}`}
          scene={scene}
          steps={leads}
          value={step}
          onChange={(changed) => change({ steps: { ...steps, [id]: changed } })}
          onRemove={id === start ? undefined : () => change({ steps: withoutStep(steps, id) })}
        />
      ))}
      <div className="row">
        <Button icon={Plus} onClick={() => change({ steps: withNewStep(steps) })}>
          Add a step
        </Button>
      </div>
    </>
  );
}

export function TalkEditor({ id, onClose }: { id?: string; onClose(): void }): ReactElement {
  const { talks } = useTable().view;
  return (
    <StoryEditor<WrittenTalk> kind="talk" id={id} initial={talks[id ?? ''] ?? BLANK} onClose={onClose}>
      {(talk, change) => <TalkFields talk={talk} change={change} />}
    </StoryEditor>
  );
}
