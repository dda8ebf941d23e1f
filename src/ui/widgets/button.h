#pragma once

#include "ui/widgets/text.h"

#include <span>

namespace flagfall {

enum class Look : std::uint8_t { Raised, Primary, Plain, Danger, Chosen };

struct Button {
  std::string name;                 // for screen readers and tests
  std::optional<std::string> label; // as drawn; the name, unless given
  Icon icon = Icon::None;
  Look look = Look::Raised;
  bool enabled = true;
  bool repeats = false; // while held
  bool stacked = false; // the icon above a small label
  std::optional<bool> chosen;
  Role role = Role::Button;
};

bool button(Ui& ui, const Box& box, const Button& spec);

// A button's behaviour, background and node, for callers that draw their own content on it.
struct Touched {
  bool pressed;
  Colour ink;
  Colour quiet;
};
Touched surface(Ui& ui, const Box& box, const Button& spec);

// A button that acts as the finger comes down, and so stays outside ImGui's queue. True if a key pressed it.
bool hotButton(Ui& ui, const HotZone& zone, Node node);

// One choice of a few, side by side. Each is named "`name`: option".
std::optional<std::size_t> segmented(Ui& ui, const Box& box, std::string_view name,
                                     std::span<const std::string_view> options, std::optional<std::size_t> chosen,
                                     bool enabled = true);

} // namespace flagfall
