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

// A line of the sheet: a move by either player or both, or else a remark on one step of the game.
struct SheetLine {
  std::optional<Move> white;
  std::optional<Move> black;
  int remark = Game::noStep; // a correction, or a press that was taken back
  Duration adjusted{};       // a run of plus and minus for one player makes one line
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

Scoresheet scoresheetOf(const Game& game);

} // namespace flagfall
