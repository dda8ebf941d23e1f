#include "app/change.h"
#include "app/store.h"

#include <utility>

namespace flagfall {
namespace {

constexpr const char* storageFull =
    "Not saving: storage is full or failing. The clock works, but a reload may lose this game.";

Record freshRecord(const Control& control) { return {Game(readyClock(control))}; }

void keepEvidence(Change& change, const Loaded& loaded) {
  const std::string folder = std::string(keys::damaged) + std::to_string(change.model.timeline.wall.count()) + "/";
  for (const Stored& entry : loaded.entries) change.writes.push_back({folder + entry.key, entry.value});
  const Library& library = change.model.library;
  for (Write write : {writeSettings(library.settings), writeControls(library), writePastGames(library)}) {
    change.writes.push_back(std::move(write));
  }
}

void salvage(Change& change, Store& store) {
  Model& model = change.model;
  if (!store.record) {
    takeUp(change, freshRecord(*model.clock.control));
    return notify(change, "The saved game is damaged, and none of it could be read.");
  }
  // What happened after the last sound event is unknown, so nobody is charged for it.
  Game& game = store.record->game;
  game.apply({game.lastEventAt(), Pause{}});
  model.timeline.now = std::max(model.timeline.now, game.lastEventAt());
  takeUp(change, std::move(*store.record));
  notify(change, "The saved game is damaged. It is paused at the last move that could be read: check the times.");
}

void carryOn(Change& change, Record record, const std::optional<Seen>& seen) {
  Model& model = change.model;
  model.current = std::move(record);
  if (seen) {
    model.lastInView = seen->inView;
    model.seat = seen->seat;
    model.away = seen->away;
  }
  model.clock = model.current.game.at(change.now());
  model.heard = {model.clock};
  listen(model.heard, model.clock); // a warning that is due has been given before
  noteTimeAway(change);
  if (model.clock.phase == Phase::Paused && model.notices.empty()) showOnly(change, Screen::Overlay);
}

// The stored game's timeline takes over from this page's own, unless a game begun here goes on.
void adopt(Change& change, Store& store, bool takingOver) {
  Model& model = change.model;
  Timeline stored = store.seen ? resumed(model.timeline, store.seen->anchor) : model.timeline;
  if (store.record) stored.now = std::max(stored.now, store.record->game.lastEventAt());

  const bool storedUnderway = store.record && isUnderway(store.record->game.at(stored.now));
  const bool begunHere = !model.current.game.steps().empty() ||
                         (store.record && *model.clock.control != *store.record->game.start().control);
  // A stray tap on this tab's face is no game to prefer.
  const bool playedHere = isUnderway(model.clock) && model.clock.sides.one.moves + model.clock.sides.two.moves > 0;
  if (takingOver && begunHere && (playedHere || !storedUnderway)) {
    if (storedUnderway) notify(change, "The other tab’s game can be continued from Record, under Earlier games.");
    const Timeline own = std::exchange(model.timeline, stored);
    if (store.record) putAway(change, *store.record);
    model.timeline = own;
    return takeUp(change, model.current);
  }
  if (takingOver) {
    putAway(change, model.current);
    showOnly(change, Screen::Face);
  }
  model.timeline = stored;
  if (store.gameDamaged) return salvage(change, store);
  if (store.record) return carryOn(change, std::move(*store.record), store.seen);
  takeUp(change, freshRecord(*model.clock.control));
}

void standBy(Change& change, const Store& store) {
  Model& model = change.model;
  model.storage = Storage::Elsewhere;
  if (store.record) takeUp(change, freshRecord(*store.record->game.start().control));
  const Timeline stored = store.seen ? resumed(model.timeline, store.seen->anchor) : model.timeline;
  // With no game to disturb there is nothing to ask.
  if (!store.record || !isUnderway(store.record->game.at(stored.now))) {
    return takeOver(change);
  }
  notify(change, "A game is open in another tab, so this one is not saving.", Notice::Offer::TakeOver);
}

void restore(Change& change, const Loaded& loaded) {
  Model& model = change.model;
  const bool takingOver = model.storage == Storage::Claiming;
  withdraw(change, Notice::Offer::TakeOver);
  if (!loaded.readable) {
    model.storage = Storage::Blocked;
    return notify(change, "Not saving: the browser blocks storage. The clock works, but a reload loses the game.");
  }
  Store store = readStore(loaded.entries);
  if (store.newer) {
    model.storage = Storage::Newer;
    notify(change, "Not saving: your games were stored by a newer version of Flagfall, and are left as they are.");
    return;
  }
  model.library = store.library;
  if (!loaded.owned) return standBy(change, store);

  model.storage = Storage::Saving;
  if (!std::ranges::contains(loaded.entries, writeFormat().value, &Stored::value))
    change.writes.push_back(writeFormat());
  if (store.libraryDamaged || store.gameDamaged) keepEvidence(change, loaded);
  if (store.libraryDamaged)
    notify(change, "Some saved settings, controls or past games were damaged. The rest are kept.");
  adopt(change, store, takingOver);
  if (isUnderway(model.clock)) withdraw(change, Notice::Offer::Update);
}

} // namespace

void takeOver(Change& change) {
  change.model.storage = Storage::Claiming;
  change.effects.emplace_back(Errand::TakeOver);
}

void on(Change& change, const Loaded& loaded) {
  if (loaded.prefix != keys::present) return reviewPastGame(change, loaded);
  restore(change, loaded);
  on(change, OpenLink{std::exchange(change.model.waitingLink, {})});
}

void on(Change& change, SaveEnded ended) {
  Model& model = change.model;
  if (model.storage == Storage::Saving && !ended.kept) {
    model.storage = Storage::Failing;
    notify(change, storageFull);
  } else if (model.storage == Storage::Failing && ended.kept) {
    model.storage = Storage::Saving;
    std::erase_if(model.notices, [](const Notice& notice) { return notice.text == storageFull; });
  }
}

void on(Change& change, Displaced /*displaced*/) {
  Model& model = change.model;
  model.storage = Storage::Elsewhere;
  showOnly(change, Screen::Face);
  takeUp(change, freshRecord(*model.current.game.start().control));
  notify(change, "Another tab has taken over, so this one is not saving.", Notice::Offer::TakeOver);
}

} // namespace flagfall
