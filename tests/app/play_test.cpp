#include "app/captions.h"
#include "app/seating.h"
#include "notation/link.h"
#include "support/basics.h"
#include "support/fake_browser.h"

namespace flagfall {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<Cue> takeCues(Table& table) {
  std::vector<Cue> cues;
  for (const Effect& effect : std::exchange(table.browser.done, {})) {
    if (const auto* sound = std::get_if<Sound>(&effect)) cues.push_back(sound->cue);
  }
  return cues;
}

std::vector<Cue> cuesWhileThinking(const std::string& control, Duration thought) {
  Table table(control);
  table.play(0);
  takeCues(table);
  table.watch(thought);
  return takeCues(table);
}

TEST(Press, OneStampedBeforeTheFlagCountsThoughTheFlagWasShown) {
  Table table("5s+1");
  table.play(0);
  table.wait(5100ms);
  ASSERT_EQ(table.model.clock.phase, Phase::Over);
  table.act(Play{Press{one}, table.browser.time.monotonic - 101});
  EXPECT_EQ(table.left(one), 1001ms);
  EXPECT_EQ(table.left(two), 4899ms);
}

TEST(Sound, EachSideHasItsOwnClickAndAWaitingPlayersPressHasNone) {
  Table table("5");
  table.press(two);
  table.press(two);
  table.press(one);
  EXPECT_THAT(takeCues(table), ElementsAre(Cue::PressTwo, Cue::PressOne));
}

TEST(Sound, AWarningThenACountdownThenTheFlagInEverySystemThatHasAFlag) {
  using enum Cue;
  for (const char* control :
       {"1", "1+5", "1 d5", "1 b5", "hourglass 1", "30s/move", "0 d30", "0 + 1x30s", "0 + 5 in 1m"}) {
    EXPECT_THAT(cuesWhileThinking(control, 2min),
                ElementsAre(LowTime, Countdown, Countdown, Countdown, Countdown, Countdown, Flag))
        << control;
  }
}

TEST(Sound, TheWarningSoundsOnceThoughIncrementsLiftThePlayerOverIt) {
  Table table("1+5");
  table.play(0);
  table.watch(48s);
  for (int move = 0; move < 4; ++move) {
    table.watch(move == 0 ? 3s : 5s);
    table.press(one);
    table.press(two);
  }
  EXPECT_EQ(std::ranges::count(takeCues(table), Cue::LowTime), 1);
}

TEST(Sound, TheEndOfMainTimeIsNotTheEndOfTheGame) {
  EXPECT_THAT(cuesWhileThinking("1 + (5s to 30s)", 61s), ElementsAre(Cue::NewStage));
}

TEST(Sound, AFlagIsSilentUnderUsRulesAndAShortCountSoundsUnderFides) {
  EXPECT_THAT(cuesWhileThinking("1 uscf", 2min), testing::Not(testing::Contains(Cue::Flag)));
  EXPECT_THAT(cuesWhileThinking("40/1m, 30 fide", 2min), testing::Contains(Cue::Flag));
}

TEST(Sound, NothingSoundsLateAfterAReturn) {
  Table table("1");
  table.play(0);
  takeCues(table);
  table.setVisible(false);
  table.browser.pass(2min);
  table.setVisible(true);
  table.wait(1s);
  EXPECT_THAT(takeCues(table), IsEmpty());
}

TEST(Sound, OneSwitchSilencesSoundVoiceAndVibration) {
  Table table("1");
  table.act(DeviceChanged{{.canVibrate = true}});
  table.act(ChangeSettings{{.silent = true, .spokenTime = true}});
  table.play(1);
  table.act(TellTimes{true});
  table.watch(2min);
  EXPECT_THAT(table.browser.done, IsEmpty());
}

TEST(Sound, TheWaitingPlayerCanAskForBothTimes) {
  Table table("5");
  table.act(ChangeSettings{{.spokenTime = true}});
  table.play(0);
  table.press(two, 53s);
  EXPECT_EQ(table.browser.done.back(), Effect(Speak{"White, 4 minutes 7 seconds. Black, 5 minutes."}));
}

TEST(Idle, NoWakeUpIsAskedForUnlessAClockRunsInView) {
  Table table("2");
  EXPECT_EQ(untilNextChange(table.model), std::nullopt);
  table.play(0);
  EXPECT_EQ(untilNextChange(table.model), 1s);
  table.setVisible(false);
  EXPECT_EQ(untilNextChange(table.model), std::nullopt);
  table.setVisible(true);
  table.act(CallArbiter{});
  EXPECT_EQ(untilNextChange(table.model), std::nullopt);
  table.act(Play{Resume{}});
  table.wait(3min);
  EXPECT_EQ(untilNextChange(table.model), std::nullopt);
}

TEST(Idle, HourglassDrawsOnceASecondThoughBothFiguresMove) {
  Table table("hourglass 5");
  table.play(0);
  table.wait(1001ms);
  EXPECT_EQ(untilNextChange(table.model), 1s);
}

TEST(Rematch, ALateSlapDoesNotStartIt) {
  Table table("1");
  table.play(0);
  table.wait(61s);
  table.act(Rematch{});
  EXPECT_EQ(table.model.clock.phase, Phase::Over);
  table.wait(1s);
  table.act(Rematch{});
  EXPECT_EQ(table.model.clock.phase, Phase::Ready);
}

TEST(Rematch, ProposesTheOtherPlayerAsWhiteKeepsTheOddsAndAddsUpTheMatch) {
  Table table("5 vs 3");
  table.play(1);
  table.act(FinishGame{Result::WhiteWins});
  EXPECT_EQ(table.model.clock.white, two);
  EXPECT_EQ(table.left(one), 5min);
  table.press(one);
  table.act(FinishGame{Result::Draw});
  EXPECT_EQ(matchScoreFor(table.model.current, table.model.clock, one), "Match 1½–½");
}

TEST(Rematch, InArmageddonColourAndTimeMoveTogether) {
  Table table("5 vs 4 armageddon");
  table.play(1);
  table.act(FinishGame{Result::Draw});
  EXPECT_EQ(table.model.clock.white, two);
  EXPECT_EQ(table.left(two), 5min);
  EXPECT_EQ(table.model.current.matchBefore, (Score{0, 2}));
}

TEST(NewGame, OverAnUnfinishedOneAsksFirstAndTheDiscardedGameIsKept) {
  Table table("5");
  table.play(3);
  table.act(CallArbiter{});
  table.act(NewGame{});
  table.act(Back{});
  EXPECT_EQ(topScreen(table.model), Screen::Overlay);
  EXPECT_EQ(table.left(one), 297s);
  table.act(NewGame{});
  table.act(DiscardGame{});
  EXPECT_EQ(table.left(one), 5min);
  ASSERT_EQ(table.model.library.past.size(), 1U);
  EXPECT_EQ(table.model.library.past[0].moves, 3);
}

TEST(NewGame, ADiscardedGameCanBeContinuedFromTheRecord) {
  Table table("5");
  table.play(3);
  table.act(CallArbiter{});
  const Clock discarded = table.model.clock;
  for (const Action& action :
       std::vector<Action>{NewGame{}, DiscardGame{}, Open{Screen::Record}, OpenPastGame{0}, ContinuePastGame{}}) {
    table.act(action);
  }
  EXPECT_EQ(table.model.clock, discarded);
  EXPECT_EQ(topScreen(table.model), Screen::Overlay);
}

TEST(NewGame, AMatchThatEndsIsAnnouncedWithItsScore) {
  Table table("1");
  table.play(1);
  table.act(FinishGame{Result::WhiteWins});
  table.act(ChooseControl{controlOf("3")});
  EXPECT_THAT(table.notice(), HasSubstr("Player 1 won the last one 1–0"));
}

TEST(Overlay, SaysWhatUndoAndAnIllegalMoveTookBack) {
  Table table("5");
  table.play(2);
  table.act(CallArbiter{});
  const auto adviceAfter = [&](const Command& command) {
    table.act(Play{command});
    return adviceOn(table.model.current.game, table.model.clock);
  };
  EXPECT_EQ(adviceAfter(IllegalMove{two}), "The press is taken back. Black to move.");
  EXPECT_EQ(adviceAfter(Undo{}), "Undid a correction. White to move.");
  EXPECT_EQ(adviceAfter(Undo{}), "Undid move 2. Black to move.");
}

TEST(Link, AfterAGameWhoseControlWasChangedItStartsTheNextOne) {
  Table table("1");
  table.play(1);
  table.act(ChooseControl{controlOf("1+1")});
  table.act(KeepTimes{});
  table.act(Play{SetResult{Result::Draw}});
  table.act(OpenLink{"#tc=1"});
  EXPECT_EQ(table.model.clock, readyClock(controlOf("1")));
}

TEST(Link, InMidGameItAsksUnlessTheGameCameFromIt) {
  Table table("5");
  table.play(1);
  table.act(OpenLink{"#tc=5%20min"});
  EXPECT_EQ(topScreen(table.model), Screen::Face);
  table.act(OpenLink{"#tc=3"});
  EXPECT_EQ(topScreen(table.model), Screen::Question);
  EXPECT_EQ(table.left(one), 299s);
}

TEST(Link, ABadOneGivesAMessageAndLeavesTheClockAsItWas) {
  Table table("5");
  table.act(OpenLink{"#tc=5%20bananas"});
  EXPECT_THAT(table.notice(), HasSubstr("bananas"));
  table.act(OpenLink{"#go=1_2_3"});
  EXPECT_THAT(table.notice(), HasSubstr("cut short"));
  EXPECT_EQ(table.left(one), 5min);
}

TEST(Link, AHandOverOpenedTwiceDoesNotSetTheGameBack) {
  Table giver("5");
  giver.play(2);
  Table taker;
  const OpenLink link{handOverLink(giver.model.clock)};
  taker.act(link);
  taker.act(Play{Resume{}});
  taker.play(1);
  taker.act(link);
  EXPECT_EQ(topScreen(taker.model), Screen::Face);
  EXPECT_EQ(taker.left(one), 297s);
}

TEST(Update, IsOfferedBetweenGamesAndNeverReloadsDuringOne) {
  Table table("1");
  table.play(0);
  table.act(DeviceChanged{{.updateWaiting = true}});
  table.act(CallArbiter{});
  EXPECT_EQ(table.notice(), "");
  table.act(FinishGame{Result::Draw});
  EXPECT_THAT(table.notice(), HasSubstr("new version"));
  table.act(AcceptOffer{});
  table.play(0);
  table.act(DeviceChanged{{.updateWaiting = true, .updateActive = true}});
  EXPECT_THAT(table.browser.done, testing::Contains(Effect(Errand::ActivateUpdate)));
  EXPECT_THAT(table.browser.done, testing::Not(testing::Contains(Effect(Errand::Reload))));
}

TEST(Seating, DuringAGameEachPlayerKeepsTheirEndOfThePhone) {
  Table table("5");
  table.play(1);
  const auto endOfOne = [&](int quarterTurns) {
    table.act(DeviceChanged{{.quarterTurns = quarterTurns, .landscape = quarterTurns % 2 == 1}});
    return seatingOf(table.model.library.settings, table.model.device, table.model.seat).end.one;
  };
  EXPECT_EQ(endOfOne(1), Edge::Right);
  EXPECT_EQ(endOfOne(2), Edge::Top);
  table.restart();
  EXPECT_EQ(endOfOne(1), Edge::Right);
  table.act(ChangeSettings{{.readFrom = Edge::Top}});
  EXPECT_EQ(endOfOne(3), Edge::Left);
}

TEST(Seating, PortraitFacesAndLandscapeIsSideBySideUnlessAnotherLayoutIsChosen) {
  using Edges = PerPlayer<Edge>;
  using enum Edge;
  EXPECT_EQ(seatingOf({}, {}, {}).foot, (Edges{Bottom, Top}));
  EXPECT_EQ(seatingOf({}, {.landscape = true}, {}).foot, (Edges{Bottom, Bottom}));
  EXPECT_EQ(seatingOf({}, {.landscape = true}, {}).end, (Edges{Left, Right}));
  EXPECT_EQ(seatingOf({.layout = Layout::Facing}, {.landscape = true}, {}).foot, (Edges{Left, Right}));
  EXPECT_EQ(seatingOf({.layout = Layout::SideBySide}, {}, {}).foot, (Edges{Right, Right}));
  EXPECT_EQ(seatingOf({.layout = Layout::Upright}, {}, {}).foot, (Edges{Bottom, Bottom}));
}

} // namespace
} // namespace flagfall
