#pragma once

#include "clock/clock.h"

namespace flagfall {

struct Press {
  Player player;
};
struct Pause {};
struct Resume {};
struct Undo {};
struct Redo {};
struct Adjust {
  Player player;
  Duration amount;
};
struct IllegalMove {
  Player player;
};
struct SetMoves {
  Player player;
  int moves;
};
struct SetTurn {
  Player player;
};
struct SetResult {
  Result result;
};
struct ClaimDraw {
  Player player;
};
struct ChangeControl {
  SharedControl control;
};
// Sets the whole clock: one that replaces another, or goes on from another phone.
struct Place {
  Clock clock;
};
// Treats a spell in which nobody could see the clock as a pause.
struct Excuse {
  Instant from;
  Instant until;
};

using Command = std::variant<Press, Pause, Resume, Undo, Redo, Adjust, IllegalMove, SetMoves, SetTurn, SetResult,
                             ClaimDraw, ChangeControl, Place, Excuse>;

struct Event {
  Instant at;
  Command command;
};

} // namespace flagfall
