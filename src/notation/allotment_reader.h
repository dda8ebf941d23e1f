#pragma once

#include "notation/clauses.h"

namespace flagfall {

struct Spelling {
  std::string_view source; // the whole text, from which offers are made
  bool pgn = false;
  Token label; // hourglass, or a kind of overtime
};

// Gives one player's clauses their meaning. Limits are not checked here.
std::expected<Allotment, Refusal> allotmentOf(std::span<const Clause> clauses, const Spelling& spelling);

} // namespace flagfall
