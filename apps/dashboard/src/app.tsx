import { idsOf } from "@kostka/base";
import { describeChanges } from "@kostka/workbench/house-rules";
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Footer } from "./footer.tsx";
import { OddsPage } from "./pages/odds.tsx";
import { dismiss, notices, reporting } from "./state/notices.ts";
import { isDark, language, say, switchLanguage, switchTheme, translate } from "./state/preferences.ts";
import { goTo, hashOf, PAGES, type Page, paramsOf, route } from "./state/route.ts";
import { borrowedRules, changedRules, houseRules, keepRules } from "./state/rules.ts";
import { Button } from "./ui/fields.tsx";

const LOADERS: Readonly<Record<Page, () => Promise<FunctionComponent>>> = {
  odds: async () => OddsPage,
  dice: async () => (await import("./pages/dice/page.tsx")).DicePage,
  adventure: async () => (await import("./pages/adventure/page.tsx")).AdventurePage,
  characters: async () => (await import("./pages/characters/page.tsx")).CharactersPage,
  balance: async () => (await import("./pages/balance/page.tsx")).BalancePage,
  rules: async () => (await import("./pages/rules/page.tsx")).RulesPage,
};

function CurrentPage(): VNode | null {
  const { page } = route.value;
  const [loaded, setLoaded] = useState<Partial<Record<Page, FunctionComponent>>>({ odds: OddsPage });
  useEffect(() => {
    void reporting(async () => {
      const component = await LOADERS[page]();
      setLoaded((others) => ({ ...others, [page]: component }));
    });
  }, [page]);
  const Component = loaded[page];
  return Component ? <Component /> : null;
}

function PageLink({ page, children }: { page: Page; children: ComponentChildren }): VNode {
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(page);
  };
  return (
    <a
      href={hashOf({ page, params: paramsOf(page) })}
      aria-current={route.value.page === page ? "page" : undefined}
      onClick={onClick}
    >
      {children}
    </a>
  );
}

const MOST_NAMED_CHANGES = 3;

function RulesBanner(): VNode | null {
  const changes = changedRules.value;
  const isBorrowed = borrowedRules.value !== undefined;
  if (changes.length === 0 && !isBorrowed) return null;
  const named = describeChanges(changes.slice(0, MOST_NAMED_CHANGES), language.value);
  const detail = (changes.length > MOST_NAMED_CHANGES ? `${named}; …` : named) || say("the books'", "podle příruček");
  const returnToOwn = (): void => {
    borrowedRules.value = undefined;
  };
  return (
    <aside class="banner" aria-label={say("Rules in force", "Platná pravidla")}>
      <p>
        <strong>
          {isBorrowed ? say("Rules from a link", "Pravidla z odkazu") : say("House rules", "Domácí pravidla")}:
        </strong>{" "}
        {detail}
      </p>
      {isBorrowed && <Button onClick={() => keepRules(houseRules.value)}>{say("Keep them", "Ponechat si je")}</Button>}
      {isBorrowed && <Button onClick={returnToOwn}>{say("Back to mine", "Zpět k mým")}</Button>}
      {route.value.page !== "rules" && <PageLink page="rules">{say("Change", "Upravit")}</PageLink>}
    </aside>
  );
}

function Notices(): VNode {
  return (
    <aside class="notices" aria-live="polite" aria-label={say("Messages", "Zprávy")}>
      {notices.value.map((notice, index) => (
        <div key={index} class={notice.isError ? "notice error" : "notice"}>
          <p>{translate(notice.words)}</p>
          {notice.action && (
            <Button
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {translate(notice.action.label)}
            </Button>
          )}
          <Button kind="quiet" label={say("Close", "Zavřít")} onClick={() => dismiss(notice)}>
            ✕
          </Button>
        </div>
      ))}
    </aside>
  );
}

export function App(): VNode {
  const title = translate(PAGES[route.value.page]);
  useEffect(() => {
    document.title = `${title} · Kostka`;
  }, [title]);
  return (
    <>
      <header class="top">
        <p class="brand">
          <img src="icon.svg" alt="" width="28" height="28" />
          Kostka
        </p>
        <nav aria-label={say("Pages", "Stránky")}>
          {idsOf(PAGES).map((page) => (
            <PageLink key={page} page={page}>
              {translate(PAGES[page])}
            </PageLink>
          ))}
        </nav>
        <div class="actions">
          <Button kind="quiet" onClick={switchLanguage}>
            <span lang={language.value === "cs" ? "en" : "cs"}>{language.value === "cs" ? "English" : "Česky"}</span>
          </Button>
          <Button
            kind="quiet"
            onClick={switchTheme}
            label={isDark.value ? say("Light theme", "Světlý vzhled") : say("Dark theme", "Tmavý vzhled")}
          >
            ◐
          </Button>
        </div>
      </header>
      <RulesBanner />
      <main>
        <CurrentPage />
      </main>
      <Footer />
      <Notices />
    </>
  );
}
