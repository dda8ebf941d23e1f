#include "notation/reader.h"

#include "notation/allotment_reader.h"
#include "notation/limits.h"

namespace flagfall {
namespace {

// One side of "vs".
struct Part {
  std::vector<Token> tokens;
  Token label;
  std::string_view divider;
};

std::unexpected<Refusal> refused(std::string_view word, std::string_view cause, std::string_view example) {
  return std::unexpected(cannotRead(word, cause, example));
}

// PGN's "*180" counts the sand of both players.
std::expected<Allotment, Refusal> pgnHourglass(const Token& seconds) {
  constexpr std::int64_t twoMilliseconds = 2000;
  if (seconds.value % twoMilliseconds != 0) {
    return refused(seconds.text, "times are exact to a millisecond and no finer", "*180");
  }
  return Allotment{{{Duration(seconds.value / twoMilliseconds), 0, Hourglass{}}}, NoOvertime{}};
}

std::expected<Allotment, Refusal> readPart(const Part& part, std::string_view source, bool pgn) {
  const std::vector<Token>& tokens = part.tokens;
  if (tokens.size() == 2 && tokens[0].kind == Kind::Star && tokens[1].kind == Kind::Number) {
    return pgnHourglass(tokens[1]);
  }
  const auto clauses = clausesIn(tokens);
  if (!clauses) return std::unexpected(clauses.error());
  if (clauses->empty() && !part.divider.empty()) return refused(part.divider, "each side of it needs a time", "5 vs 4");
  if (clauses->empty()) return refused(source, "it names no time", "5+3");
  return allotmentOf(*clauses, {source, pgn, part.label});
}

// Takes out the labels, which may stand anywhere, and divides the rest between the players.
std::expected<std::vector<Part>, Refusal> divide(const std::vector<Token>& tokens, Control& control) {
  std::vector<Part> parts(1);
  bool rulesNamed = false;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    const Kind following = index + 1 < tokens.size() ? tokens[index + 1].kind : Kind::End;
    Part& part = parts.back();
    if (token.kind == Kind::Versus) {
      if (parts.size() == 2) return refused(token.text, "there are only two players", "5 vs 4");
      part.divider = token.text;
      parts.push_back({.divider = token.text});
    } else if (token.kind == Kind::Rules) {
      const auto rules = static_cast<RuleSet>(token.value);
      if (rulesNamed && rules != control.rules) return refused(token.text, "a game has one rule set", "3+2 fide");
      control.rules = rules;
      rulesNamed = true;
    } else if (token.kind == Kind::Armageddon) {
      control.armageddon = true;
    } else if (token.kind > Kind::Armageddon) {
      if (part.label.kind != Kind::End && part.label.kind != token.kind) {
        return refused(token.text, "it cannot go with " + std::string(part.label.text), "10 + 5x30s");
      }
      part.label = token;
    } else {
      const bool afterLabel = index > 0 && tokens[index - 1].kind >= Kind::Rules;
      const bool beforeLast = following >= Kind::Rules && index + 2 == tokens.size();
      // "Hourglass: 1", "25 with count-up"
      const bool joinsLabel = (token.kind == Kind::Colon && (afterLabel || part.tokens.empty())) ||
                              (token.kind == Kind::Plus && beforeLast);
      if (!joinsLabel) part.tokens.push_back(token);
    }
  }
  return parts;
}

} // namespace

std::expected<Control, Refusal> readControl(std::string_view text) {
  const auto tokens = tokenise(text);
  if (!tokens) return std::unexpected(tokens.error());
  Control control;
  const auto parts = divide(tokens->list, control);
  if (!parts) return std::unexpected(parts.error());
  for (const Player player : bothPlayers) {
    const auto allotment = readPart(player == Player::One ? parts->front() : parts->back(), text, tokens->pgn);
    if (!allotment) return std::unexpected(allotment.error());
    control.sides[player] = *allotment;
  }
  if (const auto fault = faultIn(control)) return std::unexpected(*fault);
  return control;
}

} // namespace flagfall
