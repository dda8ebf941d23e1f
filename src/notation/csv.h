#pragma once

#include "clock/game.h"

#include <string>

namespace flagfall {

// One row for each move that stands. Corrections go into the note of the move that they follow.
std::string csvOf(const Game& game, const Clock& last);

} // namespace flagfall
