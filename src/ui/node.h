#pragma once

#include "app/settings.h"
#include "ui/boxes.h"

#include <optional>
#include <string>

namespace flagfall {

enum class Role : std::uint8_t { Text, Heading, Button, Switch, Link, TextBox, Timer, Status, Alert, Image, Scroller };

// A widget as screen readers, the keyboard and tests meet it. The page mirrors each node as a real HTML element.
struct Node {
  ImGuiID id = 0;
  Role role = Role::Text;
  std::string name;
  std::string text;
  Box box; // on the screen, or in the scroller's content
  bool enabled = true;
  std::optional<bool> chosen;
  bool scrolls = false;
  float contentHeight = 0; // of a scroller

  // Enough of the look to play by when there is no WebGL.
  float textSize = 0;
  Colour ink = clear;
  Colour fill = clear;
  Edge foot = Edge::Bottom;
};

inline bool isTarget(const Node& node) { return node.role >= Role::Button && node.role <= Role::TextBox; }

} // namespace flagfall
