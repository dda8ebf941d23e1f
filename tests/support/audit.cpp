#include "support/audit.h"

#include "ui/fonts.h"

#include <cmath>

namespace flagfall {
namespace {

using Faults = std::set<std::string>;

struct Triangle {
  ImVec2 a, b, c;
  Box box;
  Box clip;
  Colour colour;
  bool glyph;
};

// Opaque triangles, and one for each glyph, in the order of drawing.
std::vector<Triangle> trianglesDrawn() {
  std::vector<Triangle> triangles;
  for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      for (unsigned index = command.IdxOffset; index < command.IdxOffset + command.ElemCount; index += 3) {
        const auto vertex = [&](unsigned corner) {
          return list->VtxBuffer[list->IdxBuffer[static_cast<int>(index + corner)]];
        };
        const ImDrawVert a = vertex(0);
        const ImDrawVert b = vertex(1);
        const ImDrawVert c = vertex(2);
        const bool glyph = a.uv.x != c.uv.x && a.uv.y != c.uv.y;
        const bool solid = a.uv == b.uv && a.uv == c.uv && (a.col & b.col & c.col) >> IM_COL32_A_SHIFT == 0xFF;
        const Box box{ImMin(a.pos, ImMin(b.pos, c.pos)), ImMax(a.pos, ImMax(b.pos, c.pos))};
        if (glyph || solid) triangles.push_back({a.pos, b.pos, c.pos, box, command.ClipRect, a.col, glyph});
        if (glyph) index += 3;
      }
    }
  }
  return triangles;
}

float shared(Box first, const Box& second) {
  first.ClipWithFull(second);
  return first.GetArea();
}

std::string nameNear(Phone& phone, ImVec2 point) {
  std::string name = "nothing";
  for (const Node& node : phone.session().frame().nodes) {
    if (phone.placeOf(node).Contains(point)) name = node.name.empty() ? node.text : node.name;
  }
  return " at " + name;
}

// Returns the colour behind the glyph.
Colour auditSurroundings(Phone& phone, std::span<const Triangle> triangles, const Triangle& glyph, Faults& faults) {
  const ImVec2 centre = glyph.box.GetCenter();
  Colour behind = phone.session().frame().background;
  for (const Triangle& other : triangles) {
    if (&other == &glyph || !other.box.Overlaps(glyph.box) || !other.clip.Contains(centre)) continue;
    if (other.glyph) {
      const bool neighbours = std::abs(&other - &glyph) == 1;
      if (!neighbours && shared(glyph.box, other.box) > 0.3F * glyph.box.GetArea())
        faults.insert("text over text" + nameNear(phone, centre));
    } else if (other.box.Contains(centre) &&
               ImTriangleContainsPoint(other.a, other.b, other.c, centre + ImVec2(0.013F, 0.007F))) {
      if (&other > &glyph) faults.insert("covered text" + nameNear(phone, centre));
      behind = other.colour;
    }
  }
  return behind;
}

void auditGlyph(Phone& phone, std::span<const Triangle> triangles, const Triangle& glyph, Faults& faults) {
  const ImVec2 centre = glyph.box.GetCenter();
  if (!glyph.clip.Contains(centre)) return;
  const auto fault = [&](const char* what) { faults.insert(what + nameNear(phone, centre)); };
  const Frame& frame = phone.session().frame();
  const Node* scroller = phone.find("Content");
  const bool scrolls = scroller != nullptr && glyph.clip.Min.y == scroller->box.Min.y;
  Box ink = shrunk(glyph.box, 1, 1); // a glyph's quad has a pixel of padding
  if (scrolls) ink.Min.y = ink.Max.y = phone.session().viewport().safe.GetCenter().y;
  if (!phone.session().viewport().safe.Contains(ink) || ink.Min.x < glyph.clip.Min.x || ink.Max.x > glyph.clip.Max.x) {
    fault("clipped text");
  }

  const Colour behind = auditSurroundings(phone, triangles, glyph, faults);
  bool disabled = false;
  for (const Node& node : frame.nodes) {
    if (!isTarget(node) || node.scrolls != scrolls) continue;
    const Box box = phone.placeOf(node);
    if (!box.Overlaps(shrunk(glyph.box, 1.5F, 1.5F))) continue;
    disabled = !node.enabled; // WCAG exempts these
    if (!box.Contains(shrunk(glyph.box, 1.5F, 1.5F))) fault("text across a button's edge");
  }
  if (!disabled && contrastOf(glyph.colour, behind) < 4.5) fault("low contrast");
}

bool hasEveryGlyph(const std::string& text) {
  for (const char* at = text.c_str(); *at != '\0';) {
    unsigned code = 0;
    at += ImTextCharFromUtf8(&code, at, nullptr);
    if (!fontOf(type::body)->IsGlyphInFont(static_cast<ImWchar>(code))) return false;
  }
  return true;
}

void auditTarget(Phone& phone, const Node& node, const std::string& name, Faults& faults) {
  const Frame& frame = phone.session().frame();
  if (node.name.empty() || std::ranges::count(frame.nodes, node.name, &Node::name) > 1)
    faults.insert("no name of its own: " + name);
  if (std::min(node.box.GetWidth(), node.box.GetHeight()) < 44) faults.insert("small target: " + name);
  if (!node.scrolls && !Box({0, 0}, phone.session().viewport().size).Contains(node.box))
    faults.insert("off the screen: " + name);
}

void auditNodes(Phone& phone, Faults& faults) {
  const Frame& frame = phone.session().frame();
  for (const std::string& text : frame.shortened) faults.insert("shortened: " + text);
  for (const Node& node : frame.nodes) {
    const std::string name = node.name.empty() ? node.text : node.name;
    if (!hasEveryGlyph(node.text)) faults.insert("missing glyph in " + node.text);
    if (std::ranges::count(frame.nodes, node.id, &Node::id) > 1) faults.insert("shared id: " + name);
    if (isTarget(node)) auditTarget(phone, node, name, faults);
    for (const Node& other : std::span(&node + 1, frame.nodes.data() + frame.nodes.size())) {
      const bool alike = isTarget(node) == isTarget(other) && node.scrolls == other.scrolls;
      if (alike && shared(node.box, other.box) > 1)
        faults.insert("overlap: " + name + " and " + other.name + other.text);
    }
  }
}

} // namespace

double contrastOf(Colour first, Colour second) {
  const auto luminance = [](Colour colour) {
    const auto linear = [](double value) {
      return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
    return 0.2126 * linear(parts.x) + 0.7152 * linear(parts.y) + 0.0722 * linear(parts.z) + 0.05;
  };
  return std::max(luminance(first), luminance(second)) / std::min(luminance(first), luminance(second));
}

std::set<std::string> audit(Phone& phone) {
  Faults faults;
  for (float offset = 0;;) {
    phone.scrollTo(offset);
    auditNodes(phone, faults);
    const std::vector<Triangle> triangles = trianglesDrawn();
    if (std::ranges::none_of(triangles, &Triangle::glyph)) faults.insert("no text at all");
    for (const Triangle& triangle : triangles) {
      if (triangle.glyph) auditGlyph(phone, triangles, triangle, faults);
    }
    const Node* scroller = phone.find("Content");
    if (!scroller || offset + scroller->box.GetHeight() >= scroller->contentHeight) return faults;
    offset += scroller->box.GetHeight() - 20;
  }
}

} // namespace flagfall
