#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace flagfall {

// One way to read an ambiguous text.
struct Offer {
  std::string label;
  std::string text;
};

struct Refusal {
  std::string message;
  std::vector<Offer> offers;
};

// Names the word at fault, the cause, and an example that can be read.
Refusal cannotRead(std::string_view word, std::string_view cause, std::string_view example = "5+3");

} // namespace flagfall
