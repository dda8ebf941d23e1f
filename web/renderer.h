#pragma once

#include "ui/theme.h"

namespace flagfall {

// Draws ImGui's triangles with WebGL 2.
//
// ImGui's own OpenGL backend is not used, for two reasons. It takes only RGBA textures, and at four bytes a pixel the
// atlas of a tablet's digits alone passes the memory budget. And it reads back GL state on every frame, each read a
// wait for the browser's GPU process. This one never asks GL anything.
class Renderer {
public:
  Renderer();

  bool works() const { return works_; }
  void contextLost() { works_ = false; }
  void contextRestored();

  void draw(const ImDrawData& data, Colour background) const;

private:
  bool works_ = false;
};

} // namespace flagfall
