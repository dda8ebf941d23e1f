#include "app/captions.h"

#include "notation/digits.h"
#include "notation/text.h"
#include "notation/words.h"

namespace flagfall {
namespace {

std::string resultInWords(Result result) {
  return result == Result::Draw ? "Draw" : inWords(result) + ", " + scoreOf(result);
}

std::string periodFlagInWords(const PeriodFlag& flag) {
  return flag.moves < flag.due ? "Flag after " + std::to_string(flag.moves) + " of " + counted(flag.due, "move")
                               : "Flag after " + counted(flag.moves, "move");
}

std::string stageInWords(const Readout& readout) {
  if (readout.counts == Tally::Periods)
    return readout.tally == 1 ? "Last period" : counted(readout.tally, "period") + " left";
  if (readout.counts == Tally::Moves) return counted(readout.tally, "move") + " to go";
  if (readout.stage == Stage::ExtraTime) return "Extra time";
  if (readout.stage == Stage::TimeOver) return "Time over";
  if (readout.periods == 1) return "";
  return "Period " + std::to_string(readout.period) +
         (readout.periods > 0 ? " of " + std::to_string(readout.periods) : "");
}

std::string readyMessage(const Clock& clock, Player player) {
  if (!clock.white) return "Tap to start your opponent’s clock";
  if (clock.white == player) return clock.control->armageddon ? "You are White and must win" : "You are White";
  return "Tap to start White’s clock";
}

std::string finalMessage(const Clock& clock, Player player, Result result) {
  const bool onTime = !clock.declared;
  if (result == Result::Draw) return onTime ? "Draw on time" : "Draw";
  const bool wins = result == winFor(clock, player);
  if (onTime && drawnOnTime(clock)) return wins ? "Wins on draw odds" : "A draw loses";
  if (!wins) return onTime ? "Out of time" : resultInWords(result);
  return inWords(result) + (onTime ? " on time, " : ", ") + scoreOf(result);
}

// What the last Undo or illegal move did, where the times alone do not show it.
std::string lastDeedIn(const Game& game, const Clock& clock) {
  if (game.steps().empty()) return "";
  const Game::Step& last = game.steps().back();
  if (const auto* illegal = std::get_if<IllegalMove>(&last.event.command)) {
    const bool takenBack = game.lastMove() != last.before.lastMove;
    if (takenBack) return "The press is taken back.";
    return clock.toMove == illegal->player ? "" : "No press could be taken back.";
  }
  if (!std::holds_alternative<Undo>(last.event.command)) return "";
  const Game::Step& undone = game.step(game.lastUndone());
  if (!std::holds_alternative<Press>(undone.event.command)) return "Undid a correction.";
  return "Undid move " + std::to_string(clock.sides[clock.toMove].moves + 1) + ".";
}

} // namespace

std::string statusOf(const Clock& clock) {
  const auto result = resultOf(clock);
  if (result && clock.declared) return resultInWords(*result);
  if (drawnOnTime(clock)) return clock.control->armageddon ? "Draw on time, so Black wins" : "Draw on time";
  if (clock.firstFlag) return nameOf(*clock.firstFlag) + " ran out of time";
  if (clock.phase == Phase::Running) return nameOf(clock.toMove) + " to move";
  return clock.phase == Phase::Paused ? "Paused" : "Ready";
}

std::string headlineOf(const Clock& clock) {
  const bool byFlag = clock.firstFlag && !clock.declared && !drawnOnTime(clock);
  if (byFlag) return colourOf(clock, *clock.firstFlag) + " ran out of time";
  return drawnOnTime(clock) && !clock.declared ? "Draw on time" : statusOf(clock);
}

std::string adviceOn(const Game& game, const Clock& clock) {
  const auto result = resultOf(clock);
  if (clock.declared) {
    if (result == clock.declared) return "Undo takes the result back.";
    return result == Result::Draw ? "A player on extra time cannot win." : "In Armageddon a draw wins for Black.";
  }
  for (const Player player : bothPlayers) {
    if (clock.sides[player].illegalMoves >= 2) {
      return colourOf(clock, player) + "’s second illegal move loses, under FIDE 7.5.5.";
    }
  }
  if (drawnOnTime(clock))
    return clock.control->armageddon ? "In Armageddon a draw wins for Black." : "Both main times have ended.";
  if (result && clock.firstFlag) {
    if (clock.sides[opponent(*clock.firstFlag)].flagged)
      return "Both flags are down: " + scoreOf(*result) + " is proposed.";
    return scoreOf(*result) + ", or a draw if " + colourOf(clock, opponent(*clock.firstFlag)) + " cannot mate.";
  }
  if (clock.phase == Phase::Ready) return "Adjust the times before the start.";
  if (const auto player = onExtraTime(clock)) return colourOf(clock, *player) + " is on extra time and cannot win.";
  if (clock.periodFlag && clock.periodFlag->moves < clock.periodFlag->due) {
    return colourOf(clock, clock.periodFlag->player) + ": " + periodFlagInWords(*clock.periodFlag) +
           ". Check the scoresheet.";
  }
  return joined({lastDeedIn(game, clock), colourOf(clock, clock.toMove) + " to move."}, " ");
}

HalfCaptions captionsOf(const Clock& clock, Player player) {
  const Readout readout = readoutOf(clock, player);
  HalfCaptions captions{.stage = stageInWords(readout)};
  const auto result = resultOf(clock);
  if (clock.phase == Phase::Ready) {
    captions.message = readyMessage(clock, player);
  } else if (clock.phase == Phase::Over && result) {
    captions.message = finalMessage(clock, player, *result);
    captions.flagged = captions.alarming = clock.firstFlag == player && !clock.declared && !drawnOnTime(clock);
  } else if (clock.sides[player].flagged) {
    captions.flagged = true;
    captions.alarming = clock.firstFlag == player;
    captions.message = clock.firstFlag == player ? "First flag" : "Second flag";
  } else if (readout.stage == Stage::ExtraTime) {
    captions.message = "You can draw, but not win";
  } else if (mayClaimDraw(clock, player)) {
    captions.message = "You may claim a draw: tap Pause";
  } else if (readout.toCome > 0ms) {
    captions.message = signedDigits(readout.toCome) + " to come";
  } else if (clock.periodFlag && clock.periodFlag->player == player) {
    captions.flagged = true;
    captions.alarming = clock.periodFlag->prominent;
    captions.message = periodFlagInWords(*clock.periodFlag);
  } else if (clock.phase == Phase::Paused) {
    captions.message = "Paused";
  }
  return captions;
}

Score matchScore(const Record& record, const Clock& clock) {
  const Score game = clock.phase == Phase::Over ? pointsOf(clock) : Score{};
  return {record.matchBefore.one + game.one, record.matchBefore.two + game.two};
}

std::string matchInWords(Score score) {
  const Player leader = score.one > score.two ? Player::One : Player::Two;
  return (score.one == score.two ? "The last one was level at " : nameOf(leader) + " won the last one ") +
         pointsInWords(score[leader]) + "–" + pointsInWords(score[opponent(leader)]) + ".";
}

std::string matchScoreFor(const Record& record, const Clock& clock, Player player) {
  if (record.matchBefore == Score{}) return "";
  const Score score = matchScore(record, clock);
  return "Match " + pointsInWords(score[player]) + "–" + pointsInWords(score[opponent(player)]);
}

} // namespace flagfall
