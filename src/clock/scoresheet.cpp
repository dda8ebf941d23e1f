#include "clock/scoresheet.h"

#include "clock/outcome.h"

namespace flagfall {
namespace {

std::vector<Move> standingMoves(const Game& game) {
  std::vector<Move> moves;
  for (int index = game.lastMove(); index != Game::noStep; index = game.step(index).before.lastMove) {
    const Game::Step& step = game.step(index);
    const Clock& clock = step.before.clock;
    moves.push_back({index, clock.sides[clock.toMove].moves + 1, clock.toMove, clock.thought, step.left});
  }
  std::ranges::reverse(moves);
  return moves;
}

Thinking thinkingOf(const std::vector<Move>& moves, Player player) {
  Thinking thinking;
  int count = 0;
  Duration total{};
  for (const Move& move : moves) {
    if (move.player != player) continue;
    total += move.thought;
    if (++count == 1 || move.thought > thinking.longest) thinking = {{}, move.thought, move.number};
  }
  thinking.average = total / std::max(count, 1);
  return thinking;
}

void addMove(std::vector<SheetLine>& lines, const Move& move, bool byWhite) {
  const SheetLine last = lines.empty() ? SheetLine{} : lines.back();
  const bool replies = !byWhite && last.white && !last.black && last.white->number == move.number;
  if (!replies) lines.emplace_back();
  (byWhite ? lines.back().white : lines.back().black) = move;
}

void addRemark(std::vector<SheetLine>& lines, const Game& game, int index) {
  const Game::Step& step = game.step(index);
  const Command& command = step.event.command;
  const bool starts = std::holds_alternative<Press>(command) && step.before.clock.phase == Phase::Ready;
  if (starts || std::holds_alternative<Pause>(command) || std::holds_alternative<Resume>(command)) return;

  const auto* adjust = std::get_if<Adjust>(&command);
  if (adjust && !lines.empty() && lines.back().remark == index - 1) {
    const auto* earlier = std::get_if<Adjust>(&game.step(index - 1).event.command);
    if (earlier && earlier->player == adjust->player && (earlier->amount > 0ms) == (adjust->amount > 0ms)) {
      lines.back() = {.remark = index, .adjusted = lines.back().adjusted + adjust->amount};
      return;
    }
  }
  lines.push_back({.remark = index, .adjusted = adjust ? adjust->amount : 0ms});
}

} // namespace

Scoresheet scoresheetOf(const Game& game) {
  Scoresheet sheet{.moves = standingMoves(game)};
  const Player white = whiteOf(game.at(game.lastEventAt()));
  auto move = sheet.moves.begin();
  for (int index = 0; index < static_cast<int>(game.steps().size()); ++index) {
    if (move != sheet.moves.end() && move->step == index) {
      addMove(sheet.lines, *move, move->player == white);
      ++move;
    } else {
      addRemark(sheet.lines, game, index);
    }
  }
  for (const Player player : bothPlayers) sheet.thinking[player] = thinkingOf(sheet.moves, player);
  return sheet;
}

} // namespace flagfall
