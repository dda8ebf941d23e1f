#include "notation/ambiguity.h"

#include "notation/bare_numbers.h"
#include "notation/printer.h"
#include "notation/text.h"

namespace flagfall {
namespace {

using Shape = Clause::Shape;
using Doubt = std::optional<Refusal>;

Offer offerOf(Duration time) { return {withUnits(time, true), withUnits(time)}; }

// Zero unless the time is a whole number with no unit.
int bareNumber(const WrittenTime& time) {
  return time.bare() && time.millionths % million == 0 ? static_cast<int>(time.millionths / million) : 0;
}

// "3/2" and "3min/2" are how some sites write 3+2, and "1/2+0" is half a minute.
Doubt slashInLonePeriod(std::span<const Clause> clauses, std::string_view source) {
  const Clause& clause = clauses.front();
  if (clause.count == 0 || clause.count >= fewestMovesInNotices || clause.movesNamed) return std::nullopt;
  const std::string time(clause.time.text);
  const std::string count = std::to_string(clause.count);
  const std::string moves = counted(clause.count, "move") + " in " + time;
  if (clause.shape == Shape::TimeForMoves && clauses.size() == 1) {
    return eitherOf(source, clause.text, {time + " with " + count + " s added per move", time + "+" + count},
                    {moves, count + "/" + time});
  }
  if (clause.shape != Shape::MovesSlashTime || !clause.time.bare()) return std::nullopt;
  const bool inSeconds = bareNumber(clause.time) > minutesOrSeconds;
  const Offer asMoves{moves + (inSeconds ? " s" : " min"), count + "/" + time + (inSeconds ? "s" : "m")};
  if (clauses.size() == 1) {
    return eitherOf(source, clause.text, {count + " min with " + time + " s added per move", count + "+" + time},
                    asMoves);
  }
  const int parts = bareNumber(clause.time);
  const bool fraction = (parts == 2 || parts == 4) && clause.count < parts && clauses.size() == 2 && clauses[1].added();
  return fraction ? Doubt(eitherOf(source, clause.text, offerOf(clause.count * 60s / parts), asMoves)) : std::nullopt;
}

// "90/40": European notices put the minutes first.
Doubt timeBeforeMoves(const Clause& clause, std::string_view source) {
  const int after = bareNumber(clause.time);
  if (clause.shape != Shape::MovesSlashTime || clause.movesNamed || !mayPutTimeFirst(clause.count, after)) {
    return std::nullopt;
  }
  const std::string first = std::to_string(clause.count);
  const std::string second = std::to_string(after);
  return eitherOf(source, clause.text, {second + " moves in " + first + " min", first + "m/" + second + " moves"},
                  {first + " moves in " + second + " min", first + "/" + second + "m"});
}

// "1.30": the point may stand for a colon.
Doubt pointForColon(const WrittenTime& time, std::string_view source) {
  std::string_view after = time.text;
  const auto whole = integerIn(takeUntil(after, '.'), 1, 9);
  const auto part = integerIn(after.substr(0, 2), 10, 45);
  const bool twoDigits = after.size() == 2 || (after.size() > 2 && !isDigit(after[2]));
  if (!whole || !part || !twoDigits || *part % 5 != 0 || *part == 25 || time.unit == 1s || time.unit == 1ms) {
    return std::nullopt;
  }
  const auto onTheClock = [&](Duration unit) { return offerOf(*whole * unit + *part * unit / 60); };
  if (time.bare()) return eitherOf(source, time.text, onTheClock(1h), onTheClock(1min));
  return eitherOf(source, time.text, onTheClock(time.unit), offerOf(Duration(time.millionths / million)));
}

// "30x3" and "5x1": no byo-yomi period is that short.
Doubt shortByoYomi(const Clause& clause, std::string_view source) {
  const int length = bareNumber(clause.time);
  const bool reversed = clause.count >= 10 && length < 10;
  if (clause.shape != Shape::Repeats || clause.link == Kind::End || clause.count == 0 || length == 0 ||
      (length >= 5 && !reversed)) {
    return std::nullopt;
  }
  const auto periods = [](int count, Duration each) {
    return Offer{counted(count, "period") + " of " + withUnits(each, true),
                 std::to_string(count) + "x" + withUnits(each)};
  };
  return eitherOf(source, clause.text,
                  reversed ? periods(length, clause.count * 1s) : periods(clause.count, length * 1min),
                  periods(clause.count, length * 1s));
}

} // namespace

Refusal eitherOf(std::string_view source, std::string_view word, Offer first, Offer second) {
  Refusal refusal = cannotRead(word, "it could mean " + first.label + ", or " + second.label, "");
  const auto at = static_cast<std::size_t>(word.data() - source.data());
  refusal.offers = {std::move(first), std::move(second)};
  for (Offer& offer : refusal.offers) offer.text = std::string(source).replace(at, word.size(), offer.text);
  return refusal;
}

Doubt ambiguousColon(std::span<const Token> tokens, std::string_view source) {
  if (tokens.size() < 3 || tokens[0].kind != Kind::Number || tokens[1].kind != Kind::Slash) return std::nullopt;
  for (const Token& token : tokens) {
    const Duration time(token.value);
    const bool oneColon = token.kind == Kind::ClockTime && std::ranges::count(token.text, ':') == 1;
    if (!oneColon || time < 10min || time % 1min == 0ms) continue;
    Refusal refusal = eitherOf(source, token.text, {"one period and then another", ""}, offerOf(time));
    std::string& divided = refusal.offers.front().text;
    divided.clear();
    for (const char c : source) divided += c == ':' ? std::string(", ") : std::string(1, c);
    return refusal;
  }
  return std::nullopt;
}

Doubt ambiguityIn(std::span<const Clause> clauses, std::string_view source) {
  const Clause& first = clauses.front();
  return slashInLonePeriod(clauses, source)
      .or_else([&] { return timeBeforeMoves(first, source); })
      .or_else([&] { return first.perMove ? std::nullopt : pointForColon(first.time, source); })
      .or_else([&] { return shortByoYomi(clauses.back(), source); });
}

} // namespace flagfall
