#pragma once

#include "clock/game.h"
#include "clock/outcome.h"

#include <expected>
#include <string>
#include <string_view>

// A game as lines of text: docs/storage.md.
namespace flagfall {

inline constexpr int formatVersion = 1;

struct Record {
  Game game;
  std::int64_t began = 0; // milliseconds since 1970 in local time; no two games of one history share it
  Score matchBefore{};
};

enum class RecordFault : std::uint8_t { Damaged, Newer };

struct ReadRecord {
  Record record;
  bool whole; // or else the events end at the first that is damaged
};

std::string headerLine(const Record& record);
std::string eventLine(const Event& event);
std::string printRecord(const Record& record);
std::expected<ReadRecord, RecordFault> readRecord(std::string_view text);

// Whether the text begins with the mark of a later format.
bool isNewerFormat(std::string_view text);

} // namespace flagfall
