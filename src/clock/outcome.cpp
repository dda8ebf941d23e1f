#include "clock/outcome.h"

namespace flagfall {

Player whiteOf(const Clock& clock) { return clock.white.value_or(Player::One); }

Result winFor(const Clock& clock, Player player) {
  return player == whiteOf(clock) ? Result::WhiteWins : Result::BlackWins;
}

std::optional<Player> onExtraTime(const Clock& clock) {
  for (const Player player : bothPlayers) {
    if (isDoubleFlag(*clock.control) && clock.sides[player].inOvertime) return player;
  }
  return std::nullopt;
}

bool drawnOnTime(const Clock& clock) { return clock.firstFlag && onExtraTime(clock) == opponent(*clock.firstFlag); }

bool mayClaimDraw(const Clock& clock, Player player) {
  return clock.phase != Phase::Over && onExtraTime(clock) == opponent(player);
}

Result scored(const Clock& clock, Result result) {
  if (const auto player = onExtraTime(clock); player && result == winFor(clock, *player)) result = Result::Draw;
  return result == Result::Draw && clock.control->armageddon ? Result::BlackWins : result;
}

std::optional<Result> resultOf(const Clock& clock) {
  if (clock.declared) return scored(clock, *clock.declared);
  if (!clock.firstFlag) return std::nullopt;
  // US rules draw a game in which both flags are down before either is claimed.
  if (clock.sides.one.flagged && clock.sides.two.flagged) return scored(clock, Result::Draw);
  return scored(clock, winFor(clock, opponent(*clock.firstFlag)));
}

Score pointsOf(const Clock& clock) {
  const auto result = resultOf(clock);
  if (!result) return {};
  if (result == Result::Draw) return {1, 1};
  return result == winFor(clock, Player::One) ? Score{2, 0} : Score{0, 2};
}

} // namespace flagfall
