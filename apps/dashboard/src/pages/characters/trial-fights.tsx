// A character against a monster from the shelf, or a party against one.
import { causeOf, formatChanceBriefly, formatNumber, withoutFileKeys } from "@kostka/base";
import type { Member } from "@kostka/workbench/adventure";
import type { Game } from "@kostka/workbench/catalogue";
import type { TrialFights } from "@kostka/workbench/fighter";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type ArgumentsOf, type Computed, useJob } from "../../engine/client.ts";
import { language, say, translate } from "../../state/preferences.ts";
import { route, setParams } from "../../state/route.ts";
import type { Gist } from "../../ui/answer-first.tsx";
import { type Options, SelectField } from "../../ui/fields.tsx";
import { Remarks, Scroller } from "../../ui/tables.tsx";
import { isEmpty } from "../adventure/draft.ts";
import { readingOf } from "../adventure/reading.ts";
import { ChanceCell } from "./check-chances.tsx";
import { MONSTERS, optionsIn, someoneIn } from "./collections.ts";
import { entryOf, type OwnFighter } from "./own-fighters.ts";
import { adventuresOf } from "./parties.ts";

type Order = ArgumentsOf<"trialFights">[0];

export interface Trial {
  readonly isDuel: boolean;
  /** The other side. Its id is in the address, under `against`. */
  readonly against: { readonly id: string; readonly options: Options<string> };
  readonly foeName: string;
  /** Who is in the party that a monster fights. */
  readonly members?: string;
  /** Missing while there is nobody to fight. */
  readonly fights?: Computed<TrialFights>;
}

/** A simulation is too much to start at every keystroke. */
const TYPING_PAUSE_MS = 250;

function useFights(order: Order | undefined): Trial["fights"] {
  const key = JSON.stringify(order);
  const [started, setStarted] = useState(order);
  useEffect(() => {
    const timer = setTimeout(() => setStarted(order), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [key]);
  const job = useJob("trialFights", started && [started]);
  return order && { ...job, isPending: job.isPending || JSON.stringify(started) !== key };
}

const chosenOf = (options: Options<string>): Trial["against"] => ({
  id: (options.find(([id]) => id === route.value.params.against) ?? options[0])[0],
  options,
});

export function useTrialDuel(game: Game, member: Member | undefined): Trial {
  const against = chosenOf(optionsIn(MONSTERS, game));
  const foe = entryOf(someoneIn(MONSTERS, against.id) as OwnFighter);
  const fights = useFights(member && { game, party: [member], foe, counts: [1, 2, 3] });
  return { isDuel: true, against, foeName: String(foe.name), fights };
}

/** `count` is the usual number of the monster, and is missing while the monster cannot fight. */
export function useTrialParty(monster: OwnFighter, count: number | undefined): Trial {
  const { game } = monster;
  const adventures = adventuresOf(game).filter(
    // An example with no fight has a party with no numbers for one.
    ({ draft, isOwn }) => (isOwn ? !draft.party.every(isEmpty) : draft.obstacles.some(({ fight }) => fight)),
  );
  const against = chosenOf(adventures.map(({ id, label }) => [id, label]));
  const { draft } = adventures.find(({ id }) => id === against.id) ?? adventures[0];
  const { adventure, problems } = useMemo(() => readingOf({ ...draft, obstacles: [] }), [draft]);
  const foe = entryOf(monster);
  const counts = [0, 1, 2, 3].map((more) => Math.max(1, (count ?? 1) - 1) + more);
  const isPlayable = count !== undefined && problems.length === 0;
  const fights = useFights(isPlayable ? { game, party: adventure.party, foe, counts } : undefined);
  return {
    isDuel: false,
    members: adventure.party.map(({ name }) => name).join(", "),
    against,
    foeName: String(foe.name),
    fights: problems.length > 0 ? { problem: problems[0], isPending: false } : fights,
  };
}

/** The chance to win against this many, where it is known. */
export function gistOfTrial({ isDuel, foeName, fights }: Trial, count: number): Omit<Gist, "sentence"> | undefined {
  const row = fights?.problem ? undefined : fights?.value?.rows.find((it) => it.count === count);
  const wins = isDuel ? say("To beat", "Výhra proti:") : say("The party beats", "Výhra družiny:");
  return row && { value: formatChanceBriefly(row.won, language.value), label: `${wins} ${count}× ${foeName}` };
}

export function TrialFightsCard({ isDuel, against, foeName, members, fights }: Trial): VNode | null {
  if (!fights) return null;
  const { value, problem, isPending } = fights;
  const title = say("A trial fight", "Boj nanečisto");
  const heads = isDuel
    ? [say("The character wins", "Postava vyhraje"), say("Goes down", "Jde k zemi"), say("Dies", "Zemře")]
    : [
        say("The party wins", "Družina vyhraje"),
        say("Someone goes down", "Někdo jde k zemi"),
        say("Someone dies", "Někdo zemře"),
      ];
  return (
    <section class="card stack trial" aria-busy={isPending}>
      <h2>{title}</h2>
      <SelectField
        isScratch
        label={
          isDuel ? say("Alone against", "Protivník") : say("Against the party of", "Proti družině z dobrodružství")
        }
        value={against.id}
        options={against.options}
        onChange={(id) => setParams({ against: id })}
      />
      {members && <p class="hint">{members}</p>}
      {problem && !isPending && <p class="warning">{translate(causeOf(withoutFileKeys(problem)))}</p>}
      {isPending && !value && <p class="hint">{say("Working…", "Počítám…")}</p>}
      {value && !problem && (
        <>
          <Scroller label={title}>
            <table class="chance-grid" data-stale={isPending}>
              <thead>
                <tr>
                  {[say("Foes", "Protivníci"), ...heads].map((it) => (
                    <th key={it} scope="col">
                      {it}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {value.rows.map(({ count, won, knockOut, death }) => (
                  <tr key={count}>
                    <th scope="row">
                      {count}× {foeName}
                    </th>
                    <ChanceCell chance={won} />
                    <ChanceCell isBad chance={knockOut} />
                    <ChanceCell isBad chance={death} />
                  </tr>
                ))}
              </tbody>
            </table>
          </Scroller>
          <p class="hint">
            {say(
              "Simulated, to about 1 percentage point. Fights in each row",
              "Simulace, přesná asi na 1 procentní bod. Počet bojů v každém řádku",
            )}
            : {formatNumber(value.trials, language.value)}.
          </p>
          <Remarks assumptions={value.assumptions} />
        </>
      )}
    </section>
  );
}
