#include "app/position.h"

#include "clock/correction.h"
#include "clock/outcome.h"

namespace flagfall {
namespace {

int earliestPeriod(const Clock& clock, Player player) {
  return sharesPeriods(*clock.control) ? 0 : periodAfter(clock.control->sides[player], clock.sides[player].moves);
}

bool counterDecides(const Clock& clock, Player player) {
  return !sharesPeriods(*clock.control) &&
         periodAt(clock.control->sides[player], earliestPeriod(clock, player)).moves > 0;
}

} // namespace

Clock editablePosition(Clock clock) {
  clock.phase = Phase::Paused;
  clock.white = whiteOf(clock);
  clock.thought = 0ms;
  clock.firstFlag.reset();
  clock.periodFlag.reset();
  clock.declared.reset();
  for (const Player player : bothPlayers) {
    Side& side = clock.sides[player];
    const Allotment& allotment = clock.control->sides[player];
    const int earliest = earliestPeriod(clock, player);
    side.flagged = false;
    side.period = counterDecides(clock, player) ? earliest : std::max(side.period, earliest);
    side.inOvertime = side.inOvertime && !counterDecides(clock, player);
    side.tally = side.inOvertime ? side.tally : 0;
    // Count-up's time over is edited as a positive number.
    const bool over = side.inOvertime && endsIn<CountUp>(allotment);
    side.left = over ? -std::chrono::abs(side.left) : std::chrono::abs(side.left);
  }
  return clock;
}

std::vector<Field> fieldsOfSide(Clock& clock, Player player) {
  Side& side = clock.sides[player];
  const Allotment& allotment = clock.control->sides[player];
  const Grant grant = grantOf(allotment.overtime);
  side.left = std::chrono::abs(side.left);
  std::vector fields{
      timeField(side.inOvertime && endsIn<CountUp>(allotment) ? "Time over" : "Time", side.left, mostTimeSet, 1min),
      Field{"Moves made", &side.moves, 0, mostMovesSet}};
  if (side.inOvertime && grant.counts != Tally::None) {
    fields.push_back({grant.counts == Tally::Periods ? "Periods left" : "Moves to go", &side.tally, 1, grant.tally});
  }
  return fields;
}

std::vector<std::string> stageNames(const Clock& clock, Player player) {
  const Allotment& allotment = clock.control->sides[player];
  std::vector<std::string> names;
  if (counterDecides(clock, player)) return names;
  for (int period = earliestPeriod(clock, player); period < periodCount(allotment); ++period) {
    names.push_back(periodCount(allotment) == 1 ? "Main time" : "Period " + std::to_string(period + 1));
  }
  if (!endsIn<NoOvertime>(allotment)) names.emplace_back(endsIn<DoubleFlag>(allotment) ? "Extra time" : "Overtime");
  return names;
}

std::size_t stageOf(const Clock& clock, Player player) {
  const Side& side = clock.sides[player];
  return static_cast<std::size_t>(side.period - earliestPeriod(clock, player)) + (side.inOvertime ? 1 : 0);
}

void setStage(Clock& clock, Player player, std::size_t stage) {
  Side& side = clock.sides[player];
  const Allotment& allotment = clock.control->sides[player];
  const int period = earliestPeriod(clock, player) + static_cast<int>(stage);
  side.inOvertime = period >= periodCount(allotment);
  side.period = std::min(period, periodCount(allotment) - 1);
  side.tally = grantOf(allotment.overtime).tally;
  if (side.inOvertime) side.left = grantOf(allotment.overtime).time;
  Side& other = clock.sides[opponent(player)];
  if (side.inOvertime && isDoubleFlag(*clock.control)) other.inOvertime = false;
  if (sharesPeriods(*clock.control)) {
    // Counted periods end for both players at once.
    const int firstOpen = periodAfter(allotment, mostMovesSet);
    if (side.period < firstOpen || other.period < firstOpen) other.period = std::min(side.period, firstOpen);
    other.inOvertime = other.inOvertime && other.period + 1 == periodCount(allotment);
  }
}

bool isPlayable(const Clock& clock) {
  const auto hasTime = [&](Player player) {
    const Side& side = clock.sides[player];
    return side.left + delayLeft(clock, player) > 0ms || endsIn<CountUp>(clock.control->sides[player]);
  };
  return isSound(clock) && std::ranges::all_of(bothPlayers, hasTime);
}

} // namespace flagfall
