#pragma once

#include "app/editor.h"
#include "clock/clock.h"

// Setting a whole clock by hand, as for one that replaces another (FIDE Laws 6.10.1).
namespace flagfall {

// The nearest clock that is paused, has no flag or result, and whose periods agree with its move counts.
Clock editablePosition(Clock clock);

// The fields point into `clock`.
std::vector<Field> fieldsOfSide(Clock& clock, Player player);

// A choice of where in the control a player is, where the move count does not settle it.
std::vector<std::string> stageNames(const Clock& clock, Player player);
std::size_t stageOf(const Clock& clock, Player player);
void setStage(Clock& clock, Player player, std::size_t stage);

bool isPlayable(const Clock& clock);

} // namespace flagfall
