#pragma once

#include "clock/side.h"

#include <algorithm>
#include <variant>

namespace flagfall {

enum class Tally : std::uint8_t { None, Periods, Moves };

// What a player holds on entering overtime.
struct Grant {
  Duration time{};
  int tally = 0;
  Tally counts = Tally::None;
};

struct NoOvertime {
  static Grant grant() { return {}; }
  static void press(Side& /*side*/) {}
  bool operator==(const NoOvertime&) const = default;
};

// Johan Wästlund's system: extra time that can save a draw but never win.
struct DoubleFlag {
  Duration bonus;
  Duration ceiling;
  Grant grant() const { return {.time = ceiling}; }
  void press(Side& side) const {
    side.left = std::max(side.left, std::min(side.left + bonus, (ceiling + side.left) / 2));
  }
  bool operator==(const DoubleFlag&) const = default;
};

struct ByoYomi {
  int periods;
  Duration length;
  Grant grant() const { return {length, periods, Tally::Periods}; }
  void press(Side& side) const { side.left = std::max(side.left, length); }
  bool operator==(const ByoYomi&) const = default;
};

struct Canadian {
  int moves;
  Duration block;
  Grant grant() const { return {block, moves, Tally::Moves}; }
  void press(Side& side) const {
    if (--side.tally > 0) return;
    side.tally = moves;
    side.left = std::max(side.left, block);
  }
  bool operator==(const Canadian&) const = default;
};

struct CountUp {
  static Grant grant() { return {}; }
  static void press(Side& /*side*/) {}
  bool operator==(const CountUp&) const = default;
};

using Overtime = std::variant<NoOvertime, DoubleFlag, ByoYomi, Canadian, CountUp>;

inline Grant grantOf(const Overtime& overtime) {
  return std::visit([](const auto& kind) { return kind.grant(); }, overtime);
}

inline void pressInOvertime(const Overtime& overtime, Side& side) {
  std::visit([&](const auto& kind) { kind.press(side); }, overtime);
}

} // namespace flagfall
