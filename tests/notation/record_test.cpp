#include "notation/record.h"

#include "notation/csv.h"
#include "notation/link.h"
#include "support/chance.h"

namespace flagfall {
namespace {

RC_GTEST_PROP(Record, ReadingAPrintedGameGivesThatGame, ()) {
  Instant now;
  const Record record{anyGame(anyControl(), now), 1234, {3, 1}};
  const ReadRecord read = readRecord(printRecord(record)).value();
  RC_ASSERT(read.whole && read.record.game.at(now) == record.game.at(now));
  RC_ASSERT(printRecord(read.record) == printRecord(record));
}

TEST(Record, OneFromANewerVersionIsToldFromADamagedOne) {
  EXPECT_EQ(readRecord("flagfall 2 anything\n").error(), RecordFault::Newer);
  EXPECT_EQ(readRecord("flagfall 1 anything\n").error(), RecordFault::Damaged);
}

RC_GTEST_PROP(HandOver, TheGameGoesOnExactlyAsTheOriginalWould, ()) {
  Instant now;
  Game original = anyGame(anyControl(), now);
  original.apply({now, Pause{}});
  const Clock handed = readHandOver(handOverLink(original.at(now))).value();
  Game copy(readyClock(*handed.control));
  RC_ASSERT(copy.apply({now, Place{handed}}));
  for (int turn = 0; turn < 12; ++turn) {
    const Command command = turn == 0 ? Command(Resume{}) : Press{original.at(now).toMove};
    RC_ASSERT(copy.apply({now, command}) == original.apply({now, command}));
    now += anyThought(original.at(now));
    RC_ASSERT(copy.at(now) == original.at(now));
  }
}

TEST(HandOver, ALinkCutShortAnywhereIsRefused) {
  const std::string link = handOverLink(Board("40/90+30, 30+30 fide").clock());
  ASSERT_TRUE(readHandOver(link));
  for (std::size_t length = 0; length < link.size(); ++length)
    EXPECT_FALSE(readHandOver(link.substr(0, length))) << length;
}

TEST(HandOver, TheDocumentedLinkOpens) {
  const Clock clock =
      readHandOver("#go=1_241500_12_0_0_0_0_0_187000_11_0_0_0_0_1_2_2_4000_1_0_0_0_0_0_0_5%2B3_end").value();
  EXPECT_EQ(clock.sides, (PerPlayer<Side>{{241'500ms, 12}, {187s, 11, 0, false, 0, false, 1}}));
  EXPECT_EQ(clock.toMove, two);
  EXPECT_EQ(print(*clock.control), "5+3");
}

TEST(Link, APlusIsAPlusWhetherOrNotItIsEncoded) {
  EXPECT_EQ(controlLink(controlOf("3+2 fide")), "#tc=3%2B2%20fide");
  EXPECT_EQ(controlTextIn("#tc=3+2%20fide"), "3+2 fide");
  EXPECT_EQ(controlTextIn("#tc=5%"), "5%");
  EXPECT_EQ(controlTextIn("#other"), std::nullopt);
}

TEST(Csv, HasARowForEachMoveThatStandsWithItsCorrectionsAsText) {
  Board board("3+2");
  board.move(1234ms);
  board.move(5s);
  board.apply(Pause{});
  board.apply(IllegalMove{two});
  board.apply(Resume{});
  board.move(1s);
  EXPECT_EQ(csvOf(board.game, board.clock()),
            "move,player,colour,think_ms,left_ms,note\r\n"
            "1,1,White,1234,180766,\"Black's move 1, later taken back. Illegal move by Black: 1 min to White\"\r\n"
            "1,2,Black,6000,176000,\r\n");
}

TEST(Csv, NotesEveryTimeThatRanOut) {
  const auto notesAfter = [](std::string_view control, Duration thought) {
    Board board(control);
    board.play(1);
    board.wait(thought);
    return csvOf(board.game, board.clock());
  };
  EXPECT_THAT(notesAfter("1", 58s), testing::EndsWith("59000,\r\n"));
  EXPECT_THAT(notesAfter("1", 59s), testing::EndsWith(",\"White's flag fell after 1 move\"\r\n"));
  EXPECT_THAT(notesAfter("40/1m, 30 fide", 2min), testing::EndsWith(",\"White's period ended after 1 move\"\r\n"));
  EXPECT_THAT(notesAfter("1 + (5s to 30s)", 2min),
              testing::EndsWith(",\"White's main time ended after 1 move. White's flag fell after 1 move\"\r\n"));
}

} // namespace
} // namespace flagfall
