#include "notation/tokens.h"

#include "notation/bare_numbers.h"
#include "notation/folding.h"
#include "notation/limits.h"
#include "notation/text.h"

namespace flagfall {
namespace {

constexpr bool isLetter(char c) { return (c >= 'a' && c <= 'z') || c == FoldedText::foreign; }
constexpr bool isFraction(char c) { return c >= FoldedText::quarter && c <= FoldedText::threeQuarters; }
constexpr bool isSpace(char c) { return c == ' '; }

class Scanner {
public:
  explicit Scanner(std::string_view source) : source_(source), text_(folded(source)) {}

  std::expected<Tokens, Refusal> scan() {
    if (text_.plain.size() > mostCharacters) return std::unexpected(tooLong());
    blankOuterQuotes();
    while (!refusal_ && (at_ = skip(at_, isSpace)) < text_.plain.size()) {
      const char c = charAt(at_);
      const bool leadingPoint = c == '.' && isDigit(charAt(at_ + 1)) && !isLetter(charAt(at_ - 1));
      if (isDigit(c) || isFraction(c) || leadingPoint) {
        scanNumber();
      } else if (isLetter(c)) {
        scanWord();
      } else {
        scanSymbol();
      }
    }
    if (refusal_) return std::unexpected(*refusal_);
    return tokens_;
  }

  static Refusal tooLong() { return cannotRead("", "a control has at most 500 characters"); }

private:
  char charAt(std::size_t index) const { return index < text_.plain.size() ? text_.plain[index] : '\0'; }
  std::string_view plain(std::size_t from, std::size_t to) const {
    return std::string_view(text_.plain).substr(from, to - from);
  }
  std::string_view typed(std::size_t to) const {
    return source_.substr(text_.origins[at_], text_.origins[to] - text_.origins[at_]);
  }
  std::size_t skip(std::size_t index, bool (*wanted)(char)) const {
    while (wanted(charAt(index))) ++index;
    return index;
  }
  Kind kindBack(std::size_t distance) const {
    return distance <= tokens_.list.size() ? tokens_.list[tokens_.list.size() - distance].kind : Kind::End;
  }
  void refuse(std::size_t to, std::string_view cause, std::string_view example = "5+3") {
    refusal_ = cannotRead(typed(to), cause, example);
  }

  // Around a pasted value, as in PGN's [TimeControl "300+2"], quote marks are not units.
  void blankOuterQuotes() {
    std::string& plain = text_.plain;
    const std::size_t open = plain.find_first_of("'\"");
    if (open == std::string::npos || open > plain.find_first_of("0123456789\1\2\3")) return;
    plain[plain.rfind(plain[open])] = ' ';
    plain[open] = ' ';
  }

  // "per player", "with no delay"
  bool takesLinkAway(Kind kind) const {
    const Kind link = kindBack(1);
    return (kind == Kind::Player && (link == Kind::Slash || link == Kind::For)) ||
           (kind == Kind::Without && link == Kind::Plus);
  }

  void emit(Meaning meaning, std::size_t to) {
    std::vector<Token>& list = tokens_.list;
    if (meaning.kind == Kind::First && kindBack(1) == Kind::From) {
      list.push_back({Kind::Number, million, typed(to)});
    } else if (meaning.kind == Kind::Cap) {
      // Outside double-flag's brackets it would cap an increment.
      if (!inBrackets_) refuse(to, "an increment has no ceiling here", "5+3, or for double-flag 5 + (5s to 30s)");
      list.push_back({Kind::To, 0, typed(to)});
    } else if (takesLinkAway(meaning.kind)) {
      list.pop_back();
    } else if (meaning.kind < Kind::First) {
      list.push_back({meaning.kind, meaning.value, typed(to)});
    }
    at_ = to;
  }

  void scanSymbol() {
    const char c = charAt(at_);
    const char before = charAt(at_ - 1);
    const char after = charAt(at_ + 1);
    const std::size_t end = at_ + (c == '\'' && after == '\'' ? 2 : 1);
    if (c == '(' || c == ')') inBrackets_ = c == '(';
    Meaning meaning = meaningOf(plain(at_, end));
    if (c == '-' && inBrackets_) meaning = {Kind::To};
    // "30-second increment", "G-30"
    if (c == '-' && ((isDigit(before) && isLetter(after)) || (isDigit(after) && kindBack(1) == Kind::Rest))) {
      meaning = {Kind::Filler};
    }
    if (c == '/' && kindBack(1) == Kind::Plus && before == 'w') meaning = {Kind::Filler};
    if (c == ':' && tokens_.pgn) meaning = {Kind::Comma};
    if (meaning.kind != Kind::End) return emit(meaning, end);
    const std::size_t number = skip(end, isDigit);
    const bool negative = c == '-' && number > end && !isDigit(before);
    refuse(negative ? number : end, negative ? "a time cannot be negative" : "this sign has no meaning here");
  }

  void scanWord() {
    const std::size_t end = skip(at_, isLetter);
    const std::string_view word = plain(at_, end);
    if (isDigit(charAt(at_ - 1)) && (word == "st" || word == "nd" || word == "rd" || word == "th")) {
      return emit({Kind::Filler}, end);
    }
    if (plain(at_, at_ + 3) == "t/d") return emit({Kind::Delay}, at_ + 3); // "time delay"
    // A word may be written in two parts, as "byo-yomi" and "sudden death" are.
    const std::size_t next = skip(end, [](char c) { return c == ' ' || c == '-'; });
    const std::size_t nextEnd = skip(next, isLetter);
    const std::string both = std::string(word) + std::string(plain(next, nextEnd));
    const bool hyphenated = nextEnd > next && plain(end, next).contains('-');
    if (word.size() > 1 && nextEnd > next + 1 && meaningOf(both).kind != Kind::End)
      return emit(meaningOf(both), nextEnd);

    const std::vector<std::string_view> words = wordsIn(hyphenated ? both : word);
    if (words.empty()) return refuse(hyphenated ? nextEnd : end, "it is not a word that time controls use");
    for (const std::string_view part : words) {
      const std::size_t to = at_ + part.size();
      emit(meaningOf(part), at_ <= end && to > end ? to + next - end : to);
    }
  }

  bool beginsPgn(std::int64_t whole) const {
    return tokens_.list.size() == 2 && kindBack(2) == Kind::Number && kindBack(1) == Kind::Slash &&
           whole > minutesOrSeconds && text_.plain.find(':', at_) != std::string::npos;
  }

  // The value of "1/2" before a unit that is spelled out. With a one-letter unit it is a move in two hours.
  std::int64_t slashFractionAt(std::size_t index) const {
    if (index + 3 >= text_.plain.size()) return 0;
    const std::size_t unit = skip(index + 3, isSpace);
    const std::string_view word = plain(unit, skip(unit, isLetter));
    const std::size_t quarters = std::string_view("1/4 1/2 3/4").find(plain(index, index + 3));
    const bool found = quarters != std::string_view::npos && quarters % 4 == 0;
    return found && word.size() > 1 && meaningOf(word).kind == Kind::Unit
               ? static_cast<std::int64_t>(quarters / 4 + 1) * million / 4
               : 0;
  }

  void scanNumber() {
    if (const std::int64_t part = slashFractionAt(at_); part > 0) return emit({Kind::Number, part}, at_ + 3);
    std::size_t end = skip(at_, isDigit);
    const auto whole = end == at_ ? 0 : integerIn(plain(at_, end), 0, million - 1);
    if (!whole) return refuse(end, "it is far more than the limit of 24 hours");
    const char next = charAt(skip(end, isSpace));
    if (!isLetter(next) && next != '\'' && next != '"' && beginsPgn(*whole)) tokens_.pgn = true;
    if (!tokens_.pgn && digitsAfterColon(end)) return scanClockTime(*whole, end);

    std::int64_t value = *whole * million;
    const bool decimalComma = charAt(end) == ',' && end == at_ + 1 && skip(end + 1, isDigit) == end + 2;
    if (isFraction(next)) {
      value += next * million / 4;
      end = skip(end, isSpace) + 1;
    } else if (const std::int64_t part = slashFractionAt(skip(end, isSpace)); part > 0) {
      value += part;
      end = skip(end, isSpace) + 3;
    } else if (decimalComma || charAt(end) == '.') {
      value += scanDecimals(end);
    }
    if (!refusal_) emit({Kind::Number, value}, end);
  }

  std::int64_t scanDecimals(std::size_t& end) {
    if (!isDigit(charAt(end + 1))) return 0;
    std::int64_t value = 0;
    bool tooFine = false;
    std::int64_t place = million / 10;
    for (++end; isDigit(charAt(end)); ++end, place /= 10) {
      value += (charAt(end) - '0') * place;
      tooFine = tooFine || (place == 0 && charAt(end) != '0');
    }
    if (tooFine) refuse(end, "times are exact to a millisecond and no finer");
    return value;
  }

  std::optional<std::size_t> digitsAfterColon(std::size_t end) const {
    const std::size_t colon = skip(end, isSpace);
    const std::size_t digits = skip(colon + 1, isSpace);
    return charAt(colon) == ':' && isDigit(charAt(digits)) ? std::optional(digits) : std::nullopt;
  }

  void scanClockTime(std::int64_t total, std::size_t end) {
    int colons = 0;
    while (const auto digits = digitsAfterColon(end)) {
      end = skip(*digits, isDigit);
      const auto part = integerIn(plain(*digits, end), 0, 59);
      if (!part || end != *digits + 2 || ++colons > 2) {
        return refuse(end, "write it as a clock shows it, like 2:30 or 1:30:00");
      }
      total = total * 60 + *part;
    }
    const std::int64_t millionths = charAt(end) == '.' ? scanDecimals(end) : 0;
    if (millionths % 1000 != 0) refuse(end, "times are exact to a millisecond and no finer");
    if (!refusal_) emit({Kind::ClockTime, total * 1000 + millionths / 1000}, end);
  }

  std::string_view source_;
  FoldedText text_;
  std::size_t at_ = 0;
  bool inBrackets_ = false;
  Tokens tokens_;
  std::optional<Refusal> refusal_;
};

} // namespace

std::expected<Tokens, Refusal> tokenise(std::string_view source) {
  constexpr std::size_t mostBytesInACharacter = 4;
  if (source.size() > mostCharacters * mostBytesInACharacter) return std::unexpected(Scanner::tooLong());
  return Scanner(source).scan();
}

} // namespace flagfall
