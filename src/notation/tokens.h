#pragma once

#include "notation/lexicon.h"
#include "notation/refusal.h"

#include <expected>

namespace flagfall {

struct Token {
  Kind kind = Kind::End;
  std::int64_t value = 0; // as in Meaning
  std::string_view text;  // as typed: a view into the source
};

struct Tokens {
  std::vector<Token> list;
  bool pgn = false; // the text has PGN's colons between periods, so every number is seconds
};

std::expected<Tokens, Refusal> tokenise(std::string_view source);

} // namespace flagfall
