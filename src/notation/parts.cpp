#include "notation/parts.h"

namespace flagfall {
namespace {

using Fault = std::optional<Refusal>;

bool isColour(const Token& token) { return token.kind == Kind::Colour; }

// Writes "White 5, Black 4" and "5 for White, 4 for Black" as "5 vs 4".
Fault colourlessTokens(std::vector<Token>& tokens, bool& blackFirst) {
  const auto first = std::ranges::find_if(tokens, isColour);
  const auto second = std::find_if(first + 1, tokens.end(), isColour);
  if (std::ranges::count_if(tokens, isColour) != 2 || first->value == second->value) {
    return cannotRead(first->text, "give White’s time and Black’s, once each", "White 5, Black 4");
  }
  blackFirst = first->value == 1;
  const bool leads = std::none_of(tokens.begin(), first, [](const Token& token) {
    return token.kind == Kind::Number || token.kind == Kind::ClockTime;
  });
  if (!std::ranges::contains(tokens, Kind::Versus, &Token::kind)) {
    const auto divider = leads ? second : first;
    tokens.insert(leads ? divider : divider + 1, {Kind::Versus, 0, divider->text});
  }
  std::vector<Token> kept;
  Kind previous = Kind::End;
  for (const Token& token : tokens) {
    const bool dangles = isColour(token) || token.kind == Kind::Versus;
    const auto last = kept.empty() ? Kind::End : kept.back().kind;
    if (dangles && (last == Kind::For || last == Kind::To || last == Kind::Slash)) kept.pop_back();
    const bool opens = (previous == Kind::Colour && leads) || previous == Kind::Versus;
    const bool idle = opens && (token.kind == Kind::Plus || token.kind == Kind::Slash);
    if (!isColour(token) && !idle) kept.push_back(token);
    previous = token.kind;
  }
  tokens = kept;
  return std::nullopt;
}

Fault takeLabel(Parts& parts, const Token& token) {
  Part& part = parts.sides.back();
  if (token.kind == Kind::Rules) {
    const auto rules = static_cast<RuleSet>(token.value);
    if (parts.rules && parts.rules != rules) return cannotRead(token.text, "a game has one rule set", "3+2 fide");
    parts.rules = rules;
  } else if (token.kind == Kind::Armageddon) {
    parts.armageddon = true;
  } else if (part.label.kind != Kind::End && part.label.kind != token.kind) {
    return cannotRead(token.text, "it cannot go with " + std::string(part.label.text), "10 + 5x30s");
  } else {
    part.label = token;
  }
  return std::nullopt;
}

// "Hourglass: 1", "25 with count-up"
bool onlyJoinsALabel(const std::vector<Token>& tokens, std::size_t index, const Part& part) {
  if (tokens[index].kind == Kind::Colon) return part.tokens.empty() || tokens[index - 1].kind >= Kind::Rules;
  return tokens[index].kind == Kind::Plus && index + 2 == tokens.size() && tokens.back().kind >= Kind::Rules;
}

} // namespace

std::expected<Parts, Refusal> partsOf(std::vector<Token> tokens) {
  Parts parts{.sides = {{}}, .byColour = std::ranges::any_of(tokens, isColour)};
  bool blackFirst = false;
  Fault fault = parts.byColour ? colourlessTokens(tokens, blackFirst) : std::nullopt;
  for (std::size_t index = 0; index < tokens.size() && !fault; ++index) {
    const Token& token = tokens[index];
    if (token.kind == Kind::Versus) {
      if (parts.sides.size() == 2) fault = cannotRead(token.text, "there are only two players", "5 vs 4");
      parts.sides.back().divider = token.text;
      parts.sides.push_back({.divider = token.text});
    } else if (token.kind >= Kind::Rules) {
      fault = takeLabel(parts, token);
    } else if (!onlyJoinsALabel(tokens, index, parts.sides.back())) {
      parts.sides.back().tokens.push_back(token);
    }
  }
  if (fault) return std::unexpected(*fault);
  if (blackFirst) std::ranges::reverse(parts.sides);
  return parts;
}

} // namespace flagfall
