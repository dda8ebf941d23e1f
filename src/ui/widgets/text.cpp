#include "ui/widgets/text.h"

#include "ui/fonts.h"

#include <array>
#include <cfloat>
#include <cmath>

namespace flagfall {
namespace {

const char* endOf(std::string_view text) { return text.data() + text.size(); }

std::string_view takeWrapped(std::string_view& text, Type type, float width) {
  // The half pixel keeps a text from wrapping in a box that was cut to its own width.
  const char* stop = fontOf(type)->CalcWordWrapPosition(lineSizeOf(type), text.data(), endOf(text), width + 0.5F);
  const std::string_view line(text.data(), stop);
  text.remove_prefix(std::max<std::size_t>(line.size(), 1));
  while (text.starts_with(' ')) text.remove_prefix(1);
  return line;
}

std::string withEllipsis(std::string_view line, Type type, float width) {
  const char* stop = nullptr;
  fontOf(type)->CalcTextSizeA(lineSizeOf(type), width - widthOf("…", type), 0, line.data(), endOf(line), &stop);
  return std::string(line.data(), stop) + "…";
}

void drawLine(const Box& box, std::string_view line, TextStyle style) {
  const float share = static_cast<float>(style.align) / 2;
  const float size = lineSizeOf(style.type);
  const float spare = style.align == Align::Left ? 0 : box.GetWidth() - widthOf(line, style.type);
  const ImVec2 at{box.Min.x + spare * share + 0.5F, box.GetCenter().y - size / 2 + 0.25F};
  ImGui::GetWindowDrawList()->AddText(fontOf(style.type), size, at, style.colour, line.data(), endOf(line));
}

} // namespace

float lineHeightOf(Type type) { return std::round(type.size * (type.size > 18 ? 1.2F : 1.36F)); }

float widthOf(std::string_view text, Type type) {
  if (text.empty()) return 0;
  return std::ceil(fontOf(type)->CalcTextSizeA(lineSizeOf(type), FLT_MAX, 0, text.data(), endOf(text)).x);
}

float heightOf(std::string_view text, Type type, float width) {
  float height = 0;
  for (; !text.empty(); height += lineHeightOf(type)) takeWrapped(text, type, width);
  return height;
}

Type fitting(std::string_view text, float width, std::initializer_list<Type> types) {
  return *std::find_if(types.begin(), types.end() - 1, [&](Type type) { return widthOf(text, type) <= width; });
}

void drawText(Ui& ui, const Box& box, std::string_view text, TextStyle style) {
  if (ui.scroller && !ui.scroller->Overlaps(box)) return;
  const float lineHeight = lineHeightOf(style.type);
  const float room = std::max(ImFloor((box.GetHeight() + 1) / lineHeight), 1.0F) * lineHeight;
  const float height = std::min(heightOf(text, style.type, box.GetWidth()), room);
  const float top = box.GetCenter().y - height / 2;
  Box lines{box.Min.x, top, box.Max.x, top + height};
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view unwrapped = rest;
    const std::string_view line = takeWrapped(rest, style.type, box.GetWidth());
    const Box place = cutTop(lines, lineHeight);
    if (!rest.empty() && lines.GetHeight() < 1) {
      ui.frame.shortened.emplace_back(text);
      return drawLine(place, withEllipsis(unwrapped, style.type, box.GetWidth()), style);
    }
    drawLine(place, line, style);
  }
}

void label(Ui& ui, const Box& box, const std::string& text, TextStyle style, Role role, const std::string& name) {
  drawText(ui, box, text, style);
  if (text.empty() && name.empty()) return;
  emit(ui, {.role = role, .name = name, .text = text, .box = box, .textSize = style.type.size, .ink = style.colour});
}

void drawIcon(const Box& box, Icon icon, Colour colour, float size) {
  std::array<char, 5> encoded{};
  ImTextCharToUtf8(encoded.data(), static_cast<unsigned>(icon));
  drawLine(box, encoded.data(), {{Weight::Icons, size}, colour, Align::Centre});
}

void drawPieceColour(const Box& box, bool white, Colour outline) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(box.GetCenter(), 7, outline, 20);
  list.AddCircleFilled(box.GetCenter(), 5.5F, white ? whitePieces : blackPieces, 20);
}

void fill(const Box& box, Colour colour, float corner) {
  ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, colour, corner);
}

} // namespace flagfall
