// Stores written by released versions. The files never change: every later version must open them to these times.
#include "support/basics.h"
#include "support/fake_browser.h"
#include "support/store_file.h"

namespace flagfall {
namespace {

using Times = PerPlayer<Duration>;

Times timesOf(const Clock& clock) { return {clock.sides.one.left, clock.sides.two.left}; }

// Opened this long after its last save.
Table opened(const std::string& name, Duration away) {
  FakeBrowser browser{.disk = diskIn(fileText("fixtures/" + name))};
  Fields seen(browser.disk.at("now/seen"));
  seen.word();
  browser.time.wall = static_cast<double>((seen.duration() + away).count());
  return Table(browser);
}

Clock pastClock(Table& table, std::size_t index) {
  table.act(Open{Screen::PastGames});
  table.act(OpenPastGame{index});
  EXPECT_EQ(table.model.feedback, "");
  return finalClock(table.model.review.past.value().game);
}

TEST(FormatOne, ARunningGameSettingsAndControlsOpenWhole) {
  const Table table = opened("v1-every-system.txt", 2s);
  EXPECT_EQ(table.notice(), "");
  EXPECT_EQ(timesOf(table.model.clock), (Times{310s, 304s}));
  EXPECT_EQ(table.model.clock.white, two);
  EXPECT_EQ(table.model.current.matchBefore, (Score{2, 0}));
  EXPECT_EQ(table.model.library.settings, (Settings{.countdownSound = false,
                                                    .light = true,
                                                    .layout = Layout::Upright,
                                                    .tenths = Tenths::UnderTenSeconds,
                                                    .readFrom = Edge::Top}));
  EXPECT_THAT(table.model.library.saved, testing::ElementsAre("45 d5"));
}

// In each, Player 1 thought 20 s and Player 2 3 s for up to three moves.
TEST(FormatOne, PastGamesInEverySystemReplayToTheSameTimes) {
  const std::map<std::string, Times> expected{
      {"1", {0s, 54s}},
      {"1+5 fide", {20s, 71s}},
      {"1 b5", {15s, 60s}},
      {"1 d5", {15s, 60s}},
      {"hourglass 1", {9s, 111s}},
      {"30s/move", {30s, 30s}},
      {"2/1+0, 1+5 fide", {70s, 121s}},
      {"3/50s+1, 1+1 fide", {54s, 105s}},
      {"1/1m", {180s, 231s}},
      {"30s+1 uscf", {0s, 25s}},
      {"50s vs 1 armageddon", {10s, 31s}}, // Player 2 is White, and so waited out the first 20 s too
      {"45s + (5s to 30s)", {20s, 36s}},
      {"30s + 3x15s", {15s, 21s}},
      {"30s + 2 in 1m", {60s, 21s}},
      {"30s count-up", {-30s, 21s}},
      {"5+3", {302s, 302s}},
  };
  Table table = opened("v1-every-system.txt", 0s);
  ASSERT_EQ(table.model.library.past.size(), expected.size());
  for (std::size_t index = 0; index < expected.size(); ++index) {
    const std::string control = table.model.library.past[index].control;
    const Clock clock = pastClock(table, index);
    EXPECT_EQ(clock.sides.one.left, expected.at(control).one) << control;
    EXPECT_EQ(clock.sides.two.left, expected.at(control).two) << control;
  }
}

TEST(FormatOne, EveryKindOfCorrectionAndAHandOverReplayToTheSameTimes) {
  Table table = opened("v1-every-correction.txt", 1h);
  EXPECT_EQ(table.notice(), "");
  EXPECT_EQ(timesOf(table.model.clock), (Times{27'500ms, 570s}));
  const Clock past = pastClock(table, 0);
  EXPECT_EQ(past.sides, table.model.clock.sides);
  EXPECT_EQ(past.sides.one.moves, 8);
  EXPECT_EQ(resultOf(past), Result::Draw);
}

} // namespace
} // namespace flagfall
