#pragma once

#include "ui/ui.h"

namespace flagfall {

// Time for each move: White's bars rise and Black's hang.
void thinkingChart(Ui& ui, const Box& box, const std::vector<Move>& moves, Player white);

// Time left after each move: White's line is solid and Black's dotted.
void timeLeftChart(Ui& ui, const Box& box, const std::vector<Move>& moves, Player white);

} // namespace flagfall
