#include "notation/reader.h"

#include "notation/allotment_reader.h"
#include "notation/ambiguity.h"
#include "notation/limits.h"
#include "notation/parts.h"

namespace flagfall {
namespace {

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

bool hasAmount(const Allotment& allotment) { return amountOf(allotment.periods.back().method) > 0ms; }

} // namespace

std::expected<Control, Refusal> readControl(std::string_view text) {
  const auto tokens = tokenise(text);
  if (!tokens) return std::unexpected(tokens.error());
  if (const auto doubt = ambiguousColon(tokens->list, text)) return std::unexpected(*doubt);
  const auto parts = partsOf(tokens->list);
  if (!parts) return std::unexpected(parts.error());
  Control control{.rules = parts->rules.value_or(RuleSet::Casual), .armageddon = parts->armageddon};
  for (const Player player : bothPlayers) {
    const auto allotment =
        readPart(player == Player::One ? parts->sides.front() : parts->sides.back(), text, tokens->pgn);
    if (!allotment) return std::unexpected(allotment.error());
    control.sides[player] = *allotment;
  }
  if (parts->byColour && hasAmount(control.sides.one) != hasAmount(control.sides.two)) {
    return refused("", "the increment or delay may be for one player or for both", "5+2 vs 4+2, or 5 vs 4+2");
  }
  if (const auto fault = faultIn(control)) return std::unexpected(*fault);
  return control;
}

} // namespace flagfall
