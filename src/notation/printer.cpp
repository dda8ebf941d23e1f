#include "notation/printer.h"

#include "notation/bare_numbers.h"
#include "notation/text.h"

namespace flagfall {
namespace {

std::string shortTime(Duration time) { return time < 2min ? inSeconds(time) + "s" : withUnits(time); }

std::string baseTime(const Allotment& allotment, const Period& period) {
  const Duration time = period.time;
  const int firstMoves = allotment.periods.front().moves;
  const bool readsAsHours = firstMoves >= fewestMovesInNotices && (time == 1min || time == 2min);
  const bool readsAsIncrement = periodCount(allotment) == 1 && firstMoves > 0 && firstMoves < fewestMovesInNotices;
  const auto minutes = static_cast<int>(time / 1min);
  const bool readsAsMoves = &period == &allotment.periods.front() && mayPutTimeFirst(period.moves, minutes);
  const bool bare =
      time % 1min == 0ms && minutes < minutesOrSeconds && !readsAsHours && !readsAsIncrement && !readsAsMoves;
  return bare ? std::to_string(minutes) : withUnits(time);
}

std::string printPeriod(const Allotment& allotment, const Period& period, const char* noAmount) {
  const std::string time = (period.moves > 0 ? std::to_string(period.moves) + "/" : "") + baseTime(allotment, period);
  return std::visit(Overloaded{
                        [&](SuddenDeath) { return time + noAmount; },
                        [&](Fischer method) { return time + "+" + inSeconds(method.amount); },
                        [&](Bronstein method) { return time + " b" + inSeconds(method.amount); },
                        [&](SimpleDelay method) { return time + " d" + inSeconds(method.amount); },
                        [&](Hourglass) { return "hourglass " + time; },
                        [&](PerMove) { return shortTime(period.time) + "/move"; },
                    },
                    period.method);
}

std::string printOvertime(const Overtime& overtime) {
  return std::visit(
      Overloaded{
          [](NoOvertime) { return std::string(); },
          [](DoubleFlag extra) { return " + (" + shortTime(extra.bonus) + " to " + shortTime(extra.ceiling) + ")"; },
          [](ByoYomi byoYomi) { return " + " + std::to_string(byoYomi.periods) + "x" + shortTime(byoYomi.length); },
          [](Canadian canadian) { return " + " + std::to_string(canadian.moves) + " in " + withUnits(canadian.block); },
          [](CountUp) { return std::string(" count-up"); },
      },
      overtime);
}

} // namespace

std::string withMinutes(const std::string& spelling) {
  return std::ranges::all_of(spelling, isDigit) ? spelling + " min" : spelling;
}

std::string inSeconds(Duration time) {
  std::string fraction = std::to_string(1000 + time.count() % 1000).substr(1);
  while (fraction.ends_with('0')) fraction.pop_back();
  return joined({std::to_string(time / 1s), fraction}, ".");
}

std::string withUnits(Duration time, bool spaced) {
  std::vector<std::string> parts;
  if (time >= 1h) parts.push_back(std::to_string(time / 1h) + (spaced ? " h" : "h"));
  if (time % 1h >= 1min) parts.push_back(std::to_string(time % 1h / 1min) + (spaced ? " min" : "m"));
  if (time % 1min > 0ms || time == 0ms) parts.push_back(inSeconds(time % 1min) + (spaced ? " s" : "s"));
  return joined(parts, spaced ? " " : "");
}

std::string print(const Allotment& allotment) {
  const auto hasAmount = [](const Period& period) { return amountOf(period.method) > 0ms; };
  // An amount written once, at the end, would cover every period.
  const bool lastOnly = hasAmount(allotment.periods.back()) && std::ranges::count_if(allotment.periods, hasAmount) == 1;
  std::vector<std::string> periods;
  periods.reserve(allotment.periods.size());
  for (const Period& period : allotment.periods)
    periods.push_back(printPeriod(allotment, period, lastOnly ? "+0" : ""));
  return joined(periods, ", ") + printOvertime(allotment.overtime);
}

std::string print(const Control& control) {
  std::string text = print(control.sides.one);
  if (control.sides.two != control.sides.one) text += " vs " + print(control.sides.two);
  if (control.armageddon) text += " armageddon";
  if (control.rules == RuleSet::Fide) text += " fide";
  if (control.rules == RuleSet::Uscf) text += " uscf";
  return text;
}

} // namespace flagfall
