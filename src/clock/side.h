#pragma once

#include "clock/vocabulary.h"

namespace flagfall {

// One player's half of the clock.
struct Side {
  Duration left{}; // below zero only in count-up
  int moves = 0;
  int period = 0; // from 0; keeps counting while a last period repeats
  bool inOvertime = false;
  int tally = 0; // in overtime: byo-yomi periods, or Canadian moves, still to go
  bool flagged = false;
  int illegalMoves = 0;

  bool operator==(const Side&) const = default;
};

} // namespace flagfall
