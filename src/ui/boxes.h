#pragma once

#include "ui/theme.h"

#include <imgui_internal.h>

#include <algorithm>

// Cutting a rectangle into parts.
namespace flagfall {

using Box = ImRect;

inline Box cutTop(Box& box, float height, float gap = 0) {
  const Box part{box.Min, {box.Max.x, box.Min.y + height}};
  box.Min.y += height + gap;
  return part;
}

inline Box cutBottom(Box& box, float height, float gap = 0) {
  const Box part{{box.Min.x, box.Max.y - height}, box.Max};
  box.Max.y -= height + gap;
  return part;
}

inline Box cutLeft(Box& box, float width, float gap = 0) {
  const Box part{box.Min, {box.Min.x + width, box.Max.y}};
  box.Min.x += width + gap;
  return part;
}

inline Box cutRight(Box& box, float width, float gap = 0) {
  const Box part{{box.Max.x - width, box.Min.y}, box.Max};
  box.Max.x -= width + gap;
  return part;
}

inline Box shrunk(Box box, float x, float y) {
  box.Expand({-x, -y});
  return box;
}

// At most this large, about the same centre.
inline Box centred(const Box& box, float width, float height) {
  return shrunk(box, ImFloor(std::max(box.GetWidth() - width, 0.0F) / 2),
                ImFloor(std::max(box.GetHeight() - height, 0.0F) / 2));
}

// One of `count` equal columns.
inline Box cell(const Box& box, std::size_t index, std::size_t count, float gap = space::gap) {
  const float pitch = (box.GetWidth() + gap) / static_cast<float>(count);
  const auto edge = [&](std::size_t at) { return box.Min.x + ImFloor(pitch * static_cast<float>(at) + 0.5F); };
  return {edge(index), box.Min.y, edge(index + 1) - gap, box.Max.y};
}

} // namespace flagfall
