#include "support/audit.h"

namespace flagfall {
namespace {

constexpr const char* longest =
    "999/23h59m59s d3599.999, 999/23h59m59s b3599.999, 999/23h59m59s+3599.999, 23h59m59s+3599.999 + 99x1h";
const std::string longestForBoth = std::string(longest) + " vs 998" + (longest + 3) + " armageddon uscf";

struct Scene {
  const char* name;
  std::string control;
  void (*reach)(Phone&);
};

void thinkFor(Phone& phone, Duration thought) {
  phone.play(1);
  phone.skip(thought);
}

void openMore(Phone& phone, std::string_view destination) {
  phone.play(1);
  phone.tap({"Pause", "More", destination});
}

void changeDevice(Phone& phone, void (*edit)(Device&)) {
  Device device = phone.model().device;
  edit(device);
  phone.act(DeviceChanged{device});
}

void chooseLayout(Phone& phone, std::string_view layout) {
  phone.tap({"Settings", layout, "Back"});
  thinkFor(phone, 1s);
}

const std::vector<Scene> scenes{
    {"Ready", longestForBoth, [](Phone&) {}},
    {"ReadyInAMatch", "5+3", [](Phone& phone) { phone.play(1), phone.tap({"Pause", "New game", "Draw"}); }},
    {"Running", longestForBoth, [](Phone& phone) { thinkFor(phone, 1s); }},
    {"Facing", "23h59m59s", [](Phone& phone) { chooseLayout(phone, "Layout: Facing"); }},
    {"SideBySide", "23h59m59s", [](Phone& phone) { chooseLayout(phone, "Layout: Side by side"); }},
    {"Upright", "23h59m59s", [](Phone& phone) { chooseLayout(phone, "Layout: Upright"); }},
    {"Amber", "3", [](Phone& phone) { thinkFor(phone, 149s); }},
    {"Red", "3", [](Phone& phone) { thinkFor(phone, 175s); }},
    {"EarlierPeriod", "105, 15 + (30s to 5m)", [](Phone& phone) { thinkFor(phone, 1s); }},
    {"ExtraTime", "1 + (5s to 30s)", [](Phone& phone) { thinkFor(phone, 65s); }},
    {"WaitingOnExtraTime", "1 + (5s to 30s)",
     [](Phone& phone) { thinkFor(phone, 65s), phone.tap({"Player 1 clock"}); }},
    {"Canadian", "1 + 999 in 24h", [](Phone& phone) { thinkFor(phone, 65s); }},
    {"TimeOver", "1 count-up", [](Phone& phone) { thinkFor(phone, 23h); }},
    {"ToCome", "1/90, 23h59m59s fide", [](Phone& phone) { thinkFor(phone, 1s); }},
    {"PeriodFlag", "999/1m, 30 fide", [](Phone& phone) { thinkFor(phone, 65s); }},
    {"UsFlag", "1 uscf", [](Phone& phone) { thinkFor(phone, 65s); }},
    {"Flag", "1", [](Phone& phone) { thinkFor(phone, 65s); }},
    {"Draw", "15s + (5s to 15s)", [](Phone& phone) { phone.play(1, 16s, 20s); }},
    {"PausedFace", "5", [](Phone& phone) { phone.play(1), phone.tap({"Pause", "Close"}); }},
    {"Warnings", "23h59m59s",
     [](Phone& phone) {
       phone.play(1);
       phone.act(SaveEnded{false});
       changeDevice(phone, [](Device& device) { device.maySleep = true; });
     }},
    {"LowBattery", "5 d5",
     [](Phone& phone) {
       phone.play(1);
       changeDevice(phone, [](Device& device) { device.batteryPercent = 15, device.charging = false; });
     }},
    {"BadLink", "5 abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz", [](Phone&) {}},
    {"Away", "1", [](Phone& phone) { phone.play(1), phone.browser.stepWall(99h), phone.restart(); }},
    {"Overlay", longestForBoth, [](Phone& phone) { phone.play(1), phone.tap({"Pause", "Add 1 minute to Player 1"}); }},
    {"OverlayBeforeTheStart", "23h59m59s", [](Phone& phone) { phone.tap({"Adjust"}); }},
    {"OverlayAfterAFlag", "1", [](Phone& phone) { thinkFor(phone, 65s), phone.tap({"Pause"}); }},
    {"OverlayAfterAUsFlag", "1 uscf", [](Phone& phone) { thinkFor(phone, 65s), phone.tap({"Pause"}); }},
    {"OverlayWithAClaim", "1 + (5s to 30s)", [](Phone& phone) { thinkFor(phone, 65s), phone.tap({"Pause"}); }},
    {"OverlayAfterAPeriodFlag", "999/1m, 30 fide", [](Phone& phone) { thinkFor(phone, 65s), phone.tap({"Pause"}); }},
    {"FirstIllegalMove", "5", [](Phone& phone) { phone.play(1), phone.tap({"Pause", "Illegal move by Player 2"}); }},
    {"SecondIllegalMove", "5",
     [](Phone& phone) { phone.play(1), phone.tap({"Pause", "Illegal move by Player 2", "Illegal move by Player 2"}); }},
    {"More", longestForBoth, [](Phone& phone) { openMore(phone, "Draw"); }},
    {"SetTheClock", "1/23h59m59s, 20/60, 30, 15 + 99x30s fide",
     [](Phone& phone) {
       openMore(phone, "Set the clock"), phone.tap({"Stage of Player 1: Overtime", "Fine steps for Time of Player 2"});
     }},
    {"SetTheClockWithAPeriodToCome", "1/90, 30 fide", [](Phone& phone) { openMore(phone, "Set the clock"); }},
    {"HandOver", longestForBoth, [](Phone& phone) { openMore(phone, "Continue on another phone"); }},
    {"NewGameQuestion", "23h59m59s", [](Phone& phone) { phone.play(1), phone.tap({"Pause", "New game"}); }},
    {"ControlQuestion", "5", [](Phone& phone) { openMore(phone, "Time control"), phone.tap({"FIDE Standard"}); }},
    {"LinkQuestion", "5", [](Phone& phone) { phone.play(1), phone.act(OpenLink{"#tc=" + longestForBoth}); }},
    {"TimeControl", longestForBoth, [](Phone& phone) { phone.tap({"Time control", "Save"}); }},
    {"Ambiguous", "5", [](Phone& phone) { phone.tap({"Time control"}), phone.act(TypeControl{"15/10"}); }},
    {"Editor", longestForBoth,
     [](Phone& phone) { phone.tap({"Time control", "Custom", "Fine steps for Time of period 4"}); }},
    {"UnplayableEdit", "1", [](Phone& phone) { phone.tap({"Time control", "Custom", "Decrease Time"}); }},
    {"Share", longestForBoth, [](Phone& phone) { phone.tap({"Time control", "Share"}); }},
    {"EmptyRecord", "5", [](Phone& phone) { phone.tap({"Record"}); }},
    {"Record", longestForBoth,
     [](Phone& phone) {
       phone.play(3, 10h, 59s);
       phone.tap(
           {"Pause", "Illegal move by Player 2", "Undo", "Redo", "Take 1 second from Player 1", "More", "Record"});
     }},
    {"EarlierGames", longestForBoth,
     [](Phone& phone) { phone.play(1), phone.tap({"Pause", "New game", "Draw", "Record", "Earlier games"}); }},
    {"UnfinishedEarlierGame", "23h59m59s",
     [](Phone& phone) {
       openMore(phone, "Set the clock"),
           phone.tap({"Set these times", "New game", "Discard game", "Record", "See the last game"});
     }},
    {"Settings", "5", [](Phone& phone) { phone.tap({"Settings"}); }},
    {"Help", "5", [](Phone& phone) { phone.tap({"Settings", "Help"}); }},
};

class Screens : public testing::TestWithParam<Scene> {};

TEST_P(Screens, AreLegibleAndReachableAtEverySizeInBothThemes) {
  struct Glass {
    ImVec2 size;
    Box safe;
  };
  for (const Glass& glass :
       {Glass{{320, 568}, {0, 0, 320, 568}}, Glass{{568, 320}, {0, 0, 568, 320}}, Glass{{390, 844}, {0, 47, 390, 810}},
        Glass{{844, 390}, {47, 0, 797, 369}}, Glass{{1280, 800}, {0, 0, 1280, 800}}}) {
    Phone phone(GetParam().control, glass.size);
    phone.setInsets(glass.safe);
    changeDevice(phone, [](Device& device) {
      device.address = "https://chess-club.example/flagfall/";
      device.hasKeyboard = device.canVibrate = device.canSpeak = device.canShare = device.canShareFiles =
          device.canFullScreen = true;
    });
    GetParam().reach(phone);
    for (const bool light : {false, true}) {
      Settings settings = phone.model().library.settings;
      settings.light = light;
      phone.act(ChangeSettings{settings});
      EXPECT_THAT(audit(phone), testing::IsEmpty())
          << glass.size.x << "x" << glass.size.y << (light ? " light" : " dark");
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Each, Screens, testing::ValuesIn(scenes), [](const auto& scene) { return scene.param.name; });

TEST(Audit, FindsFaultsOnAScreenThatIsFarTooSmall) {
  Phone phone("23h59m59s", {150, 300});
  phone.act(CallArbiter{});
  const std::set<std::string> faults = audit(phone);
  for (const char* kind : {"small target", "overlap", "shortened", "text over text"}) {
    EXPECT_THAT(faults, testing::Contains(testing::StartsWith(kind)));
  }
}

TEST(Audit, FindsTextThatIsTooFaint) {
  Phone phone;
  for (ImDrawVert& vertex : ImGui::GetDrawData()->CmdLists[0]->VtxBuffer) vertex.col = mixed(vertex.col, rgb(0), 0.7F);
  EXPECT_THAT(audit(phone), testing::Contains(testing::StartsWith("low contrast")));
}

TEST(Face, TheRunningHalfStandsOutThreeToOneAtEveryPressure) {
  Phone phone("1");
  phone.play(0);
  for (int second = 0; second < 62; ++second) {
    EXPECT_GE(contrastOf(phone.find("Player 1 clock")->fill, phone.find("Player 2 clock")->fill), 3) << second;
    phone.skip(1s);
  }
}

TEST(Face, FourMinutesSevenFillsMostOfAPortraitHalf) {
  for (const ImVec2 size : {ImVec2(320, 568), ImVec2(390, 844), ImVec2(768, 1024)}) {
    Phone phone("4m7s", size);
    EXPECT_GE(phone.find("Player 1 time")->box.GetWidth(), 0.7F * size.x) << size.x;
  }
}

} // namespace
} // namespace flagfall
