#include "clock/correction.h"

#include "clock/outcome.h"

namespace flagfall {
namespace {

using Outcome = std::optional<Clock>;

bool countsUp(const Clock& clock, Player player) {
  return clock.sides[player].inOvertime && endsIn<CountUp>(clock.control->sides[player]);
}

Phase stoppedPhase(const Clock& clock) {
  return clock.declared || (clock.firstFlag && stopsAtFlag(*clock.control)) ? Phase::Over : Phase::Paused;
}

void reopen(Clock& clock, Player player) {
  clock.sides[player].flagged = false;
  clock.firstFlag.reset();
  clock.declared.reset();
  if (clock.sides[opponent(player)].flagged) clock.firstFlag = opponent(player);
  clock.phase = stoppedPhase(clock);
}

Outcome give(Clock clock, Player player, Duration amount) {
  Side& side = clock.sides[player];
  side.left += amount;
  if (countsUp(clock, player)) {
    side.inOvertime = side.left <= 0ms;
    return clock;
  }
  if (amount < 0ms ? side.left <= 0ms : side.left > mostTimeSet) return std::nullopt;
  if (side.flagged && amount > 0ms) reopen(clock, player);
  return clock;
}

Outcome correct(const Clock& clock, Adjust adjust) {
  if (adjust.amount == 0ms || std::chrono::abs(adjust.amount) > mostTimeSet) return std::nullopt;
  return give(clock, adjust.player, adjust.amount);
}

Outcome correct(Clock clock, IllegalMove illegal) {
  if (clock.phase == Phase::Ready) return std::nullopt;
  ++clock.sides[illegal.player].illegalMoves;
  return give(clock, opponent(illegal.player), illegalMovePenalty(*clock.control));
}

Outcome correct(Clock clock, SetMoves set) {
  Side& side = clock.sides[set.player];
  if (set.moves < 0 || set.moves > mostMovesSet || set.moves == side.moves) return std::nullopt;
  const Allotment& allotment = clock.control->sides[set.player];
  const bool counterDecides =
      !sharesPeriods(*clock.control) && !side.inOvertime && side.period <= periodAfter(allotment, side.moves);
  side.moves = set.moves;
  if (!counterDecides) return clock;
  const Duration given = enterPeriod(clock, set.player, periodAfter(allotment, set.moves));
  return give(clock, set.player, given);
}

Outcome correct(Clock clock, SetTurn set) {
  if (clock.phase != Phase::Paused || set.player == clock.toMove) return std::nullopt;
  // Before any move this mends a start on the wrong side, so the colours follow.
  if (clock.sides.one.moves + clock.sides.two.moves == 0 && !clock.control->armageddon) clock.white = set.player;
  clock.toMove = set.player;
  clock.thought = 0ms;
  return clock;
}

Outcome correct(Clock clock, SetResult set) {
  if (clock.phase == Phase::Ready || clock.declared == set.result) return std::nullopt;
  clock.declared = set.result;
  clock.phase = Phase::Over;
  return clock;
}

Outcome correct(const Clock& clock, ClaimDraw claim) {
  return mayClaimDraw(clock, claim.player) ? correct(clock, SetResult{Result::Draw}) : std::nullopt;
}

void carryOver(Side& side, const Allotment& from, const Allotment& to, bool shared) {
  const int last = periodCount(to) - 1;
  const int counted = periodAfter(to, side.moves);
  side.period = std::min(side.period, last);
  if (!shared) side.period = periodAt(to, counted).moves > 0 ? counted : std::max(side.period, counted);
  side.inOvertime = side.inOvertime && from.overtime.index() == to.overtime.index();
  if (side.inOvertime) {
    side.period = last;
    side.tally = std::min(side.tally, grantOf(to.overtime).tally);
  } else {
    side.tally = 0;
    side.left = std::max(side.left, 0ms);
  }
}

Outcome correct(Clock clock, const ChangeControl& change) {
  if (clock.phase == Phase::Ready || change.control == clock.control) return std::nullopt;
  for (const Player player : bothPlayers) {
    Side& side = clock.sides[player];
    const Allotment& to = change.control->sides[player];
    const int had = side.period;
    const int earned = periodAfter(clock.control->sides[player], side.moves);
    carryOver(side, clock.control->sides[player], to, sharesPeriods(*change.control));
    // A period that was still to come at the first zero must not be lost on the way.
    for (int period = had + 1; period <= std::min(earned, side.period); ++period)
      side.left += periodAt(to, period).time;
  }
  clock.control = change.control;
  clock.periodFlag.reset();
  // The old control's flag may be none under the new one, which judges the zero afresh.
  const Player mover = clock.toMove;
  if (clock.sides[mover].flagged && !clock.declared) {
    reopen(clock, mover);
    clock.phase = Phase::Running;
    clock = paused(run(clock, 0ms));
  }
  clock.phase = stoppedPhase(clock);
  return clock;
}

Outcome correct(const Clock& /*clock*/, const Place& place) {
  return isSound(place.clock) ? Outcome(place.clock) : std::nullopt;
}

bool isSound(const Clock& clock, Player player) {
  const Side& side = clock.sides[player];
  const Allotment& allotment = clock.control->sides[player];
  const int last = periodCount(allotment) - 1;
  const int fullTally = side.inOvertime ? grantOf(allotment.overtime).tally : 0;
  const bool repeats = allotment.periods.back().moves > 0;
  return side.moves >= 0 && side.illegalMoves >= 0 && side.period >= 0 &&
         side.period <= (repeats ? side.moves : last) &&
         (!side.inOvertime || (side.period == last && !endsIn<NoOvertime>(allotment))) &&
         side.tally >= std::min(fullTally, 1) && side.tally <= fullTally &&
         (countsUp(clock, player) ? side.left <= 0ms : side.left >= 0ms) &&
         (!side.flagged || (side.left == 0ms && clock.firstFlag));
}

} // namespace

std::optional<Clock> corrected(const Clock& clock, const Command& command) {
  if (clock.phase == Phase::Running) return std::nullopt;
  return std::visit(
      [&](const auto& kind) -> Outcome {
        if constexpr (requires { correct(clock, kind); }) return correct(clock, kind);
        return std::nullopt;
      },
      command);
}

bool isSound(const Clock& clock) {
  const bool ended = stoppedPhase(clock) == Phase::Over;
  const bool bothOnExtraTime = isDoubleFlag(*clock.control) && clock.sides.one.inOvertime && clock.sides.two.inOvertime;
  return clock.phase != Phase::Running && (clock.phase == Phase::Over) == ended && clock.thought >= 0ms &&
         (clock.white || (clock.phase == Phase::Ready && !clock.control->armageddon)) && !bothOnExtraTime &&
         (!clock.firstFlag || clock.sides[*clock.firstFlag].flagged) && isSound(clock, Player::One) &&
         isSound(clock, Player::Two);
}

} // namespace flagfall
