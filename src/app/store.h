#pragma once

#include "app/action.h"

// What is kept under which key: docs/storage.md.
namespace flagfall {

namespace keys {
inline constexpr std::string_view present = "now/"; // all that is read at the start
inline constexpr std::string_view damaged = "damaged/";
} // namespace keys

std::string keyOfPastGame(std::int64_t began);

Write writeFormat();
Write writeSettings(const Settings& settings);
Write writeControls(const Library& library);
Write writePastGames(const Library& library);
Write writeSeen(const Model& model);
Write writeHeader(const Record& record);
Write writeLastPage(const Game& game);
std::vector<Write> writeWholeGame(const Record& record);

// The app's state as of its last save.
struct Seen {
  Anchor anchor;
  Instant inView;
  std::size_t events = 0;
  std::optional<Edge> seat;
  std::optional<Excuse> away;
};

struct Store {
  bool newer = false;
  Library library;
  bool libraryDamaged = false;
  std::optional<Record> record;
  bool gameDamaged = false; // `record` holds the sound part, if there is one
  std::optional<Seen> seen;
};

Store readStore(const std::vector<Stored>& entries);

} // namespace flagfall
