#include "support/phone.h"

namespace flagfall {
namespace {

std::string edited(const std::string& control, std::initializer_list<std::string_view> taps) {
  Phone phone(control);
  phone.tap({"Time control", "Custom"});
  phone.tap(taps);
  phone.tap({"Use this control"});
  return print(*phone.model().clock.control);
}

TEST(TimeControl, APresetIsTwoTapsFromTheFaceWithNoScrolling) {
  Phone phone("5", {320, 568});
  phone.tap({"Time control"});
  EXPECT_TRUE(phone.find("Content")->box.Contains(phone.placeOf(*phone.find("30"))));
  phone.tap({"15+10"});
  EXPECT_EQ(phone.text("Player 1 time"), "15:00");
}

TEST(TimeControl, WhatCannotBeReadLeavesTheControlAsItIs) {
  Phone phone("5");
  phone.tap({"Time control"});
  phone.act(TypeControl{"180+2"});
  phone.tap({"Use this control"});
  EXPECT_EQ(print(*phone.model().clock.control), "5");
  phone.tap({"180 seconds", "Use this control"});
  EXPECT_EQ(print(*phone.model().clock.control), "3+2");
}

TEST(TimeControl, ADeletedControlCanBePutBack) {
  Phone phone("7+7");
  phone.tap({"Time control", "Save", "Delete Saved: 7+7"});
  EXPECT_TRUE(phone.model().library.saved.empty());
  phone.tap({"Undo delete"});
  phone.restart();
  EXPECT_THAT(phone.model().library.saved, testing::ElementsAre("7+7"));
}

TEST(Editor, SteppersAloneReachEveryKindOfControl) {
  EXPECT_EQ(edited("5", {"Increase Time", "Increase Increment"}), "6+1");
  EXPECT_EQ(edited("5+3", {"Method: Delay", "Rule set: US Chess"}), "5 d3 uscf");
  EXPECT_EQ(edited("5", {"Method: Bronstein", "Increase Bronstein"}), "5 b1");
  EXPECT_EQ(
      edited("5+3", {"Fine steps for Increment", "Increase Increment: Tenths", "Increase Increment: Milliseconds"}),
      "5+3.101");
  EXPECT_EQ(edited("90+30", {"Add a period", "Rule set: FIDE"}), "40/90+30, 30+30 fide");
  EXPECT_EQ(edited("40/120, 60", {"Increase Moves of period 2"}), "40/120, 1/60");
  EXPECT_EQ(edited("40/120, 60", {"Remove period 2"}), "120");
  EXPECT_EQ(edited("5+3", {"Double-flag", "Increase Bonus"}), "5 + (6s to 30s)");
  EXPECT_EQ(edited("5", {"Byo-yomi", "Decrease Periods"}), "5 + 4x30s");
  EXPECT_EQ(edited("5", {"Canadian", "Increase Block"}), "5 + 25 in 6m");
  EXPECT_EQ(edited("25", {"Count-up"}), "25 count-up");
  EXPECT_EQ(edited("5 vs 3", {"Hourglass"}), "hourglass 1");
  EXPECT_EQ(edited("5", {"Per move", "Increase Time"}), "35s/move");
}

TEST(Editor, EachPlayersFieldsAreTheirOwn) {
  EXPECT_EQ(edited("5", {"Different times", "Edit: Player 2 (far)", "Decrease Time", "Armageddon"}),
            "5 vs 4 armageddon");
  EXPECT_EQ(edited("5+3 vs 1", {"Swap sides"}), "1 vs 5+3");
}

TEST(SetTheClock, AReplacedClockStartsFromGivenTimesInOvertimeToo) {
  Phone phone("10 + 5x30s");
  phone.tap({"Adjust", "More", "Set the clock", "Stage of Player 1: Overtime", "Decrease Periods left of Player 1",
             "Decrease Time of Player 2", "Increase Moves made of Player 1", "Side to move: Black", "Set these times"});
  EXPECT_EQ(phone.model().clock.sides, (PerPlayer<Side>{{30s, 1, 0, true, 4}, {9min}}));
  phone.tap({"Resume"});
  EXPECT_EQ(phone.text("Game status"), "Player 2 to move");
}

TEST(SetTheClock, AGivenMoveCountSetsThePeriodAndGivesNoTime) {
  Phone phone("1/5m, 30");
  phone.tap({"Adjust", "More", "Set the clock", "Increase Moves made of Player 1", "Set these times"});
  EXPECT_EQ(phone.model().clock.sides.one, (Side{5min, 1, 1}));
}

} // namespace
} // namespace flagfall
