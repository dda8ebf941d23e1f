#include "app/presets.h"
#include "notation/text.h"
#include "notation/words.h"
#include "support/chance.h"

namespace flagfall {
namespace {

using testing::HasSubstr;

std::string plain(std::string_view text) {
  const auto control = readControl(text);
  return control ? print(*control) : control.error().message;
}

TEST(Reader, EverySpellingReadsAsItsPlainOneOrIsRefused) {
  const std::string table = fileText("cases/spellings.tsv");
  ASSERT_FALSE(table.empty());
  for (std::string_view rest = table; !rest.empty();) {
    std::string_view line = takeUntil(rest, '\n');
    if (line.starts_with('#')) continue;
    const std::string_view spelling = takeUntil(line, '\t');
    const std::string_view expected = takeUntil(line, '\t');
    const std::string got = plain(spelling);
    if (expected == "refuse" || (line == "or refuse" && !readControl(spelling))) {
      EXPECT_THAT(got, testing::StartsWith("Cannot read")) << spelling;
    } else {
      EXPECT_EQ(got, print(controlOf(expected))) << spelling;
    }
  }
}

RC_GTEST_PROP(Reader, ReadingAPrintedControlGivesThatControl, ()) {
  const Control control = anyControl();
  RC_ASSERT(plain(print(control)) == print(control));
  RC_ASSERT(controlOf(print(control)) == control);
}

RC_GTEST_PROP(Reader, LetterCaseAndExtraSpacesMakeNoDifference, ()) {
  const Control control = anyControl();
  std::string loud = "  ";
  for (const char c : print(control)) {
    loud += std::string_view("+/(),").contains(c) ? std::string{' ', c, ' '}
                                                  : std::string{static_cast<char>(std::toupper(c))};
  }
  RC_ASSERT(plain(loud) == print(control));
}

TEST(Printer, WritesAUnitOrAZeroWhereTheBareFormWouldReadOtherwise) {
  for (const char* text :
       {"3h", "40/2m", "90/40m", "3/2m", "40/120+0, 30+30", "40/90+30, 30", "1m30s+4.5", "90s/move", "0 d10"}) {
    EXPECT_EQ(plain(text), text);
  }
}

TEST(Reader, AnAmbiguousTextOffersBothReadings) {
  const auto offers = [](std::string_view text) {
    std::vector<std::string> readings;
    const Refusal refusal = readControl(text).error();
    readings.reserve(refusal.offers.size());
    for (const Offer& offer : refusal.offers) readings.push_back(plain(offer.text));
    return readings;
  };
  EXPECT_THAT(offers("180+2 FIDE"), testing::ElementsAre("3h+2 fide", "3+2 fide"));
  EXPECT_THAT(offers("3/2"), testing::ElementsAre("3+2", "3/2m"));
  EXPECT_THAT(offers("5/300"), testing::ElementsAre("5+300", "5/5m"));
  EXPECT_THAT(offers("3 2"), testing::ElementsAre("3+2", "3, 2"));
  EXPECT_THAT(offers("40/2½"), testing::ElementsAre("40/150", "40/2m30s"));
  EXPECT_THAT(offers("1/2+0"), testing::ElementsAre("30s", "1/2m"));
  EXPECT_THAT(offers("120/40, 60/20, 15"), testing::ElementsAre("40/120, 20/60, 15", "120/40m, 60/20, 15"));
  EXPECT_THAT(offers("40/90+30:30+30"), testing::ElementsAre("40/90+30, 30+30", "40/90+30, 30m30s+30"));
  EXPECT_THAT(offers("40/120:30"), testing::ElementsAre("40/120, 30", "40/2h30s"));
  EXPECT_THAT(offers("1.30 + 30"), testing::ElementsAre("90+30", "1m30s+30"));
  EXPECT_THAT(offers("1.45 hours"), testing::ElementsAre("105", "87"));
  EXPECT_THAT(offers("20+30x3"), testing::ElementsAre("20 + 3x30s", "20 + 30x3s"));
  EXPECT_THAT(offers("60 + 5x1"), testing::ElementsAre("60 + 5x60s", "60 + 5x1s"));
}

TEST(Reader, ARefusalNamesTheWordAtFaultAsTypedAndShowsAnExample) {
  EXPECT_THAT(plain("5 Bananas"), HasSubstr("“Bananas”"));
  EXPECT_THAT(plain("10分+20秒"), HasSubstr("“分”"));
  EXPECT_THAT(plain("400+"), HasSubstr("“+”"));
  EXPECT_THAT(plain("-5"), HasSubstr("negative"));
  EXPECT_THAT(plain("?"), HasSubstr("Example: 5+3"));
}

TEST(Reader, EachLimitIsReachedAndThenRefusedByName) {
  struct Limit {
    std::string within, beyond, name;
  };
  for (const Limit& limit : std::vector<Limit>{
           {"5" + std::string(499, ' '), "5" + std::string(500, ' '), "500 characters"},
           {"1, 2, 3, 4", "1, 2, 3, 4, 5", "4 periods"},
           {"24h", "24h1s", "24 hours"},
           {"999/90", "1000/90", "999 moves"},
           {"5+3600", "5+3601", "1 hour"},
           {"5 + 99x30s", "5 + 100x30s", "99 periods"},
           {"5+0.001", "5+0.0001", "millisecond"},
           {"0+1", "0+0", "no time at all"},
           {"5 + (30s to 30s)", "5 + (31s to 30s)", "ceiling"},
       }) {
    EXPECT_TRUE(readControl(limit.within)) << limit.name;
    EXPECT_THAT(plain(limit.beyond), HasSubstr(limit.name));
  }
}

TEST(Words, SayWhatWasUnderstood) {
  EXPECT_EQ(inWords(controlOf("40/90, 30+30")), "40 moves in 1 h 30 min, then 30 min; 30 s added per move.");
  EXPECT_EQ(inWords(controlOf("3+2 fide")), "3 min; 2 s added per move. Follows FIDE timing rules: starts at 3:02.");
}

RC_GTEST_PROP(Words, DifferForControlsThatDifferInOneSide, ()) {
  const Control control = anyControl();
  Control other = control;
  other.sides.two = anyControl().sides.two;
  RC_ASSERT((inWords(control) == inWords(other)) == (control == other));
}

TEST(Presets, AllCanBeRead) {
  std::size_t count = 0;
  for (const PresetGroup& group : presetGroups()) count += group.presets.size();
  EXPECT_EQ(count, 33U);
  EXPECT_EQ(print(firstVisitControl()), "5+3");
}

} // namespace
} // namespace flagfall
