#pragma once

#include "app/settings.h"
#include "clock/outcome.h"

#include <string>

namespace flagfall {

inline constexpr std::size_t mostRecentControls = 4;
inline constexpr std::size_t mostSavedControls = 100;
inline constexpr std::size_t mostPastGames = 200;

// Enough to list a past game without loading it.
struct PastGame {
  std::int64_t began = 0;
  int moves = 0;
  std::optional<Result> result;
  std::string control;

  bool operator==(const PastGame&) const = default;
};

// What is kept besides the current game. Controls are in their plain spelling, and newest first, as games are.
struct Library {
  Settings settings;
  std::vector<std::string> recent;
  std::vector<std::string> saved;
  std::vector<PastGame> past;

  bool operator==(const Library&) const = default;
};

std::string printSettings(const Settings& settings);
std::string printControls(const Library& library);
std::string printPastGames(const Library& library);

// Adds the sound lines of any of those texts to the library, and says whether every line was sound.
bool readInto(Library& library, std::string_view text);

} // namespace flagfall
