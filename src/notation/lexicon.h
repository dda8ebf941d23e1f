#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace flagfall {

enum class Kind : std::uint8_t {
  End,
  Number,
  ClockTime,
  Unit,
  // links and prepositions
  Plus,
  Bar,
  Comma,
  Slash,
  Colon,
  Star,
  Times,
  To,
  In,
  For,
  From,
  After,
  At,
  // nouns
  Move,
  Rest, // of the game: "G", "SD", "remaining"
  Increment,
  Delay,
  Bronstein,
  Versus,
  Colour,
  // labels, which may stand anywhere
  Rules,
  Armageddon,
  Hourglass,
  ByoYomi,
  Canadian,
  DoubleFlag,
  CountUp,
  // gone before the grammar sees them
  First,
  Player,
  Without,
  Cap,
  Filler,
};

struct Meaning {
  Kind kind = Kind::End;
  std::int64_t value = 0; // a number in millionths; a unit or clock time in milliseconds; a RuleSet; 1 for Black
};

inline constexpr std::int64_t million = 1'000'000;

// `word` is in lower case. Unknown words mean Kind::End.
Meaning meaningOf(std::string_view word);

// The known words that a run of letters is made of, where spaces were left out ("sto"); empty if there are none.
std::vector<std::string_view> wordsIn(std::string_view letters);

} // namespace flagfall
