#include "notation/clauses.h"

#include <algorithm>

namespace flagfall {
namespace {

using Shape = Clause::Shape;
using Kinds = std::initializer_list<Kind>;

class Grammar {
public:
  explicit Grammar(std::span<const Token> tokens) : tokens_(tokens) {}

  std::expected<std::vector<Clause>, Refusal> parse() {
    std::vector<Clause> clauses;
    // "Bronstein 25+10" names the method of the amounts to come.
    const Kind named = isMethod(0) ? next().kind : Kind::End;
    while (!refusal_ && !is(0, {Kind::End})) {
      Clause clause{.link = link()};
      if (is(0, {Kind::End}) && clause.added()) refuse(tokens_[at_ - 1].text, "a time must follow it");
      if (is(0, {Kind::End})) break;
      const std::size_t first = at_;
      body(clause);
      while (!refusal_ && qualifier(clause)) {}
      if (refusal_) break;
      clause.text = textSince(first);
      const bool plainAmount = clause.added() && clause.shape == Shape::Time && clause.time.unit < 1min;
      if (plainAmount && clause.method == Kind::End) clause.method = named;
      clauses.push_back(clause);
    }
    const auto hasMethod = [](const Clause& clause) { return clause.method != Kind::End; };
    if (named != Kind::End && std::ranges::none_of(clauses, hasMethod)) {
      refuse(tokens_.front().text, "give the main time, then the seconds for each move");
    }
    if (refusal_) return std::unexpected(*refusal_);
    return clauses;
  }

private:
  Token peek(std::size_t ahead) const { return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead] : Token{}; }
  bool is(std::size_t ahead, Kinds kinds) const { return std::ranges::contains(kinds, peek(ahead).kind); }
  bool isTime(std::size_t ahead) const { return is(ahead, {Kind::Number, Kind::ClockTime}); }
  bool isMethod(std::size_t ahead) const { return is(ahead, {Kind::Increment, Kind::Delay, Kind::Bronstein}); }
  bool isCount(std::size_t ahead) const { return is(ahead, {Kind::Number}) && !is(ahead + 1, {Kind::Unit}); }
  std::size_t past(std::size_t ahead, Kinds kinds) const {
    while (is(ahead, kinds)) ++ahead;
    return ahead;
  }
  Token next() { return tokens_[at_++]; }
  bool take(Kinds kinds) {
    if (!is(0, kinds)) return false;
    ++at_;
    return true;
  }
  std::string_view textSince(std::size_t first) const {
    const std::string_view last = tokens_[at_ - 1].text;
    return {tokens_[first].text.data(), last.data() + last.size()};
  }
  void refuse(std::string_view word, std::string_view cause, std::string_view example = "5+3") {
    if (!refusal_) refusal_ = cannotRead(word, cause, example);
  }
  void refuseHere(std::string_view wanted) {
    if (is(0, {Kind::End})) return refuse(tokens_.back().text, std::string(wanted) + " must follow it");
    refuse(peek(0).text, std::string(wanted) + " belongs here");
  }

  Kind link() {
    // "25 min / 10 sec" is an increment.
    if (at_ > 0 && is(0, {Kind::Slash}) && is(2, {Kind::Unit}) && peek(2).value <= 1000) {
      ++at_;
      return Kind::Bar;
    }
    if (at_ > 0 && is(0, {Kind::Slash}) && isMethod(1)) ++at_; // "G/25/d5"
    Kind strongest = Kind::End;
    while (is(0, {Kind::Plus, Kind::Bar, Kind::Comma})) {
      const Kind kind = next().kind;
      if (strongest == Kind::End || kind < strongest) strongest = kind;
    }
    return strongest;
  }

  int count() {
    if (!is(0, {Kind::Number})) {
      refuseHere("a whole number");
      return 0;
    }
    const Token number = next();
    if (number.value % million != 0) refuse(number.text, "a count is a whole number", "40/90, 30");
    return static_cast<int>(number.value / million);
  }

  // A method's name belongs to the time after it, if there is one: "5 delay 3", but "5 min, 3 s delay".
  bool methodTrails(std::size_t ahead) const {
    return isMethod(ahead) && !isTime(past(ahead + 1, {Kind::Slash, Kind::Colon, Kind::Plus}));
  }
  bool perMoveAt(std::size_t ahead) const {
    const std::size_t noun = past(ahead, {Kind::Slash, Kind::For, Kind::To, Kind::After});
    return is(noun, {Kind::Move}) && !is(noun + 1, {Kind::Number});
  }

  // The unit of a part that goes on with the time so far: "1h 30min", "1h30". Zero if there is none.
  Duration continuation(Duration unitSoFar) const {
    if (!is(0, {Kind::Number})) return 0ms;
    const std::string_view before = tokens_[at_ - 1].text;
    const bool glued = before.data() + before.size() == peek(0).text.data();
    if (is(1, {Kind::Unit})) {
      // In "15 min 10 sec per move" the seconds are the increment.
      const bool isAmount = !glued && (methodTrails(2) || perMoveAt(2));
      return Duration(peek(1).value) < unitSoFar && !isAmount ? Duration(peek(1).value) : 0ms;
    }
    const bool isCountToo = is(1, {Kind::Slash, Kind::In, Kind::Move, Kind::Times}) && !glued;
    const bool follows = glued ? unitSoFar >= 1min : unitSoFar == 1h;
    return follows && !isCountToo && peek(0).value < 60 * million ? unitSoFar / 60 : 0ms;
  }

  WrittenTime time() {
    if (!isTime(0)) {
      refuseHere("a time");
      return {};
    }
    const std::size_t first = at_;
    const Token number = next();
    if (number.kind == Kind::ClockTime) {
      // "1:30 h" is hours and minutes; any other unit repeats what the clock face says.
      const bool hours = is(0, {Kind::Unit}) && next().value == 3'600'000 && std::ranges::count(number.text, ':') == 1;
      const Duration shown = std::min<Duration>(Duration(number.value) * (hours ? 60 : 1), 1000h); // no overflow below
      return {textSince(first), shown.count() * million, 1min};
    }
    if (!is(0, {Kind::Unit})) return {number.text, number.value};
    WrittenTime written{.unit = Duration(next().value)};
    written.millionths = number.value * written.unit.count();
    for (Duration unit = continuation(written.unit); unit > 0ms; unit = continuation(unit)) {
      written.millionths += next().value * unit.count();
      take({Kind::Unit});
    }
    written.text = textSince(first);
    return written;
  }

  bool countLeads(Clause& clause) {
    const std::size_t sign = past(1, {Kind::Move});
    if (!isCount(0) || !is(sign, {Kind::Slash, Kind::In, Kind::Colon}) || !isTime(sign + 1)) return false;
    if (sign == 1 && is(3, {Kind::Move})) return false; // "90/40 moves"
    clause.shape = is(sign, {Kind::In}) ? Shape::MovesInTime : Shape::MovesSlashTime;
    clause.movesNamed = sign > 1;
    clause.count = count();
    at_ += sign;
    clause.time = time();
    return true;
  }

  void body(Clause& clause) {
    if (isMethod(0)) {
      clause.method = next().kind;
      at_ += past(0, {Kind::Slash, Kind::Colon, Kind::Plus, Kind::Move});
      clause.time = time();
    } else if (is(past(0, {Kind::For}), {Kind::Rest})) {
      at_ += past(0, {Kind::For, Kind::Rest, Kind::Move});
      take({Kind::Slash, Kind::In, Kind::Colon});
      clause.forTheRest = true;
      clause.time = time();
    } else if (isCount(0) && is(1, {Kind::Times, Kind::Star})) {
      clause.shape = Shape::Repeats;
      clause.count = count();
      ++at_;
      clause.time = time();
      take({Kind::Times});
    } else if (!countLeads(clause)) {
      clause.time = time();
      timeLeads(clause);
    }
  }

  void timeLeads(Clause& clause) {
    if (is(0, {Kind::To}) && isTime(1)) {
      ++at_;
      clause.shape = Shape::Range;
      clause.upTo = time();
    } else if (take({Kind::Times, Kind::Star})) {
      clause.shape = Shape::Repeats;
      clause.count = count();
      take({Kind::Times});
    }
  }

  bool countTrails(Clause& clause) {
    const std::size_t number = past(0, {Kind::Slash, Kind::For, Kind::In});
    clause.movesNamed = is(number + 1, {Kind::Move});
    const bool leadsNext = number == 0 && (!clause.movesNamed || is(2, {Kind::In, Kind::Slash, Kind::Colon}));
    if (!isCount(number) || leadsNext) return false;
    at_ += number;
    clause.shape = Shape::TimeForMoves;
    clause.count = count();
    take({Kind::Move});
    return true;
  }

  bool restTrails(Clause& clause) {
    const std::size_t noun = past(0, {Kind::Slash, Kind::For, Kind::To, Kind::In});
    const std::size_t end = past(noun, {Kind::Rest, Kind::Move});
    const bool leadsNext = noun == 0 && isTime(past(end, {Kind::Slash, Kind::In, Kind::Colon})); // "40/2 SD/1"
    if (!is(noun, {Kind::Rest}) || leadsNext) return false;
    at_ += end;
    clause.forTheRest = true;
    return true;
  }

  bool startTrails(Clause& clause) {
    const std::size_t word = past(0, {Kind::Comma});
    if (!is(word, {Kind::From, Kind::After, Kind::At})) return false;
    const Kind kind = peek(word).kind;
    at_ += past(word, {Kind::From, Kind::After, Kind::At, Kind::Plus, Kind::Move});
    const int move = count();
    // Notices say both "at move 40" and "at move 41" for what follows the 40th.
    clause.fromMove = move + (kind == Kind::After || (kind == Kind::At && move % 10 != 1) ? 1 : 0);
    if (!refusal_ && clause.fromMove == 0) refuse("0", "the first move is move 1", "90+30 from move 1");
    take({Kind::Move});
    return true;
  }

  bool qualifier(Clause& clause) {
    if (methodTrails(0) && clause.shape == Shape::Time && clause.method == Kind::End) {
      clause.method = next().kind;
      return true;
    }
    if (perMoveAt(0)) {
      at_ += past(0, {Kind::Slash, Kind::For, Kind::To, Kind::After}) + 1;
      clause.perMove = true;
      return true;
    }
    if (clause.fromMove == 0 && startTrails(clause)) return true;
    return clause.shape == Shape::Time && (restTrails(clause) || (!clause.forTheRest && countTrails(clause)));
  }

  std::span<const Token> tokens_;
  std::size_t at_ = 0;
  std::optional<Refusal> refusal_;
};

} // namespace

std::expected<std::vector<Clause>, Refusal> clausesIn(std::span<const Token> tokens) { return Grammar(tokens).parse(); }

} // namespace flagfall
