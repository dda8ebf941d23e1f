#include "notation/limits.h"

#include "notation/printer.h"

namespace flagfall {
namespace {

using Fault = std::optional<Refusal>;

Fault tooLong(Duration time) {
  if (time <= mostPeriodTime) return std::nullopt;
  return cannotRead(withUnits(time), "a period holds at most 24 hours", "90+30");
}

Fault tooMuchPerMove(Duration amount) {
  if (amount <= mostPerMove) return std::nullopt;
  return cannotRead(withUnits(amount), "the time for one move is at most 1 hour", "90+30");
}

Fault tooManyMoves(int moves, int least) {
  if (moves >= least && moves <= mostPeriodMoves) return std::nullopt;
  return cannotRead(std::to_string(moves), "a period has 1 to 999 moves", "40/90, 30");
}

Fault faultIn(const Allotment& allotment, DoubleFlag extra) {
  const auto hasAmount = [](const Period& period) { return amountOf(period.method) > 0ms; };
  const char* example = "5 + (5s to 30s)";
  if (extra.ceiling == 0ms) return cannotRead("0", "double-flag needs some extra time", example);
  if (extra.bonus > extra.ceiling) {
    return cannotRead(withUnits(extra.bonus), "the bonus is above its ceiling of " + withUnits(extra.ceiling), example);
  }
  if (std::ranges::any_of(allotment.periods, hasAmount)) {
    return cannotRead("", "double-flag’s main time has no increment or delay", example);
  }
  return tooMuchPerMove(extra.bonus).or_else([&] { return tooLong(extra.ceiling); });
}

Fault faultIn(const Allotment& /*allotment*/, ByoYomi byoYomi) {
  if (byoYomi.periods < 1 || byoYomi.periods > mostByoYomiPeriods) {
    return cannotRead(std::to_string(byoYomi.periods), "byo-yomi has 1 to 99 periods", "10 + 5x30s");
  }
  if (byoYomi.length == 0ms) return cannotRead("0", "a byo-yomi period needs some time", "10 + 5x30s");
  return tooMuchPerMove(byoYomi.length);
}

Fault faultIn(const Allotment& /*allotment*/, Canadian canadian) {
  if (canadian.block == 0ms) return cannotRead("0", "Canadian overtime needs some time", "10 + 25 in 5m");
  return tooManyMoves(canadian.moves, 1).or_else([&] { return tooLong(canadian.block); });
}

Fault faultInPeriod(const Allotment& allotment, int index) {
  const Period& period = periodAt(allotment, index);
  const Terms terms = termsOf(period.method);
  if (terms.alone && (periodCount(allotment) > 1 || period.moves > 0 || !endsIn<NoOvertime>(allotment))) {
    return cannotRead("", "hourglass and per-move time have one period and no overtime", "hourglass 1");
  }
  if (index > 0 && periodAt(allotment, index - 1).moves == 0) {
    if (period.moves > 0) {
      return cannotRead(std::to_string(period.moves), "a move count cannot follow a period that has none",
                        "40/90, 30, or for Canadian overtime 10 + 25 in 5m");
    }
    if (period.time == 0ms) return cannotRead("0", "this period has no time at all", "105, 15");
  }
  return tooManyMoves(period.moves, 0).or_else([&] { return tooLong(period.time); }).or_else([&] {
    return tooMuchPerMove(terms.refills ? period.time : amountOf(period.method));
  });
}

Fault faultIn(const Allotment& allotment) {
  if (periodCount(allotment) > mostPeriods) {
    return cannotRead("", "a control has at most 4 periods", "40/120, 20/60, 30");
  }
  for (int index = 0; index < periodCount(allotment); ++index) {
    if (Fault fault = faultInPeriod(allotment, index)) return fault;
  }
  const Period& first = allotment.periods.front();
  const bool startsInOvertime = periodCount(allotment) == 1 && grantOf(allotment.overtime).counts != Tally::None;
  if (first.time + amountOf(first.method) == 0ms && !startsInOvertime) {
    return cannotRead("0", "a player starts with no time at all");
  }
  if (allotment.periods.back().moves > 0 && !endsIn<NoOvertime>(allotment)) {
    return cannotRead("", "a last period with a move count repeats, so overtime never comes", "10 + 5x30s");
  }
  return std::visit(
      [&](const auto& overtime) -> Fault {
        if constexpr (requires { faultIn(allotment, overtime); }) return faultIn(allotment, overtime);
        return std::nullopt;
      },
      allotment.overtime);
}

} // namespace

std::optional<Refusal> faultIn(const Control& control) {
  const auto& [one, two] = control.sides;
  if (Fault fault = faultIn(one).or_else([&] { return faultIn(control.sides.two); })) return fault;
  if (termsOf(one.periods.front().method).pours != termsOf(two.periods.front().method).pours) {
    return cannotRead("hourglass", "it applies to both players or to neither", "hourglass 1");
  }
  if (endsIn<DoubleFlag>(one) != endsIn<DoubleFlag>(two)) {
    return cannotRead("", "double-flag applies to both players or to neither", "5 + (5s to 30s) vs 3 + (5s to 30s)");
  }
  return std::nullopt;
}

} // namespace flagfall
