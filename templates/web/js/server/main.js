// Starts the trainer that `gridpress play` serves.
/** @import {Collection} from "./collection.js" */
import { showVerdict } from "../core/coaching.js";
import { cluesOnly } from "../core/position.js";
import { pageData, setup, t } from "../core/setup.js";
import { begin, gameOf, say, showTab, state, update, watch } from "../core/state.js";
import { keep, recall, recallGame } from "../core/storage.js";
import { choice, field } from "../ui/controls.js";
import { onChange } from "../ui/dom.js";
import { playPanel } from "../ui/play-panel.js";
import { showScreen } from "../ui/screen.js";
import { settingsButton } from "../ui/settings.js";
import { tabs } from "../ui/tabs.js";
import { engine } from "./api.js";
import { checkPanel } from "./check-panel.js";
import { collectionPager, recallCollection, resume, useCollection } from "./collection.js";
import { constructPanel } from "./construct-panel.js";
import { follow } from "./follow.js";
import { learnPanel } from "./learn-panel.js";
import { newButton } from "./new-dialog.js";
import { openButton } from "./open-dialog.js";
import { saveButton } from "./save-dialog.js";

/** `run` names this start of the server. `chosen` says that the command line named the puzzles. */
const { run, chosen, collection } = /** @type {{run: string, chosen: boolean, collection: Collection}} */ (
  pageData()
);

/** A reload brings back the game in hand. So does a new run, unless it was given puzzles of its own. */
function openFirstGame() {
  /** @type {{run: string, key: string, constructing: boolean} | null} */
  const current = recall("current");
  const inHand = current && (current.run === run || !chosen) ? recallGame(current.key) : null;
  if (inHand) {
    recallCollection();
    begin(inHand);
    if (current?.constructing) showTab("construct");
  } else {
    useCollection(collection);
    const [first] = collection.sheets;
    // A saved position opens as it was saved.
    if (first.record.entries || first.record.candidates) begin(gameOf(first));
    else resume(first);
  }
  const remember = onChange((/** @type {string} */ now) => keep("current", JSON.parse(now)));
  watch(() =>
    remember(JSON.stringify({ run, key: state.game.key, constructing: state.tab === "construct" })),
  );
}

function languageField() {
  const ownName = (/** @type {string} */ code) =>
    new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  const language = choice(setup.choices.languages, ownName, document.documentElement.lang);
  language.addEventListener("change", () => location.replace(`?language=${language.value}`));
  return field(t("settings.language"), language);
}

/** Finds the level of a puzzle that came without one, or says why it has none. */
function gradeNewPuzzles() {
  const ungraded = () => state.tab !== "construct" && !state.game.position.about.level;
  follow(
    () => (ungraded() ? [state.game.position.about] : null),
    () => engine.check(cluesOnly(state.game.position)),
    (verdict) => {
      // Every position of one puzzle shares this object, so undo keeps the level.
      state.game.position.about.level = verdict.level ?? undefined;
      if (verdict.level) update({});
      else showVerdict(verdict);
    },
    (reason) => say(reason, "bad"),
  );
}

openFirstGame();
gradeNewPuzzles();
showScreen({
  engine,
  menu: [newButton(), openButton(), saveButton(), settingsButton(languageField())],
  pager: collectionPager(),
  drawer: tabs({ play: playPanel(), learn: learnPanel(), check: checkPanel(), construct: constructPanel() }),
});
