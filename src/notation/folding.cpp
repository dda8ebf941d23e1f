#include "notation/folding.h"

#include <algorithm>
#include <bit>

namespace flagfall {
namespace {

char32_t takeCharacter(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto marked = static_cast<std::size_t>(std::countl_one(lead));
  const std::size_t length = std::clamp<std::size_t>(marked, 1, text.size());
  char32_t code = lead & (0x7FU >> marked);
  for (const char next : text.substr(1, length - 1)) code = code << 6U | (static_cast<unsigned char>(next) & 0x3FU);
  text.remove_prefix(length);
  return marked == 0 || code >= 0x80 ? code : U'\uFFFD';
}

char fold(char32_t code) {
  const auto among = [&](std::u32string_view codes) { return codes.contains(code); };
  if (code >= U'！' && code <= U'～') code -= U'！' - U'!';
  if (code >= U'A' && code <= U'Z') return static_cast<char>(code - U'A' + U'a');
  if (code <= U' ' || (code >= U'\u2000' && code <= U'\u200F') || among(U"\u00A0\u202F\u2060\u3000\uFEFF")) return ' ';
  if (among(U"‘’‚′ʹʼ´`")) return '\'';
  if (among(U"“”„″ʺ")) return '"';
  if (among(U"‐‑–—−")) return '-';
  if (among(U"⁄∕")) return '/';
  if (among(U"×✕")) return 'x';
  if (code >= U'¼' && code <= U'¾') return static_cast<char>(code - U'¼' + FoldedText::quarter);
  return code < 0x7F ? static_cast<char>(code) : FoldedText::foreign;
}

} // namespace

FoldedText folded(std::string_view source) {
  FoldedText text;
  for (std::string_view rest = source; !rest.empty();) {
    text.origins.push_back(source.size() - rest.size());
    text.plain += fold(takeCharacter(rest));
  }
  text.origins.push_back(source.size());
  return text;
}

} // namespace flagfall
