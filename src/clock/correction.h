#pragma once

#include "clock/event.h"

namespace flagfall {

inline constexpr Duration mostTimeSet = 100h - 1s; // what two digits of hours can show
inline constexpr int mostMovesSet = 9999;

// The clock after an arbiter's correction, or nothing if it cannot be made.
// An illegal move is only penalised here: taking its press back needs the game's history.
std::optional<Clock> corrected(const Clock& clock, const Command& command);

// Whether play could go on from this stopped clock. Guards against damaged links and records.
bool isSound(const Clock& clock);

} // namespace flagfall
