#pragma once

#include "ui/widgets/text.h"

namespace flagfall {

// The largest type in which a figure fits the box. Figures of one shape get one size, so digits never jump about.
Type figureType(const Ui& ui, std::string_view figure, const Box& box);
float capHeightOf(Type type);
float figureWidth(std::string_view figure, Type type);

// The tenths are smaller, on the same baseline.
void drawFigure(const Box& box, std::string_view figure, Type type, Colour colour);

// Rasterises the digits of one more size that a game may need, so that no press has to wait for it.
void warmDigits(Ui& ui, const Box& box, Duration longestTime);

} // namespace flagfall
