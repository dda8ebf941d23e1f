#pragma once

#include "clock/game.h"

namespace flagfall {

struct Move {
  int step = Game::noStep;
  int number = 0;
  Player player = Player::One;
  Duration thought{};
  Duration left{}; // after the increment
};

// A time that ran out.
struct Fall {
  enum class Kind : std::uint8_t { Flag, PeriodFlag, MainTime };

  Kind kind;
  Player player;
  int moves; // made before it
};

// A line of the sheet: a move by either player or both, or else a remark on one step of the game.
struct SheetLine {
  std::optional<Move> white;
  std::optional<Move> black;
  int remark = Game::noStep; // a correction, or a press that was taken back
  Duration adjusted{};       // a run of plus and minus for one player makes one line
  std::optional<Fall> fall;  // after that step, which is then not itself the subject
};

struct Thinking {
  Duration average{};
  Duration longest{};
  int longestMove = 0;
};

struct Scoresheet {
  std::vector<Move> moves; // those that stand
  std::vector<SheetLine> lines;
  PerPlayer<Thinking> thinking;
};

// `last` is the clock now, or at the end: a flag may have fallen since the last event.
Scoresheet scoresheetOf(const Game& game, const Clock& last);

} // namespace flagfall
