#include "ui/widgets/digits.h"

#include "ui/fonts.h"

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

void rasterise(Type type, std::string_view characters) {
  ImFontBaked& baked = *fontOf(type)->GetFontBaked(lineSizeOf(type));
  for (const char c : characters) baked.FindGlyph(static_cast<ImWchar>(c));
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

void warmDigits(Ui& ui, const Box& box, Duration longestTime) {
  struct Shape {
    std::string_view figure;
    Duration from;
  };
  std::vector<float>& warm = ui.view.warmSizes;
  for (const Shape& shape : {Shape{"00:00:00", 10h}, Shape{"0:00:00", 1h}, Shape{"00:00", 10min}, Shape{"0:00", 1min},
                             Shape{"0:00.0", 0ms}}) {
    const Type type = figureType(ui, shape.figure, box);
    if (shape.from > longestTime || std::ranges::contains(warm, type.size)) continue;
    warm.push_back(type.size);
    ui.frame.warming = true;
    if (warm.size() == 1) {
      for (const Type small : {type::small, type::label, type::strong, type::title}) rasterise(small, "0123456789:.");
    }
    rasterise(type, "0123456789:");
    if (shape.from == 0ms) rasterise(tenthsType(type), "0123456789.");
    return;
  }
}

} // namespace flagfall
