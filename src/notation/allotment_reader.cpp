#include "notation/allotment_reader.h"

#include "notation/ambiguity.h"
#include "notation/bare_numbers.h"
#include "notation/limits.h"

namespace flagfall {
namespace {

using Shape = Clause::Shape;

struct Amount {
  std::string_view text;
  Method method;
  int period; // the one that it was written after
  int fromMove;
};

Method methodOf(Kind named, Duration amount) {
  if (amount == 0ms) return SuddenDeath{};
  if (named == Kind::Delay) return SimpleDelay{amount};
  if (named == Kind::Bronstein) return Bronstein{amount};
  return Fischer{amount};
}

class AllotmentReader {
public:
  AllotmentReader(std::span<const Clause> clauses, const Spelling& spelling) : clauses_(clauses), spelling_(spelling) {}

  std::expected<Allotment, Refusal> read() {
    if (!spelling_.pgn) refusal_ = ambiguityIn(clauses_, spelling_.source);
    for (const Clause& clause : clauses_) {
      if (!refusal_) add(clause);
    }
    if (!refusal_) spreadAmounts();
    if (!refusal_) applyLabel();
    if (refusal_) return std::unexpected(*refusal_);
    return allotment_;
  }

private:
  std::vector<Period>& periods() { return allotment_.periods; }
  bool lastIsOpen() const { return !allotment_.periods.empty() && allotment_.periods.back().moves == 0; }
  bool labelled(Kind kind) const { return spelling_.label.kind == kind; }

  void refuse(std::string_view word, std::string_view cause, std::string_view example = "5+3") {
    if (!refusal_) refusal_ = cannotRead(word, cause, example);
  }

  void offerBoth(std::string_view word, Offer first, Offer second) {
    if (!refusal_) refusal_ = eitherOf(spelling_.source, word, std::move(first), std::move(second));
  }

  Duration in(Duration bareUnit, const WrittenTime& time) {
    const std::int64_t millionths = time.millionths * (time.bare() ? bareUnit.count() : 1);
    if (millionths % million != 0) refuse(time.text, "times are exact to a millisecond and no finer");
    return Duration(millionths / million);
  }

  Duration baseTime(const Clause& clause) {
    const WrittenTime& time = clause.time;
    if (!time.bare() || spelling_.pgn) return in(1s, time);
    const std::string number(time.text);
    const Clause& first = clauses_.front();
    const bool inNotice = (first.shape == Shape::MovesSlashTime || first.shape == Shape::MovesInTime) &&
                          first.count >= fewestMovesInNotices;
    if (inNotice && time.millionths >= million && time.millionths < 3 * million) {
      if (time.millionths % million == 0) return in(1h, time);
      offerBoth(time.text, {number + " hours", number + "h"}, {number + " minutes", number + "m"});
    }
    if (clause.forTheRest || time.millionths < minutesOrSeconds * million) return in(1min, time);
    if (time.millionths == minutesOrSeconds * million) {
      offerBoth(time.text, {number + " minutes", "3h"}, {number + " seconds", "3m"});
    }
    return in(1s, time);
  }

  bool isAmount(const Clause& clause) const {
    if (clause.method != Kind::End || clause.perMove) return true;
    if (!clause.added() || allotment_.periods.empty()) return false;
    const WrittenTime& time = clause.time;
    const bool inSeconds = !time.bare() && time.unit < 1min;
    if (clause.shape != Shape::Time || clause.forTheRest)
      return inSeconds && clause.shape != Shape::MovesSlashTime && clause.shape != Shape::MovesInTime;
    return clause.link == Kind::Bar || time.unit < 1min || Duration(time.millionths / million) < 5min;
  }

  // "2 x 15 min" is 15 minutes for each of the two players.
  bool isTimeForEach(const Clause& clause) const {
    return &clause == &clauses_.front() && clause.shape == Shape::Repeats && clause.count == 2 &&
           (clause.time.bare() || clause.time.unit >= 1min) && !labelled(Kind::ByoYomi);
  }

  void add(const Clause& clause) {
    const bool hasCount = clause.shape != Shape::Time && clause.shape != Shape::Range;
    const bool canadian = labelled(Kind::Canadian)
                              ? hasCount && (periods().empty() || lastIsOpen())
                              : clause.shape == Shape::MovesInTime && clause.added() && lastIsOpen();
    const bool oneByoYomi = labelled(Kind::ByoYomi) && !hasCount && &clause == &clauses_.back() && clauses_.size() > 1;
    if (!endsIn<NoOvertime>(allotment_)) {
      refuse(clause.text, "nothing can follow overtime", "10 + 5x30s");
    } else if (clause.shape == Shape::Range) {
      addOvertime(clause, DoubleFlag{in(1s, clause.time), in(1s, clause.upTo)});
    } else if (isTimeForEach(clause)) {
      periods().push_back({baseTime(clause), 0, SuddenDeath{}});
    } else if (clause.shape == Shape::Repeats || oneByoYomi) {
      addOvertime(clause, ByoYomi{oneByoYomi ? 1 : clause.count, in(1s, clause.time)});
    } else if (canadian) {
      const bool inSeconds = clause.time.millionths > minutesOrSeconds * million;
      addOvertime(clause, Canadian{clause.count, in(inSeconds ? 1s : 1min, clause.time)});
    } else if (isAmount(clause)) {
      addAmount(clause);
    } else {
      addPeriod(clause);
    }
  }

  void addOvertime(const Clause& clause, const Overtime& overtime) {
    if (clause.fromMove > 0) refuse(clause.text, "overtime starts when the main time ends", "10 + 5x30s");
    if (periods().empty()) periods().emplace_back();
    allotment_.overtime = overtime;
  }

  void addAmount(const Clause& clause) {
    const Duration amount = in(1s, clause.time);
    if (periods().empty() && clause.method == Kind::End && clause.shape == Shape::Time && clause.fromMove <= 1) {
      periods().push_back({amount, 0, PerMove{}});
    } else if (periods().empty()) {
      refuse(clause.text, "give the main time first", "5 d3");
    } else if (clause.shape != Shape::Time && (clause.shape != Shape::TimeForMoves || !lastIsOpen())) {
      refuse(clause.text, "a move count belongs to a period", "40/90+30, 30+30");
    } else {
      if (clause.shape == Shape::TimeForMoves) periods().back().moves = movesOf(clause); // "90 min + 30 s for 40 moves"
      amounts_.push_back({clause.text, methodOf(clause.method, amount), periodCount(allotment_) - 1, clause.fromMove});
    }
  }

  int movesOf(const Clause& clause) {
    if (clause.shape != Shape::Time && clause.count == 0) refuse("0", "a period has 1 to 999 moves", "40/90, 30");
    return clause.count;
  }

  // "3 2" is how some sites write 3+2.
  void refuseIfIncrement(const Clause& clause) {
    const bool plain = clause.shape == Shape::Time && !clause.forTheRest && clause.fromMove == 0;
    if (!plain || clause.link != Kind::End || !lastIsOpen()) return;
    const std::string time(clause.time.text);
    offerBoth(clause.time.text, {"an increment of " + time, "+ " + time + "/move"},
              {"another period of " + time, ", " + time});
  }

  // In "120 min/40 moves, 60/20" the first period has shown which number is which.
  bool putsTimeFirst(const Clause& clause) const {
    return clauses_.front().shape == Shape::TimeForMoves && clause.shape == Shape::MovesSlashTime &&
           !clause.movesNamed && clause.time.bare() && clause.time.millionths % million == 0 &&
           clause.time.millionths >= 3 * million && clause.time.millionths < clause.count * million;
  }

  void addPeriod(const Clause& clause) {
    if (clause.added() && periods().empty()) refuse(clause.text, "give the main time first");
    refuseIfIncrement(clause);
    const int last = periodCount(allotment_) - 1;
    const int soFar = last < 0 ? 0 : lastMoveOf(allotment_, last);
    if (clause.fromMove > soFar + 1 && lastIsOpen()) {
      periods().back().moves = clause.fromMove - 1 - soFar; // "90 min + 30 min after move 40"
    } else if (clause.fromMove > 0 && (clause.fromMove != soFar + 1 || lastIsOpen())) {
      refuse(clause.text, "the periods before it end at another move", "40/90, 30");
    }
    if (clause.fromMove > 0) topUps_.push_back(last + 1);
    periods().push_back(putsTimeFirst(clause)
                            ? Period{clause.count * 1min, static_cast<int>(clause.time.millionths / million), {}}
                            : Period{baseTime(clause), movesOf(clause), {}});
    if (periodCount(allotment_) > mostPeriods)
      refuse(clause.text, "a control has at most 4 periods", "40/120, 20/60, 30");
  }

  // The period that begins at this move, made by a split if there is none.
  int periodBeginningAt(const Amount& amount) {
    const int index = periodAfter(allotment_, amount.fromMove - 1);
    const int into = amount.fromMove - 1 - (index == 0 ? 0 : lastMoveOf(allotment_, index - 1));
    const bool repeats = !lastIsOpen() && index >= periodCount(allotment_) - 1;
    if (repeats && (into > 0 || index >= periodCount(allotment_))) {
      refuse(amount.text, "it would start inside a period that repeats", "40/120, 30+30 from move 41");
    }
    if (into == 0 || refusal_) return index;
    const Period whole = periodAt(allotment_, index);
    periods()[static_cast<std::size_t>(index)].moves = into;
    periods().insert(periods().begin() + index + 1, {0ms, std::max(whole.moves - into, 0), whole.method});
    return index + 1;
  }

  void cover(int first, int last, const Amount& amount) {
    for (int index = first; index <= last; ++index) {
      Method& method = periods()[static_cast<std::size_t>(index)].method;
      if (termsOf(method).alone) refuse(amount.text, "per-move time has no increment or delay", "30s/move");
      method = amount.method;
    }
  }

  void spreadAmounts() {
    const int last = periodCount(allotment_) - 1;
    int previous = -1;
    for (const Amount& amount : amounts_) {
      if (amount.fromMove > 0) continue;
      if (amount.period == previous) refuse(amount.text, "this period already has an increment or delay");
      const bool coversAll = amounts_.size() == 1 && amount.period == last && !spelling_.pgn;
      int through = amount.period;
      while (std::ranges::contains(topUps_, through + 1)) ++through;
      cover(coversAll ? 0 : amount.period, through, amount);
      previous = amount.period;
    }
    for (const Amount& amount : amounts_) {
      if (amount.fromMove == 0 || refusal_) continue;
      const int first = periodBeginningAt(amount);
      // It holds until a later period names its own.
      const auto later = [&](const Amount& other) { return other.period > amount.period && other.fromMove == 0; };
      const auto own = std::ranges::find_if(amounts_, later);
      const int added = periodCount(allotment_) - 1 - last;
      cover(first, (own == amounts_.end() ? last : own->period - 1) + added, amount);
    }
  }

  void applyLabel() {
    const std::string_view word = spelling_.label.text;
    if (labelled(Kind::Hourglass)) {
      if (periods().front().method != Method{}) refuse(word, "it has no increment or delay", "hourglass 1");
      periods().front().method = Hourglass{};
    } else if (labelled(Kind::CountUp)) {
      if (!endsIn<NoOvertime>(allotment_)) refuse(word, "there is already an overtime", "25 count-up");
      allotment_.overtime = CountUp{};
    } else if (labelled(Kind::ByoYomi) && !endsIn<ByoYomi>(allotment_) && !endsIn<Canadian>(allotment_)) {
      refuse(word, "give its periods and their length", "10 + 5x30s");
    } else if (labelled(Kind::Canadian) && !endsIn<Canadian>(allotment_)) {
      refuse(word, "give its moves and their time", "10 + 25 in 5m");
    } else if (labelled(Kind::DoubleFlag) && !endsIn<DoubleFlag>(allotment_)) {
      refuse(word, "give its bonus and extra time", "5 + (5s to 30s)");
    }
  }

  std::span<const Clause> clauses_;
  const Spelling& spelling_;
  Allotment allotment_;
  std::vector<Amount> amounts_;
  std::vector<int> topUps_; // periods written as time added at a move, through which an increment goes on
  std::optional<Refusal> refusal_;
};

} // namespace

std::expected<Allotment, Refusal> allotmentOf(std::span<const Clause> clauses, const Spelling& spelling) {
  return AllotmentReader(clauses, spelling).read();
}

} // namespace flagfall
