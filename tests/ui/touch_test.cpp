#include "support/phone.h"

namespace flagfall {
namespace {

bool key(Phone& phone, const KeyPress& press) {
  const bool used = phone.session().keyDown(press);
  phone.settle();
  return used;
}

TEST(Touch, AllOfAHalfIsItsButtonAndItActsOnTouchDown) {
  for (const ImVec2 corner : {ImVec2(0, 0), ImVec2(389, 0), ImVec2(0, 393), ImVec2(389, 393)}) {
    Phone phone;
    phone.down(corner);
    EXPECT_EQ(phone.text("Game status"), "Player 1 to move");
  }
}

TEST(Touch, ARestingFingerBlocksNeitherAPressNorAMenu) {
  Phone phone;
  phone.down(phone.reach("Player 2 clock"), 7);
  phone.tap({"Player 1 clock"});
  EXPECT_EQ(phone.text("Game status"), "Player 2 to move");
  phone.tap({"Pause"});
  phone.down({2, 2}, 8);
  phone.tap({"Add 1 minute to Player 1"});
  EXPECT_EQ(phone.text("Player 1 time"), "6:03");
}

TEST(Touch, WhileTheClockRunsTheOnlyButtonsAreTheHalvesAndPause) {
  Phone phone;
  phone.play(1);
  EXPECT_EQ(std::ranges::count_if(phone.session().frame().nodes, isTarget), 3);
}

TEST(Touch, ADoubleTapOnResumeDoesNotPressTheHalfBeneathIt) {
  Phone phone;
  phone.play(1);
  phone.tap({"Pause"});
  const ImVec2 resume = phone.reach("Resume");
  phone.tapAt(resume);
  phone.browser.pass(120ms);
  phone.tapAt(resume);
  EXPECT_EQ(phone.text("Game status"), "Player 1 to move");
  phone.browser.pass(300ms);
  phone.tapAt(resume);
  EXPECT_EQ(phone.text("Game status"), "Player 2 to move");
}

TEST(Touch, ATouchAndItsOwnClickActOnce) {
  Phone phone("5");
  phone.tap({"Adjust"});
  const ImGuiID plus = phone.find("Add 1 minute to Player 1")->id;
  phone.tap({"Add 1 minute to Player 1"});
  phone.session().click(plus, false);
  phone.skip(1s);
  EXPECT_EQ(phone.text("Player 1 time"), "6:00");
  phone.session().click(plus, false); // a screen reader's
  phone.settle();
  EXPECT_EQ(phone.text("Player 1 time"), "7:00");
}

TEST(Touch, AHeldPlusRepeatsAndStopsWithTheFinger) {
  Phone phone("5");
  phone.tap({"Adjust"});
  phone.down(phone.reach("Add 1 second to Player 1"));
  phone.watch(1500ms);
  phone.up();
  EXPECT_THAT(phone.model().clock.sides.one.left, testing::AllOf(testing::Ge(310s), testing::Le(314s)));
  EXPECT_EQ(phone.session().wakeAt(), std::nullopt);
}

TEST(Touch, ADragNeverActivatesTheRowUnderIt) {
  Phone phone;
  phone.tap({"Time control"});
  const ImVec2 row = phone.reach("Club Blitz");
  phone.down(row);
  phone.session().pointerCancel(1);
  phone.session().scrolled(2, false);
  phone.settle();
  phone.tapAt(row); // stops the fling
  phone.session().pointerDown({2, row, 0, true});
  phone.session().pointerMove({2, row - ImVec2(0, 20), 0, true});
  phone.up(2);
  EXPECT_EQ(topScreen(phone.model()), Screen::TimeControl);
  EXPECT_EQ(phone.session().scroll(), 22);
}

TEST(Touch, GoingBackReturnsToTheSamePlaceInAList) {
  Phone phone("5", {320, 568});
  phone.tap({"Settings"});
  phone.reach("Help");
  const float offset = phone.session().scroll();
  phone.tap({"Help"});
  EXPECT_EQ(phone.session().scroll(), 0);
  phone.tap({"Back"});
  EXPECT_EQ(phone.session().scroll(), offset);
  EXPECT_GT(offset, 0);
}

TEST(Keys, QAndPPressSpacePausesAndAHeldKeyCountsOnce) {
  Phone phone;
  key(phone, {"KeyP"});
  key(phone, {.code = "KeyQ", .repeat = true});
  key(phone, {.code = "KeyQ", .modified = true});
  EXPECT_EQ(phone.text("Game status"), "Player 1 to move");
  key(phone, {"KeyQ"});
  key(phone, {"Space"});
  key(phone, {.code = "Space", .repeat = true});
  EXPECT_EQ(phone.text("Game status"), "Paused");
  EXPECT_FALSE(key(phone, {.code = "Space", .onControl = true}));
  key(phone, {"Space"});
  EXPECT_EQ(phone.text("Game status"), "Player 2 to move");
}

TEST(Keys, NoneActsWhileTyping) {
  Phone phone;
  phone.tap({"Time control"});
  for (const char* code : {"KeyQ", "KeyP", "KeyT", "Space"}) EXPECT_FALSE(key(phone, {.code = code, .typing = true}));
}

TEST(Drawing, HappensOnceASecondWhileRunningAndNotAtAllAtRest) {
  Phone phone("10");
  phone.watch(1s);
  phone.play(0);
  phone.draws = 0;
  phone.watch(1min);
  EXPECT_EQ(phone.draws, 60);
  phone.tap({"Pause"});
  phone.draws = 0;
  phone.watch(1h);
  EXPECT_EQ(phone.draws, 0);
}

TEST(Drawing, NoDigitIsRasterisedOnceABlitzGameHasBegun) {
  Phone phone("5+3");
  phone.session().resize({{390, 844}, 3, {0, 0, 390, 844}});
  phone.settle();
  phone.watch(1s);
  const auto glyphs = [] {
    int count = 0;
    auto& sizes = ImGui::GetIO().Fonts->Builder->BakedPool;
    for (int index = 0; index < sizes.Size; ++index) count += sizes[index].Size > 40 ? sizes[index].Glyphs.Size : 0;
    return count;
  };
  const int before = glyphs();
  phone.play(0);
  phone.watch(5min);
  EXPECT_EQ(glyphs(), before);
}

TEST(Drawing, EveryGlyphHasATexelForEachOfTheScreensPixels) {
  Phone phone;
  phone.session().resize({{390, 844}, 3, {0, 0, 390, 844}});
  phone.settle();
  phone.watch(1s);
  const ImVector<ImDrawVert>& vertices = ImGui::GetDrawData()->CmdLists[0]->VtxBuffer;
  const auto texelsDown = static_cast<float>(ImGui::GetIO().Fonts->TexData->Height);
  int glyphs = 0;
  for (int index = 0; index + 1 < vertices.Size; ++index) {
    const ImDrawVert& top = vertices[index];
    const ImDrawVert& bottom = vertices[index + 1];
    if (top.pos.x != bottom.pos.x || top.uv.x != bottom.uv.x || top.uv.y == bottom.uv.y) continue; // a glyph's side
    ++glyphs;
    ASSERT_NEAR(std::abs((bottom.uv.y - top.uv.y) * texelsDown / (bottom.pos.y - top.pos.y)), 3, 0.05);
  }
  EXPECT_GT(glyphs, 50);
}

TEST(Drawing, ALongRecordLaysOutOnlyTheLinesInView) {
  Phone phone("90+30");
  phone.play(300);
  phone.tap({"Pause", "More", "Record"});
  phone.scrollTo(5000);
  EXPECT_LT(phone.session().frame().nodes.size(), 50U);
  EXPECT_GT(phone.find("Content")->contentHeight, 300 * 36);
}

} // namespace
} // namespace flagfall
