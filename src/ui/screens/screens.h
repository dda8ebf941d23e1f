#pragma once

#include "app/seating.h"
#include "ui/ui.h"

namespace flagfall {

void drawFace(Ui& ui);
void drawOverlay(Ui& ui);
void drawMore(Ui& ui);
void drawPosition(Ui& ui);
void drawHandOver(Ui& ui);
void drawQuestion(Ui& ui);
void drawTimeControl(Ui& ui);
void drawEditor(Ui& ui);
void drawShareControl(Ui& ui);
void drawRecord(Ui& ui);
void drawPastGames(Ui& ui);
void drawSettings(Ui& ui);
void drawHelp(Ui& ui);

// Parts that more than one screen shows.

void drawHalf(Ui& ui, const Box& box, Player player, const Seating& seating);

// The draft control in words, or why it cannot be read.
void drawReading(Ui& ui);
void saveButton(Ui& ui, const Box& box);

// 1–0, ½–½ and 0–1, side by side.
std::optional<Result> resultButtons(Ui& ui, const Box& box, std::optional<Result> chosen);

// This player's half of a box, on the same side as on the face.
Box sideOf(const Ui& ui, const Box& box, Player player);

// A player's time, for screens that are all one way up.
void drawTime(Ui& ui, const Box& box, Player player, Colour colour);

} // namespace flagfall
