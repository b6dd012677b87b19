import { attempt, foldName, idsOf, type Problem, wordsOf } from "@kostka/base";
import { GAMES, type Game } from "@kostka/workbench/catalogue";
import { SETTINGS, type Setting, TOPICS } from "@kostka/workbench/house-rules";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say, translate } from "../../state/preferences.ts";
import { gameIn, route, setParams } from "../../state/route.ts";
import { cleanRules, editRules, houseRules } from "../../state/rules.ts";
import { Button, GameSwitch, TextField } from "../../ui/fields.tsx";
import { SettingRow, SOURCES } from "./setting-row.tsx";

type Entry = readonly [name: string, setting: Setting];

/** The settings that have each word of the search somewhere: in their label, topic, choices, items, source or name. */
function found(game: Game, search: string): Entry[] {
  const words = wordsOf(search);
  return Object.entries(SETTINGS[game]).filter(([name, { label, topic = "rolls", source, choices, items }]) => {
    const texts = [label, TOPICS[topic], SOURCES[source], ...Object.values({ ...choices, ...items?.names })];
    const known = foldName(`${game}.${name} ${texts.map(translate).join(" ")}`);
    return words.every((word) => known.includes(word));
  });
}

/** Its rows are made when it is first opened, and then kept, with whatever is typed in them. */
function TopicFold(props: { title: string; count: number; startsOpen: boolean; children: VNode }): VNode {
  const [startsOpen] = useState(props.startsOpen);
  const [wasOpened, setOpened] = useState(startsOpen);
  return (
    <details class="topic" open={startsOpen} onToggle={() => setOpened(true)}>
      <summary>
        {props.title} <span class="hint">({props.count})</span>
      </summary>
      {wasOpened && props.children}
    </details>
  );
}

/** A change makes the banner of house rules appear or grow, which would push the field from under a finger. */
function keepInPlace(element: Element | null): void {
  if (!element) return;
  const { top } = element.getBoundingClientRect();
  requestAnimationFrame(() => element.isConnected && scrollBy(0, element.getBoundingClientRect().top - top));
}

export function SettingsEditor(): VNode {
  const game = gameIn(route.value.params);
  const [search, setSearch] = useState("");
  const lists = useRef<HTMLDivElement>(null);
  // An edit in the list moves no row from under the hand. Any other change of the rules sorts the list anew.
  const sorted = useRef({ game, search, rules: houseRules.value, changed: houseRules.value[game] ?? {} });
  const last = sorted.current;
  const isEditedHere = last.rules === houseRules.value || lists.current?.contains(document.activeElement);
  const keepsOrder = isEditedHere && last.game === game && last.search === search;
  const changed = keepsOrder ? last.changed : (houseRules.value[game] ?? {});
  sorted.current = { game, search, rules: houseRules.value, changed };

  const commit = (name: string, value: unknown): Problem | undefined => {
    const rules = houseRules.value;
    const result = attempt(() => cleanRules({ ...rules, [game]: { ...rules[game], [name]: value } }));
    keepInPlace(lists.current);
    if (!result.problem) editRules(result.value);
    sorted.current.rules = houseRules.value;
    return result.problem;
  };
  const list = (entries: readonly Entry[]): VNode => (
    <ul class="settings">
      {entries.map(([name, setting]) => (
        <SettingRow key={name} game={game} name={name} setting={setting} onCommit={(value) => commit(name, value)} />
      ))}
    </ul>
  );

  const matching = found(game, search);
  const first = matching.filter(([name]) => Object.hasOwn(changed, name));
  const topics = idsOf(TOPICS)
    .map((id) => ({ id, entries: matching.filter((it) => !first.includes(it) && (it[1].topic ?? "rolls") === id) }))
    .filter(({ entries }) => entries.length > 0);
  const isSearching = search.trim() !== "";
  const elsewhere = isSearching ? idsOf(GAMES).filter((it) => it !== game && found(it, search).length > 0) : [];
  return (
    <section class="card stack" data-game={game} aria-label={say("Settings", "Nastavení")}>
      <GameSwitch value={game} onChange={(chosen) => setParams({ game: chosen })} />
      <TextField
        isScratch
        label={say("Find a rule", "Najít pravidlo")}
        placeholder={say("advantage, fall, armour…", "výhoda, pád, zbroj…")}
        value={search}
        onChange={setSearch}
      />
      {matching.length === 0 && (
        <div class="actions" role="status">
          <span class="hint">{say("Nothing in this game matches.", "V této hře se nic nenašlo.")}</span>
          {elsewhere.map((other) => (
            <Button key={other} onClick={() => setParams({ game: other })}>
              {say("Show", "Ukázat")}: {translate(GAMES[other])}
            </Button>
          ))}
        </div>
      )}
      <div ref={lists} key={game}>
        {first.length > 0 && (
          <div class="topic">
            <h2>{say("Changed", "Změněno")}</h2>
            {list(first)}
          </div>
        )}
        {topics.map(({ id, entries }, index) => (
          <TopicFold
            key={`${id} ${isSearching}`}
            title={translate(TOPICS[id])}
            count={entries.length}
            startsOpen={isSearching || index === 0}
          >
            {list(entries)}
          </TopicFold>
        ))}
      </div>
    </section>
  );
}
