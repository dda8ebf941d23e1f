#pragma once

#include "clock/control.h"
#include "notation/tokens.h"

namespace flagfall {

// One player's share of the text.
struct Part {
  std::vector<Token> tokens;
  Token label; // hourglass, or a kind of overtime
  std::string_view divider;
};

struct Parts {
  std::vector<Part> sides; // one for both players, or Player 1's and then Player 2's
  std::optional<RuleSet> rules;
  bool armageddon = false;
  bool byColour = false; // "White 5, Black 4", where White is Player 1
};

// Takes out the labels, which may stand anywhere, and divides the rest between the players.
std::expected<Parts, Refusal> partsOf(std::vector<Token> tokens);

} // namespace flagfall
