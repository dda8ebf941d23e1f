#include "ui/widgets/digits.h"

#include "ui/fonts.h"

#include <utility>

namespace flagfall {
namespace {

constexpr float capHeight = 0.727F; // Inter's, in ems
constexpr float tenthsScale = 0.5F;
constexpr float tracking = -0.012F; // large figures look loose at a text font's spacing

// Bounds the font atlas, and with it the memory, on the largest screens.
constexpr float mostDevicePixels = 720;

Type tenthsType(Type type) { return {type.weight, ImFloor(type.size * tenthsScale)}; }

float advanceOf(char c, Type type) {
  // Measured at a size that is always loaded: asking at the real size would rasterise the glyph.
  constexpr Type reference = type::title;
  const float advance = fontOf(reference)->GetFontBaked(lineSizeOf(reference))->GetCharAdvance(static_cast<ImWchar>(c));
  return advance / lineSizeOf(reference) * lineSizeOf(type) + tracking * type.size;
}

} // namespace

float figureWidth(std::string_view figure, Type type) {
  float width = -tracking * type.size;
  for (const char c : figure) {
    if (c == '.') type = tenthsType(type);
    width += advanceOf(c, type);
  }
  return width;
}

Type figureType(const Ui& ui, std::string_view figure, const Box& box) {
  constexpr Type trial{Weight::Bold, 200};
  const float byWidth = box.GetWidth() / figureWidth(figure, trial) * trial.size;
  const float size =
      std::min({byWidth, box.GetHeight() / capHeight, mostDevicePixels / ui.viewport.pixelRatio, 420.0F});
  return {Weight::Bold, std::max(ImFloor(size / 2) * 2, 16.0F)};
}

float capHeightOf(Type type) { return ImFloor(type.size * capHeight); }

void drawFigure(const Box& box, std::string_view figure, Type type, Colour colour) {
  constexpr float ascent = 0.8F; // of a line
  const float baseline = box.GetCenter().y + capHeightOf(type) / 2;
  float x = box.GetCenter().x - figureWidth(figure, type) / 2;
  for (const char& c : figure) {
    if (c == '.') type = tenthsType(type);
    const float size = lineSizeOf(type);
    ImGui::GetWindowDrawList()->AddText(fontOf(type), size, {x, baseline - ascent * size}, colour, &c, &c + 1);
    x += advanceOf(c, type);
  }
}

bool warmDigits(const Ui& ui, const Box& box, Duration shortest, Duration longest, bool mayRasterise) {
  struct Shape {
    std::string_view figure;
    Duration from;
    Duration until;
  };
  bool cold = false;
  const auto warm = [&](Type type, std::string_view characters) {
    // Asking for a size also keeps ImGui from discarding it.
    ImFontBaked& baked = *fontOf(type)->GetFontBaked(lineSizeOf(type));
    const auto loaded = [&](char c) { return baked.IsGlyphLoaded(static_cast<ImWchar>(c)); };
    if (std::ranges::all_of(characters, loaded)) return;
    if (!std::exchange(cold, true) && mayRasterise) {
      for (const char c : characters) baked.FindGlyph(static_cast<ImWchar>(c));
    }
  };
  for (const Shape& shape : {Shape{"00:00:00", 10h, 100h}, Shape{"0:00:00", 1h, 10h}, Shape{"00:00", 10min, 1h},
                             Shape{"0:00", 1min, 10min}, Shape{"0:00.0", 0ms, 1min}}) {
    if (shape.from > longest || shape.until <= shortest) continue;
    const Type type = figureType(ui, shape.figure, box);
    warm(type, "0123456789:");
    if (shape.from == 0ms) warm(tenthsType(type), "0123456789.");
  }
  return cold;
}

} // namespace flagfall
