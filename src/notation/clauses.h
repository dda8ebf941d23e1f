#pragma once

#include "clock/control.h"
#include "notation/tokens.h"

#include <span>

namespace flagfall {

// A time as written. What a bare number means depends on where it stands.
struct WrittenTime {
  std::string_view text;
  std::int64_t millionths = 0; // of a millisecond; of an unknown unit if bare
  Duration unit{};             // the largest one written; zero if bare

  bool bare() const { return unit == 0ms; }
};

// One clause of a player's control: "40 moves in 90 min", "+ 30 s per move from move 41", "5x30s".
struct Clause {
  enum class Shape : std::uint8_t { Time, MovesSlashTime, MovesInTime, TimeForMoves, Repeats, Range };

  std::string_view text;
  Kind link = Kind::End;   // Plus, Bar or Comma, if one leads to it
  Kind method = Kind::End; // Increment, Delay or Bronstein, if one is named
  Shape shape = Shape::Time;
  WrittenTime time;
  WrittenTime upTo;        // of a Range
  int count = 0;           // moves, or repeats
  bool movesNamed = false; // the word "moves" stands by the count
  bool forTheRest = false; // "G/", "SD/", "for the rest of the game"
  bool perMove = false;
  int fromMove = 0;

  bool added() const { return link == Kind::Plus || link == Kind::Bar; }
};

// The grammar of one player's control, without its labels. It finds shapes and leaves their meaning to the reader.
std::expected<std::vector<Clause>, Refusal> clausesIn(std::span<const Token> tokens);

} // namespace flagfall
