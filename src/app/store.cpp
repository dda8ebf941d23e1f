#include "app/store.h"

#include "notation/fields.h"
#include "notation/text.h"

#include <utility>

namespace flagfall {
namespace {

constexpr std::string_view formatKey = "now/format";
constexpr std::string_view settingsKey = "now/settings";
constexpr std::string_view controlsKey = "now/controls";
constexpr std::string_view pastGamesKey = "now/past";
constexpr std::string_view seenKey = "now/seen";
constexpr std::string_view gamePrefix = "now/game/";

// A save rewrites one page, so its cost does not grow with the game; and a long game is few entries to read.
constexpr std::size_t eventsPerPage = 32;

// Page 0 is the header. The width makes keys sort in order of page.
std::string keyOfPage(std::size_t page) {
  return std::string(gamePrefix) + std::to_string(10'000'000 + page).substr(1);
}

Write writePage(const Game& game, std::size_t page) {
  std::string text;
  const std::size_t end = std::min(page * eventsPerPage, game.steps().size());
  for (std::size_t index = (page - 1) * eventsPerPage; index < end; ++index)
    text += eventLine(game.steps()[index].event);
  return {keyOfPage(page), text};
}

std::size_t pageCount(const Game& game) { return (game.steps().size() + eventsPerPage - 1) / eventsPerPage; }

std::int64_t numberOf(Instant instant) { return instant.time_since_epoch().count(); }

std::optional<Seen> readSeen(std::string_view text) {
  Fields fields(takeLine(text).value_or(""));
  Seen seen{
      {fields.instant(), fields.duration()}, fields.instant(), static_cast<std::size_t>(fields.number(0, 1 << 30))};
  if (const int seat = fields.count(4); seat > 0) seen.seat = static_cast<Edge>(seat - 1);
  const Excuse away{fields.instant(), fields.instant()};
  if (away.until > away.from) seen.away = away;
  return fields.complete() ? std::optional(seen) : std::nullopt;
}

void readGame(Store& store, const std::vector<Stored>& entries) {
  std::string text;
  std::size_t page = 0;
  bool lastWasFull = true;
  for (const Stored& entry : entries) {
    if (!entry.key.starts_with(gamePrefix)) continue;
    // Events after a gap would still replay, to the wrong times.
    store.gameDamaged = store.gameDamaged || !lastWasFull || entry.key != keyOfPage(page);
    if (store.gameDamaged) break;
    const auto lines = static_cast<std::size_t>(std::ranges::count(entry.value, '\n'));
    const std::size_t full = page == 0 ? 1 : eventsPerPage;
    lastWasFull = lines == full;
    store.gameDamaged = lines > full;
    text += entry.value;
    ++page;
  }
  if (page > 0) {
    auto read = readRecord(text);
    store.newer = store.newer || (!read && read.error() == RecordFault::Newer);
    store.gameDamaged = store.gameDamaged || !read || !read->whole;
    if (read) store.record = std::move(read->record);
  }
  const std::size_t events = store.record ? store.record->game.steps().size() : 0;
  if (store.seen ? store.seen->events != events : events > 0) store.gameDamaged = true;
}

} // namespace

// The closing mark keeps one game's key from being the beginning of another's.
std::string keyOfPastGame(std::int64_t began) { return "past/" + std::to_string(began) + "/"; }

Write writeFormat() { return {std::string(formatKey), "flagfall " + std::to_string(formatVersion) + "\n"}; }
Write writeSettings(const Settings& settings) { return {std::string(settingsKey), printSettings(settings)}; }
Write writeControls(const Library& library) { return {std::string(controlsKey), printControls(library)}; }
Write writePastGames(const Library& library) { return {std::string(pastGamesKey), printPastGames(library)}; }
Write writeHeader(const Record& record) { return {keyOfPage(0), headerLine(record)}; }
Write writeLastPage(const Game& game) { return writePage(game, pageCount(game)); }

Write writeSeen(const Model& model) {
  const Excuse away = model.away.value_or(Excuse{});
  return {std::string(seenKey),
          fieldsOf({numberOf(model.timeline.now), model.timeline.wall.count(), numberOf(model.lastInView),
                    static_cast<std::int64_t>(model.current.game.steps().size()),
                    model.seat ? std::to_underlying(*model.seat) + 1 : 0, numberOf(away.from), numberOf(away.until)}) +
              "\n"};
}

std::vector<Write> writeWholeGame(const Record& record) {
  std::vector<Write> writes{{std::string(gamePrefix), std::nullopt}, writeHeader(record)};
  for (std::size_t page = 1; page <= pageCount(record.game); ++page) writes.push_back(writePage(record.game, page));
  return writes;
}

Store readStore(const std::vector<Stored>& entries) {
  Store store;
  for (const auto& [key, value] : entries) {
    if (key == formatKey) store.newer = isNewerFormat(value);
    if (key == seenKey) store.seen = readSeen(value);
    if (key == settingsKey || key == controlsKey || key == pastGamesKey) {
      store.libraryDamaged = !readInto(store.library, value) || store.libraryDamaged;
    }
  }
  readGame(store, entries);
  return store.newer ? Store{.newer = true} : std::move(store);
}

} // namespace flagfall
