#pragma once

#include "clock/clock.h"

namespace flagfall {

// Half-points.
using Score = PerPlayer<int>;

Player whiteOf(const Clock& clock);
Result winFor(const Clock& clock, Player player);

// The player on double-flag's extra time, who can no longer win.
std::optional<Player> onExtraTime(const Clock& clock);

// Double-flag's automatic draw: the second main time has ended.
bool drawnOnTime(const Clock& clock);

bool mayClaimDraw(const Clock& clock, Player player);

// What a result over the board counts as, after "cannot win" and Armageddon's draw odds.
Result scored(const Clock& clock, Result result);

// The result that people set or, failing that, the one that a flag proposes.
std::optional<Result> resultOf(const Clock& clock);

Score pointsOf(const Clock& clock);

} // namespace flagfall
