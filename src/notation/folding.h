#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace flagfall {

// Typed text with case, curly quotes, full-width forms and odd spaces folded into plain ASCII.
struct FoldedText {
  // The only bytes beyond printable ASCII.
  static constexpr char quarter = 1;
  static constexpr char half = 2;
  static constexpr char threeQuarters = 3;
  static constexpr char foreign = 4;

  std::string plain;
  std::vector<std::size_t> origins; // where each character began in the source, and then the source's end
};

FoldedText folded(std::string_view source);

} // namespace flagfall
