#include "app/captions.h"
#include "notation/link.h"
#include "support/basics.h"
#include "support/fake_browser.h"

namespace flagfall {
namespace {

using testing::HasSubstr;

void closeFor(Table& table, Duration away) {
  table.setVisible(false);
  table.browser.stepWall(away);
  table.restart();
}

TEST(Restart, TheGameGoesOnWithTheTimeAwayChargedAndTold) {
  Table table("5+3");
  table.play(40);
  table.wait(10s);
  closeFor(table, 75s);
  EXPECT_EQ(table.left(one), 380s - 85s);
  EXPECT_EQ(statusOf(table.model.clock), "Player 1 to move");
  EXPECT_THAT(table.notice(), HasSubstr("Away for 1:15"));
}

TEST(Restart, AQuickReloadNeedsNoNotice) {
  Table table("5");
  table.play(1);
  closeFor(table, 800ms);
  EXPECT_EQ(table.notice(), "");
  EXPECT_EQ(table.left(one), 298'200ms);
}

TEST(Restart, TimeAwayTreatedAsAPauseIsGivenBackAndThinkingSinceIsNot) {
  Table table("5");
  table.play(0);
  table.wait(10s);
  closeFor(table, 75s);
  table.wait(2s);
  table.act(AcceptOffer{});
  EXPECT_EQ(table.left(one), 288s);
  EXPECT_EQ(statusOf(table.model.clock), "Paused");
}

TEST(Restart, AFlagThatFellMeanwhileCanBeTreatedAsAPauseEvenAfterAnotherRestart) {
  Table table("1");
  table.play(0);
  table.wait(10s);
  closeFor(table, 1h);
  table.wait(2min);
  closeFor(table, 1h);
  EXPECT_THAT(table.notice(), HasSubstr("a flag fell"));
  table.act(AcceptOffer{});
  EXPECT_EQ(table.left(one), 50s);
}

TEST(Restart, AFlagThatFellInViewIsNotExcused) {
  Table table("1");
  table.play(0);
  table.watch(61s);
  table.browser.stepWall(1h);
  table.restart();
  EXPECT_EQ(table.notice(), "");
  EXPECT_EQ(statusOf(table.model.clock), "Player 1 ran out of time");
}

TEST(Restart, AfterACrashTheTimeAwayIsCountedFromAtMostTwentySecondsBefore) {
  Table table("90");
  table.play(0);
  table.watch(10min + 19s);
  table.browser.stepWall(1min);
  table.restart();
  EXPECT_THAT(table.notice(), HasSubstr("Away for 1:19"));
}

TEST(Restart, AnEarlierChangeOfTheSystemTimeIsNotCharged) {
  Table table("90");
  table.play(0);
  table.browser.stepWall(1h);
  table.wait(1s);
  table.restart();
  EXPECT_EQ(table.left(one), 90min - 1s);
}

TEST(Restart, SettingsControlsAndTheLastControlAreKept) {
  Table table("15+10");
  table.act(ChangeSettings{{.flagSound = false, .light = true, .layout = Layout::Upright, .tenths = Tenths::Never}});
  table.act(TypeControl{"G/45;d5"});
  table.act(SaveControl{});
  const Library before = table.model.library;
  table.restart();
  EXPECT_TRUE(table.model.library == before);
  EXPECT_THAT(before.saved, testing::ElementsAre("45 d5"));
  EXPECT_EQ(table.left(one), 15min);
}

TEST(History, KeepsTheLastTwoHundredGames) {
  Table table("5");
  for (int game = 0; game < 203; ++game) {
    table.play(1);
    table.act(FinishGame{Result::Draw});
  }
  table.restart();
  EXPECT_EQ(table.model.library.past.size(), 200U);
  EXPECT_EQ(table.browser.read("past/").entries.size(), 200U);
}

TEST(History, ADeletedGameCanBePutBackUntilItsScreenCloses) {
  Table table("5");
  table.play(2);
  table.act(FinishGame{Result::Draw});
  table.act(Open{Screen::PastGames});
  table.act(DeletePastGame{0});
  table.act(Undelete{});
  table.act(OpenPastGame{0});
  EXPECT_EQ(table.model.review.sheet.moves.size(), 4U);
  table.act(Back{});
  table.act(DeletePastGame{0});
  table.act(Back{});
  EXPECT_TRUE(table.browser.read("past/").entries.empty());
}

TEST(Saving, APressWritesNoMoreLateInAGameThanEarly) {
  Table table("90+30");
  const auto mostWritten = [&] {
    std::size_t most = 0;
    for (int press = 0; press < 64; ++press) {
      std::size_t bytes = 0;
      const Effects effects = update(table.model, Play{Press{table.model.clock.toMove}}, table.browser.time);
      for (const Write& write : std::get<Save>(effects.back()).writes) bytes += write.value.value().size();
      most = std::max(most, bytes);
    }
    return most;
  };
  table.play(0);
  const std::size_t early = mostWritten();
  table.play(500);
  EXPECT_LE(mostWritten(), early + 2); // the count of events has gained two digits
}

TEST(Damage, AStoreCutOffAtAnyByteGivesItsValidPartOrSaysThatItCannot) {
  Table whole("5+3");
  whole.act(ChangeSettings{{.light = true}});
  whole.play(18, 1234ms);
  const Game& game = whole.model.current.game;
  for (const auto& [key, value] : whole.browser.disk) {
    for (std::size_t length = 0; length < value.size(); ++length) {
      FakeBrowser browser = whole.browser;
      browser.disk[key].resize(length);
      const Table table(browser);
      const std::size_t events = table.model.current.game.steps().size();
      SCOPED_TRACE(key + " cut to " + std::to_string(length));
      if (!key.starts_with("now/game/") && key != "now/seen") {
        ASSERT_EQ(table.model.clock, whole.model.clock);
        continue;
      }
      ASSERT_THAT(table.notice(), HasSubstr("damaged"));
      if (events == 0) continue;
      ASSERT_EQ(table.model.clock.phase, Phase::Paused);
      // Less the pause that ends it, what was read is the true game up to that event.
      const Game::Step& last = game.steps().at(events - 2);
      ASSERT_EQ(table.model.clock.sides,
                press(last.before.clock, std::get<Press>(last.event.command).player).value().sides);
    }
  }
}

TEST(Damage, APageWithALineTooManyIsReportedOnce) {
  Table table("90");
  table.play(1);
  table.browser.disk["now/game/0000000"] += table.browser.disk.at("now/game/0000001");
  table.browser.disk.erase("now/game/0000001");
  table.restart();
  EXPECT_THAT(table.notice(), HasSubstr("damaged"));
  table.restart();
  EXPECT_EQ(table.notice(), "");
}

TEST(Damage, EventsAfterAMissingPageAreNotReplayedAndTheOriginalIsKept) {
  Table table("90");
  table.play(40);
  table.browser.disk.erase("now/game/0000002");
  const std::string lastPage = table.browser.disk.at("now/game/0000003");
  table.restart();
  EXPECT_EQ(table.model.clock.sides.one.moves, 16);
  EXPECT_TRUE(std::ranges::contains(table.browser.read("damaged/").entries, lastPage, &Stored::value));
  table.restart();
  EXPECT_EQ(table.notice(), "");
}

TEST(Storage, NothingIsWrittenOverANewerVersionAnUnreadStoreOrAnotherTabsGame) {
  Table first("5");
  first.play(2);
  std::map<std::string, FakeBrowser> browsers{
      {"newer", first.browser}, {"blocks", first.browser}, {"another tab", first.browser}};
  browsers["newer"].disk["now/format"] = "flagfall 2\n";
  browsers["blocks"].readable = false;
  browsers["another tab"].owned = false;
  for (const auto& [cause, browser] : browsers) {
    Table table(browser);
    EXPECT_THAT(table.notice(), HasSubstr(cause));
    table.play(1);
    EXPECT_EQ(table.model.clock.sides.one.moves, 1);
    table.act(FinishGame{Result::Draw});
    EXPECT_EQ(table.browser.disk, browser.disk) << cause;
  }
}

Table secondTabBesideAGame() {
  Table first("5");
  first.play(2);
  first.browser.owned = false;
  return Table(first.browser);
}

void grantTakeOver(Table& table) {
  ASSERT_EQ(std::ranges::count(table.browser.done, Effect(Errand::TakeOver)), 1);
  table.browser.owned = true;
  table.act(table.browser.read("now/"));
}

TEST(Storage, TakingOverBringsTheOtherTabsGameAfterAStrayTap) {
  Table second = secondTabBesideAGame();
  second.play(0);
  second.act(AcceptOffer{});
  grantTakeOver(second);
  EXPECT_EQ(second.model.clock.sides.one.moves, 2);
}

TEST(Storage, TakingOverSavesAGameBeingPlayedHereAndKeepsTheOtherInTheRecord) {
  Table second = secondTabBesideAGame();
  second.play(1);
  second.act(AcceptOffer{});
  grantTakeOver(second);
  second.restart();
  EXPECT_EQ(second.model.clock.sides.one.moves, 1);
  ASSERT_EQ(second.model.library.past.size(), 1U);
  EXPECT_EQ(second.model.library.past[0].moves, 2);
}

TEST(Storage, AGameHandedToASecondTabIsSavedThereAfterTheUsualQuestion) {
  Table giver("90");
  giver.play(7);
  Table second = secondTabBesideAGame();
  second.act(OpenLink{handOverLink(giver.model.clock)});
  grantTakeOver(second);
  ASSERT_EQ(topScreen(second.model), Screen::Question);
  second.act(DiscardGame{});
  second.restart();
  EXPECT_EQ(second.model.clock, paused(giver.model.clock));
}

TEST(Storage, ASecondTabTakesOverByItselfWhenNoGameIsOnAndKeepsItsLink) {
  Table first("5");
  first.browser.owned = false;
  Table second(first.browser);
  second.act(OpenLink{"#tc=3"});
  grantTakeOver(second);
  second.restart();
  EXPECT_EQ(second.left(one), 3min);
}

} // namespace
} // namespace flagfall
