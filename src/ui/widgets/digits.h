#pragma once

#include "ui/widgets/text.h"

namespace flagfall {

// The largest type in which a figure fits the box. Figures of one shape get one size, so digits never jump about.
Type figureType(const Ui& ui, std::string_view figure, const Box& box);
float capHeightOf(Type type);
float figureWidth(std::string_view figure, Type type);

// The tenths are smaller, on the same baseline.
void drawFigure(const Box& box, std::string_view figure, Type type, Colour colour);

// Rasterises one more of the sizes that times in this range need. Returns whether any was missing.
bool warmDigits(const Ui& ui, const Box& box, Duration shortest, Duration longest, bool mayRasterise);

} // namespace flagfall
