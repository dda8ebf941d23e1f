#include "notation/lexicon.h"

#include "clock/control.h"
#include "notation/text.h"

#include <array>

namespace flagfall {
namespace {

struct Entry {
  Meaning meaning;
  std::string_view words;
};

constexpr Meaning rules(RuleSet set) { return {Kind::Rules, static_cast<std::int64_t>(set)}; }

constexpr auto lexicon = std::to_array<Entry>({
    {{Kind::Unit, 3'600'000}, "h hr hrs hour hours"},
    {{Kind::Unit, 60'000}, "m mn min mins minute minutes '"},
    {{Kind::Unit, 1000}, "s sec secs second seconds \" ''"},
    {{Kind::Unit, 1}, "ms millisecond milliseconds"},
    {{Kind::Number, 1 * million}, "one"},
    {{Kind::Number, 2 * million}, "two"},
    {{Kind::Number, 3 * million}, "three"},
    {{Kind::Number, 5 * million}, "five"},
    {{Kind::Number, 10 * million}, "ten"},
    {{Kind::Number, 15 * million}, "fifteen"},
    {{Kind::Number, 30 * million}, "thirty"},
    {{Kind::Plus}, "+ & plus with w"},
    {{Kind::Bar}, "|"},
    {{Kind::Comma}, ", ; then followed thereafter finally"},
    {{Kind::Slash}, "/ per"},
    {{Kind::Colon}, ": ="},
    {{Kind::Star}, "*"},
    {{Kind::Times}, "x period periods"},
    {{Kind::To}, "to until"},
    {{Kind::In}, "in within"},
    {{Kind::For}, "for"},
    {{Kind::From}, "from starting beginning since asof"},
    {{Kind::After}, "after"},
    {{Kind::At}, "atmove onmove"},
    {{Kind::Move}, "move moves mv mvs turn turns stone stones"},
    {{Kind::Rest},
     "g game sd suddendeath rest end finish remaining remainder all whole entire complete ko "
     "quickplay allegro guillotine absolute"},
    {{Kind::Increment}, "i inc incr increment increments fischer fisher bonus"},
    {{Kind::Delay}, "d del delay td simpledelay usdelay"},
    {{Kind::Bronstein}, "b bronstein bronsteindelay"},
    {{Kind::Versus}, "v vs versus against"},
    {{Kind::Colour, 0}, "white"},
    {{Kind::Colour, 1}, "black"},
    {rules(RuleSet::Casual), "casual"},
    {rules(RuleSet::Fide), "fide"},
    {rules(RuleSet::Uscf), "uscf uschess"},
    {{Kind::Armageddon}, "armageddon"},
    {{Kind::Hourglass}, "hourglass sandglass sandclock"},
    {{Kind::ByoYomi}, "byoyomi byo japanese"},
    {{Kind::Canadian}, "canadian canadianbyoyomi"},
    {{Kind::DoubleFlag}, "doubleflag"},
    {{Kind::CountUp}, "countup upcount"},
    {{Kind::First}, "first start"},
    {{Kind::Player}, "player players side"},
    {{Kind::Without}, "nodelay noinc noincrement withoutdelay withoutincrement"},
    {{Kind::Cap}, "upto max maximum cap capped"},
    {{Kind::Filler},
     "( ) [ ] . a an and at by each every is of on the next add added adding addition additional extra "
     "onward onwards cumulative time timecontrol tc main overtime rules bullet blitz rapid classical "
     "standard quick regular has gets made played"},
});

// Short words are too easily made of others by chance: "hand" is not "h and".
bool mayBePart(std::string_view part, std::string_view letters, std::size_t at) {
  const Kind kind = meaningOf(part).kind;
  if (kind == Kind::End) return false;
  if (kind >= Kind::First) return letters.size() >= 10;
  if (part.size() > 1) return true;
  return kind == Kind::Unit ? at == 0 : at + 1 == letters.size();
}

} // namespace

Meaning meaningOf(std::string_view word) {
  for (const Entry& entry : lexicon) {
    for (std::string_view words = entry.words; !words.empty();) {
      if (takeUntil(words, ' ') == word) return entry.meaning;
    }
  }
  return {};
}

std::vector<std::string_view> wordsIn(std::string_view letters) {
  if (meaningOf(letters).kind != Kind::End) return {letters};
  constexpr std::size_t longestWord = 15;
  constexpr std::size_t longestRun = 60;
  if (letters.size() > longestRun) return {};
  // lengthAt[i]: the longest word at i after which the rest can be read too
  std::vector<std::size_t> lengthAt(letters.size());
  for (std::size_t at = letters.size(); at-- > 0;) {
    for (std::size_t length = std::min(longestWord, letters.size() - at); length > 0 && lengthAt[at] == 0; --length) {
      const bool restReads = at + length == letters.size() || lengthAt[at + length] > 0;
      if (restReads && mayBePart(letters.substr(at, length), letters, at)) lengthAt[at] = length;
    }
  }
  std::vector<std::string_view> words;
  for (std::size_t at = 0; at < letters.size() && lengthAt[at] > 0; at += lengthAt[at]) {
    words.push_back(letters.substr(at, lengthAt[at]));
  }
  return words;
}

} // namespace flagfall
