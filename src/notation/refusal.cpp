#include "notation/refusal.h"

namespace flagfall {
namespace {

std::string shortened(std::string_view word) {
  std::size_t length = 32;
  if (word.size() <= length) return std::string(word);
  while (length > 0 && (static_cast<unsigned char>(word[length]) & 0xC0U) == 0x80U) --length; // keep characters whole
  return std::string(word.substr(0, length)) + "…";
}

} // namespace

Refusal cannotRead(std::string_view word, std::string_view cause, std::string_view example) {
  std::string message = "Cannot read " + (word.empty() ? "this" : "“" + shortened(word) + "”") + ": ";
  message += cause;
  message += example.empty() ? "." : ". Example: " + std::string(example);
  return {message, {}};
}

} // namespace flagfall
