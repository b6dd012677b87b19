import { type Choices, idsOf, type Problem } from "@kostka/base";
import { OUTCOMES_OF, type Subject } from "@kostka/workbench/adventure";
import type { VNode } from "preact";
import type { VerdictView } from "../../../engine/intents.ts";
import { say, translate } from "../../../state/preferences.ts";
import { Button, type Options, ProblemNote, SelectField, TextField } from "../../../ui/fields.tsx";
import { type Draft, fighterName, type IntentDraft, isEmpty } from "../draft.ts";

/** `evening`, `scene 2` or `member 0`. */
function ownerOf(subject: Subject): string {
  if (subject.of === "evening") return subject.of;
  return subject.of === "member" ? `member ${subject.member}` : `scene ${subject.scene}`;
}

const outcomeOf = (subject: Subject): string => (subject.of === "roll" ? `roll ${subject.member}` : subject.outcome);

/** Every chance of the owner, with its words. */
function chancesOf(owner: string, { obstacles, party }: Draft): [Subject, string][] {
  const [kind, place] = owner.split(" ");
  const row = Number(place);
  const each = <Id extends string>(outcomes: Choices<Id>, subject: (outcome: Id) => Subject): [Subject, string][] =>
    idsOf(outcomes).map((outcome) => [subject(outcome), translate(outcomes[outcome])]);
  if (kind === "evening") return each(OUTCOMES_OF.evening, (outcome) => ({ of: "evening", outcome }));
  if (kind === "member") return each(OUTCOMES_OF.member, (outcome) => ({ of: "member", member: row, outcome }));
  const played = each(OUTCOMES_OF.scene, (outcome) => ({ of: "scene", scene: row, outcome }));
  if (obstacles[row].kind !== "check") return played;
  const rolls = party.flatMap((who, member): [Subject, string][] => {
    const name = fighterName(who, member);
    const words = say(`${name} succeeds in one try`, `${name} uspěje na jeden pokus`);
    return isEmpty(who) ? [] : [[{ of: "roll", scene: row, member }, words]];
  });
  return [...played, ...each(OUTCOMES_OF.check, (outcome) => ({ of: "check", scene: row, outcome })), ...rolls];
}

function Mark({ verdict, waiting }: { verdict: VerdictView | undefined; waiting: string }): VNode {
  const { holds, isClose, chance, method } = verdict ?? {};
  const words = holds ? say("Holds", "Platí") : say("Broken", "Neplatí");
  const close = holds !== undefined && isClose ? say(", too close to call", ", ale jen těsně") : "";
  return (
    <span class="intent-mark">
      <strong>{holds === undefined ? waiting : words + close}</strong>
      {verdict && `: ${chance} (${method})`}
    </span>
  );
}

interface Props {
  readonly name: string;
  readonly draft: Draft;
  /** What an intent can be of. */
  readonly owners: Options<string>;
  readonly intent: IntentDraft;
  readonly problem: Problem | undefined;
  readonly verdict: VerdictView | undefined;
  /** Stands in for a verdict. */
  readonly waiting: string;
  readonly onChange: (intent: IntentDraft) => void;
  readonly onRemove: () => void;
  readonly sentence: string;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
}

function IntentForm({ draft, owners, intent, problem, onChange, onRemove, onToggle }: Props): VNode {
  const { subject, strict, ...limits } = intent;
  const isFound = typeof subject !== "string";
  const [owner, outcome] = isFound ? [ownerOf(subject), outcomeOf(subject)] : ["", ""];
  const chances = isFound ? chancesOf(owner, draft) : [];
  const choose = (among: [Subject, string][], wanted: string): void =>
    onChange({ ...intent, subject: (among.find(([it]) => outcomeOf(it) === wanted) ?? among[0])[0] });
  const limit = (key: "least" | "most", usual: string, ifStrict: string): VNode => (
    <TextField
      label={strict && intent[key] !== undefined ? ifStrict : usual}
      value={intent[key] ?? ""}
      problem={problem?.place.path?.[0] === key ? problem : undefined}
      // A file can be strict about one limit only.
      onChange={(typed) => onChange({ ...(key in intent ? intent : { subject, ...limits }), [key]: typed })}
    />
  );
  return (
    <div class="intent-form screen-only">
      <div class="intent-subject">
        <SelectField
          label={say("Of what", "Čeho se týká")}
          value={owner}
          options={owners.some(([id]) => id === owner) ? owners : [[owner, isFound ? "–" : subject], ...owners]}
          onChange={(chosen) => choose(chancesOf(chosen, draft), outcome)}
        />
        {isFound && (
          <SelectField
            label={say("Which chance", "Která šance")}
            value={outcome}
            options={chances.map(([it, words]) => [outcomeOf(it), words])}
            onChange={(chosen) => choose(chances, chosen)}
          />
        )}
      </div>
      {limit("least", say("At least, %", "Aspoň (%)"), say("Above, %", "Nad (%)"))}
      {limit("most", say("At most, %", "Nejvýše (%)"), say("Below, %", "Pod (%)"))}
      <div class="actions">
        <Button once onClick={onToggle}>
          {say("Done", "Hotovo")}
        </Button>
        <Button once kind="quiet" onClick={onRemove}>
          {say("Remove", "Odebrat")}
        </Button>
      </div>
    </div>
  );
}

/** A sentence with a tick or a cross, which opens into its fields. */
export function IntentRow(props: Props): VNode {
  const { name, sentence, problem, verdict, waiting, isOpen, onToggle } = props;
  const holds = verdict?.holds;
  return (
    <fieldset class="intent" aria-label={name} data-holds={holds === undefined ? undefined : String(holds)}>
      <button type="button" class="intent-line" aria-expanded={isOpen} onClick={onToggle}>
        <span class="intent-sign" aria-hidden="true">
          {holds === undefined ? "?" : holds ? "✓" : "✗"}
        </span>
        <span>
          {sentence} <Mark verdict={verdict} waiting={waiting} />
        </span>
      </button>
      {isOpen && <IntentForm {...props} />}
      {(!isOpen || problem?.place.path?.[0] === "subject") && <ProblemNote problem={problem} />}
    </fieldset>
  );
}
