#pragma once

#include "ui/theme.h"

#include <span>

namespace flagfall {

// Subsets of Inter and Lucide, made at build time by cmake/fonts.py.
extern const std::span<const unsigned char> textFontData;
extern const std::span<const unsigned char> boldFontData;
extern const std::span<const unsigned char> iconFontData;

void loadFonts();

// ImGui does this only for the font that is pushed; the others would be drawn at one pixel to the point, blurred.
void setPixelRatio(float ratio);

ImFont* fontOf(Type type);

// ImGui sizes a font by its line, not its em.
float lineSizeOf(Type type);

} // namespace flagfall
